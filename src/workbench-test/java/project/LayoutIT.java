package project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import support.Checkout;

/** The import rules of {@code docs/layout.md}, checked on the class files so that a qualified name cannot slip by. */
class LayoutIT {
    private record Use(String from, String to) {}

    private static final String PROBLEM = "p(\\d+|_\\w+)\\..*";
    private static final List<Use> USES = uses();

    private static List<Use> uses() {
        StringWriter report = new StringWriter();
        ToolProvider.findFirst("jdeps")
                .orElseThrow()
                .run(
                        new PrintWriter(report),
                        new PrintWriter(report),
                        "-verbose:class",
                        "-filter:none",
                        Checkout.REPOSITORY.target().resolve("classes").toString());
        Matcher edge = Pattern.compile("(?m)^ +([\\w.]+)\\S* +-> ([\\w.]+)").matcher(report.toString());
        return edge.results()
                .map(match -> new Use(match.group(1), match.group(2)))
                .filter(use -> isShipped(use.from.replaceFirst("\\..*", "")))
                .filter(use -> !use.to.matches("(java|javax|com\\.sun)\\..*"))
                .toList();
    }

    private static boolean isShipped(String packageName) {
        return packageName.matches("common|kit|workbench")
                || (packageName.matches("p\\d{4}") && Checkout.isShipped(Checkout.REPOSITORY.locate(packageName)));
    }

    private static Map<String, Set<String>> graph(List<Use> uses) {
        Map<String, Set<String>> graph = new HashMap<>();
        uses.forEach(use ->
                graph.computeIfAbsent(use.from, unused -> new HashSet<>()).add(use.to));
        return graph;
    }

    private static Set<String> violations(List<Use> uses) {
        Map<String, Set<String>> graph = graph(uses);
        Set<String> found = new TreeSet<>();
        for (Use use : uses) {
            if ((use.from.startsWith("common.") && !use.to.startsWith("common."))
                    || (use.from.startsWith("kit.") && !use.to.matches("(kit|common)\\..*"))
                    || (use.from.startsWith("workbench.")
                            ? use.to.matches(PROBLEM) || use.to.startsWith("common.")
                            : use.to.startsWith("workbench."))) {
                found.add(use.from + " uses " + use.to);
            }
        }
        for (String main : graph.keySet()) {
            if (main.matches("p\\d+\\.(Main|TopDown)")) {
                Set<String> solution = reach(graph, main, new HashSet<>());
                String spec = main.replaceFirst("\\..*", ".Spec");
                solution.stream()
                        .filter(name -> name.startsWith("kit."))
                        .forEach(name -> found.add(main + " reaches " + name));
                String figure = main.replaceFirst("\\..*", ".Figure");
                reach(graph, figure, new HashSet<>()).stream()
                        .filter(name -> solution.contains(name) && !name.startsWith("common."))
                        .forEach(name -> found.add(figure + " reaches " + name));
                reach(graph, spec, new HashSet<>()).stream()
                        .filter(name -> solution.contains(name) || name.startsWith("common."))
                        .forEach(name -> found.add(spec + " reaches " + name));
            }
        }
        return found;
    }

    private static Set<String> reach(Map<String, Set<String>> graph, String from, Set<String> seen) {
        if (seen.add(from)) {
            graph.getOrDefault(from, Set.of()).forEach(next -> reach(graph, next, seen));
        }
        return seen;
    }

    @Test
    void importsRunOneWay() {
        assertThat(USES).contains(new Use("common.Quadrants", "common.Square"));
        assertThat(violations(USES)).isEmpty();
    }

    @Test
    void theClassesOfCommonFormNoCycle() {
        Map<String, Set<String>> graph = graph(USES);
        assertThat(USES)
                .filteredOn(use -> use.from.startsWith("common.") && !use.from.equals(use.to))
                .isNotEmpty()
                .noneMatch(use -> reach(graph, use.to, new HashSet<>()).contains(use.from));
    }

    @ParameterizedTest
    @CsvSource({
        "common.Rows, p1780.Main",
        "p2967.SquareFinder, kit.Canvas",
        "p2967.Spec, p2967.SquareFinder",
        "p1074.Figure, p1074.Main",
        "p2967.Figure, p2967.SquareFinder",
        "kit.Sheets, common.Square",
        "kit.Canvas, picocli.CommandLine",
        "workbench.judge.Judge, p1074.Spec",
        "p1074.Figure, workbench.judge.Judge"
    })
    void aPlantedImportIsCaught(String from, String to) {
        List.of(1074, 1780, 2967).forEach(Checkout::problem);
        List<Use> planted = new ArrayList<>(USES);
        planted.add(new Use(from, to));
        assertThat(violations(planted)).anyMatch(violation -> violation.endsWith(to));
    }
}
