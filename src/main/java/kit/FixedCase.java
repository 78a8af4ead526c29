package kit;

import java.util.function.Supplier;

/** A named input that is the same on every run. It is made on demand, because it can be large. */
public record FixedCase(String name, Supplier<String> input) {}
