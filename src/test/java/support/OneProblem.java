package support;

import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestTag;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.PostDiscoveryFilter;
import workbench.ToolException;

/** With {@code -Dproblem=ID}, leaves only the tests in that problem's package and those that go problem by problem. */
public final class OneProblem implements PostDiscoveryFilter {
    /** The tag of a test that takes its problems from {@link Checkout#chosenProblems}. */
    public static final String EACH_PROBLEM = "each-problem";

    @Override
    public FilterResult apply(TestDescriptor test) {
        String id = System.getProperty("problem");
        return FilterResult.includedIf(
                id == null || test.getTags().contains(TestTag.create(EACH_PROBLEM)) || isInPackageOf(id, test));
    }

    private static boolean isInPackageOf(String id, TestDescriptor test) {
        try {
            return test.getSource().orElse(null) instanceof MethodSource method
                    && method.getClassName()
                            .startsWith(Checkout.REPOSITORY.locate(id).name() + ".");
        } catch (ToolException e) {
            return false; // the tagged tests report it
        }
    }
}
