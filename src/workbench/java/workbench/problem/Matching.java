package workbench.problem;

import java.math.BigDecimal;
import java.util.Optional;

/**
 * How closely an output must match the answer.
 *
 * @param strictSpacing whether the right tokens with other spacing are a presentation error
 * @param tolerance how far numbers may differ, absolute or relative
 */
public record Matching(boolean strictSpacing, boolean ignoreCase, Optional<BigDecimal> tolerance) {}
