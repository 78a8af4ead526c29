package workbench.bundle;

import java.util.List;
import workbench.compile.Classes;
import workbench.compile.Place;

/**
 * The one {@code Main.java} that a judge takes.
 *
 * @param origins where each of its lines came from
 * @param classes what it compiles to, alone
 */
public record Bundle(String text, List<Place> origins, Classes classes) {}
