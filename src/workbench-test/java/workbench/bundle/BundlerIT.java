package workbench.bundle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import support.Checkout;
import workbench.Sandbox;
import workbench.compile.Compilation;
import workbench.compile.CompileException;
import workbench.compile.SourceFile;

/** Each Main here has a {@code run} method, which must return the same from the bundle as from the original files. */
class BundlerIT {
    private static final String MAIN = "public static void main(String[] args) { System.out.println(run()); }";

    private Sandbox sandbox;

    @BeforeEach
    void createRepository(@TempDir Path folder) throws IOException {
        sandbox = new Sandbox(folder);
    }

    @Test
    void readsAsIfWrittenByHand() throws Exception {
        sandbox.source("p1/Main.java", """
                // Top of the file.
                package p1;

                import static util.Maths.*;

                import java.util.*;
                import java.io.File;

                class Unused {}

                /** 풀이 */
                class Main {
                    private Main() {}

                    public static void main(String[] args) {
                        List<String> words = new ArrayList<>(); // util.Maths stays in a comment
                        words.add("package util; import util.Maths;" + twice(util.Maths.ONE));
                    }
                }
                """);
        sandbox.source("util/Maths.java", "\uFEFF" + """
                package util;

                import java.math.BigInteger;
                import java.util.ArrayList;

                /** 수학 */
                public final class Maths {
                    /** Goes with its method. */
                    @Deprecated
                    static BigInteger big() {
                        return BigInteger.ONE;
                    }

                    // ---- numbers ----

                    public static final int ONE = 1; // stays
                    // goes
                    static int[] table = new int[9]; // goes too
                    static ArrayList<Long> cache = new ArrayList<>();

                    /** 두 배 */
                    public static int twice(int n) {
                        return 2 * n;
                    }

                    public static long twice(long n) {
                        return java.util.List.of(n).get(0);
                    }

                    static class Nested {}
                }
                """.replace("\n", "\r\n"));
        assertThat(Checkout.bundle(sandbox.problem(1))).isEqualTo("""
                // Top of the file.

                import java.util.ArrayList;
                import java.util.List;

                /** 풀이 */
                public class Main {
                    public static void main(String[] args) {
                        List<String> words = new ArrayList<>(); // util.Maths stays in a comment
                        words.add("package util; import util.Maths;" + Maths.twice(Maths.ONE));
                    }
                }

                /** 수학 */
                final class Maths {
                    // ---- numbers ----

                    public static final int ONE = 1; // stays

                    /** 두 배 */
                    public static int twice(int n) {
                        return 2 * n;
                    }
                }
                """);
    }

    @Test
    void leavesOutAHelpersJavadocThatMayPointToPrunedCode() throws Exception {
        sandbox.source("p1/Helper.java", """
                package p1;
                /**
                 * Goes.
                 *
                 * <pre>Helper.unused();</pre>
                 */
                class Helper {
                    /** Unlike {@link #unused}, it is called. */
                    static void used() { plain(); }
                    /** Stays. */
                    static void plain() {}
                    static void unused() {}
                }
                """);
        sandbox.source("p1/Main.java", """
                package p1;
                /** Stays with its {@link Helper}. */
                public class Main {
                    public static void main(String[] args) { Helper.used(); }
                }
                """);
        assertThat(Checkout.bundle(sandbox.problem(1))).isEqualTo("""
                /** Stays with its {@link Helper}. */
                public class Main {
                    public static void main(String[] args) { Helper.used(); }
                }

                class Helper {
                    static void used() { plain(); }
                    /** Stays. */
                    static void plain() {}
                }
                """);
    }

    @Test
    void keepsWhatIsUsedWithoutBeingNamed() throws Exception {
        sandbox.source("p1/Main.java", """
                package p1;
                import java.util.*;
                import java.util.function.*;
                import a.b.*;
                public class Main {
                    %s
                    public static String run() {
                        Function<Integer, Item> make = Item::new;
                        IntUnaryOperator negate = Item::negate;
                        Set<Item> sorted = new TreeSet<>(Arrays.asList(make.apply(2), make.apply(negate.applyAsInt(1))));
                        Item.Action never = () -> {};
                        Item.Named named = new Item.Child();
                        Item.Base anonymous = new Item.Base(7) { @Override public String name() { return "anon"; } };
                        try (Item.Door door = new Item.Door()) { Log.text += Item.Stateful.ID + Item.Orphan.ID + Item.y; }
                        return sorted + named.name() + anonymous.name() + Item.Op.valueOf("NEG").apply(3) + Log.text;
                    }
                }""".formatted(MAIN));
        sandbox.source("a/b/Log.java", "package a.b; public class Log { public static String text = \"\"; }");
        sandbox.source("a/b/Loud.java", "package a.b; class Loud { static int n; static { Log.text += \"L\"; } }");
        sandbox.source("a/b/Item.java", """
                package a.b;
                public class Item implements Comparable<Item> {
                    static { Log.text += "S"; }
                    { Log.text += "I"; }
                    static int x = 1, unusedTwin = 2; static int unusedA, unusedB;
                    public static int z = 5, y = z + 1;
                    static String effect = Log.text += "E";
                    static int counted = x++;
                    static int viaOtherClass = Loud.n;
                    final int n;
                    public Item(int n) { this.n = n + x; }
                    public Item(String unusedConstructor) { n = 0; }
                    public static int negate(int n) { return -n; }
                    @Override public int compareTo(Item other) { return n - other.n; }
                    @Override public String toString() { return "#" + n; }
                    public interface Action { void act(); }
                    public interface Named { String name(); default void unusedDefault() {} }
                    public static class Base { Base() {} public Base(int n) {} public String name() { return "base"; } }
                    public static class Child extends Base implements Named {}
                    public static class Door implements AutoCloseable { public void close() { Log.text += "C"; } }
                    public static class Stateful { public static int ID = 1; final int v; Stateful(int v) { this.v = v; }
                        @Override public int hashCode() { return v; } }
                    public static class Orphan extends Stateful { public static int ID = 2; Orphan() { super(0); } }
                    public enum Op { ID(1), NEG(-1) { @Override public int apply(int n) { return sign * n * 10; } };
                        final int sign; Op(int sign) { this.sign = sign; } public int apply(int n) { return n; }
                        void unusedInEnum() {} }
                }""");
        assertThat(bundleThatReturns("[#1, #4]baseanon-30SELII9C"))
                .doesNotContain("unusedConstructor", "unusedDefault", "unusedInEnum", "unusedA", "unusedB");
    }

    @Test
    void resolvesImportsAndClashes() throws Exception {
        sandbox.source("p1/Main.java", """
                package p1;
                import static geo.Color.RED;
                import static java.lang.Math.*;
                import geo.Color;
                import geo.Point;
                import geo.Point.Inner;
                import java.util.Date;
                import java.util.List;
                import java.util.Map.Entry;
                public class Main {
                    static class Box { public String toString() { return "nested"; } }
                    %s
                    public static String run() {
                        List<Object> all = new java.util.ArrayList<>();
                        Entry<String, String> none = null;
                        Point point = new Point(max(1, 2) + (int) max(1L, 0L));
                        Inner inner = point.new Inner();
                        all.add(inner.get());
                        all.add(new grid.Point<String>("g").show());
                        all.add(grid.List.of());
                        all.add(new Box() + "" + new grid.Box());
                        all.add(p2.Main.name() + grid.Math.PI + new Date(0).getTime());
                        for (Color color : new Color[] {RED, Color.Color}) {
                            switch (color) { case RED: all.add("red"); break; case Color: all.add("other"); }
                        }
                        return all.toString();
                    }
                }""".formatted(MAIN));
        sandbox.source(
                "p2/Main.java", "package p2; public class Main { public static String name() { return \"two\"; } }");
        sandbox.source("geo/Color.java", "package geo; public enum Color { RED, Color }");
        sandbox.source("geo/Point.java", """
                package geo;
                public class Point { int n; public Point(int n) { this.n = n; }
                    public class Inner { public int get() { return Point.this.n; } } }""");
        sandbox.source("grid/Point.java", """
                package grid;
                import static java.util.Collections.max;
                import java.sql.Date;
                @SuppressWarnings({"public class Point {"}) public /* Point */ class Point<T> {
                    T t;
                    public <U extends Point<T>> /* Point */ Point(T t) { this.t = t; }
                    public String show() { return t + "Point" + max(java.util.Arrays.asList(4, 5)) + Date.class.getName(); }
                }""");
        sandbox.source("grid/List.java", "package grid; public class List { public static int of() { return 6; } }");
        sandbox.source(
                "grid/Math.java",
                "package grid; public class Math { public static int PI = 3 + java.lang.Math.abs(0); }");
        sandbox.source(
                "grid/Box.java", "package grid; public class Box { public String toString() { return \"top\"; } }");
        assertThat(bundleThatReturns("[3, gPoint5java.sql.Date, 6, nestedtop, two30, red, other]"))
                .startsWith("import static java.lang.Math.max;\n\nimport java.util.Date;\nimport java.util.List;\n")
                .contains("class GridPoint<T>", "class GridList", "class P2Main", "case RED:")
                .doesNotContain("package ");
    }

    @Test
    void keepsAllMembersOnceReflectionIsUsed() throws Exception {
        sandbox.source("p1/Main.java", """
                package p1;
                public class Main {
                    public static void main(String[] args) throws Exception { run(); }
                    static String hidden() { return "found"; }
                    public static Object run() throws Exception { return Main.class.getDeclaredMethod("hidden").invoke(null); }
                }""");
        assertThat(bundleThatReturns("found")).contains("hidden()");
    }

    @Test
    void reportsNewerJavaAtItsOwnLineUntilTheReleaseIsRaised() throws Exception {
        sandbox.source("p1/Main.java", """
                package p1;
                import util.*;
                public class Main {
                    %s
                    public static String run() {
                        return Text.shape();
                    }
                }""".formatted(MAIN));
        sandbox.source("util/Text.java", """
                package util;

                public class Text {
                    static void unused() {}

                    public static String shape() {
                        return "ab".repeat(2);
                    }
                }""");
        assertThat(compileError()).contains("Text.java:7: cannot find symbol", "repeat", "release");

        sandbox.write("testdata/p1/problem.properties", "release=17");
        sandbox.source("util/Text.java", """
                package util;
                public class Text {
                    sealed interface Shape {}
                    record Dot(int x, other.Text text) implements Shape { Dot { x++; } }
                    record Line() implements Shape {}
                    public static String shape() {
                        var text = new other.Text();
                        Shape shape = new Dot(1, text);
                        return shape instanceof Dot dot ? dot.x() + \"""
                            a


                            }\""" : "";
                    }
                }""");
        sandbox.source("other/Text.java", "package other; public record Text() { public Text {} }");
        assertThat(bundleThatReturns("2a\n\n\n}")).contains("record OtherText()");
    }

    @Test
    void reportsADependencyAtItsLine() throws Exception {
        sandbox.source(
                "p1/Main.java", "package p1;\n\nimport picocli.CommandLine;\npublic class Main { CommandLine c; }");
        assertThat(compileError()).contains("Main.java:3: package picocli does not exist");
    }

    @Test
    void refusesWhatOneFileWouldChangeOrTheJudgeWouldNotTake() throws Exception {
        sandbox.source(
                "a/Base.java",
                "package a;\npublic class Base { int f() { return 1; } public int g() { return f(); } }");
        sandbox.source("p1/Main.java", """
                package p1;
                public class Main extends a.Base { int f() { return 2; }
                    public static void main(String[] args) { System.out.println(new Main().f() + new Main().g()); } }""");
        assertThat(compileError()).contains("Base.java:2", "would override");

        sandbox.source("p1/Main.java", "package p1; public class Main {}");
        assertThat(compileError()).contains("no class p1.Main with a main method");

        sandbox.source(
                "p1/Main.java",
                "package p1; public class Main { public static void main(String[] a) { /*" + "가".repeat(180_000)
                        + "*/ } }");
        assertThat(compileError()).contains("512 KB");
    }

    @Test
    void namesASourceThatIsNotUtf8() throws Exception {
        sandbox.source("p1/Main.java", "package p1; public class Main { Old old; }");
        Files.write(sandbox.path("src/main/java/p1/Old.java"), new byte[] {'/', '/', (byte) 0xB0, (byte) 0xA1});
        assertThatThrownBy(() -> Checkout.bundle(sandbox.problem(1)))
                .hasMessageEndingWith("Old.java: not UTF-8 text; save it as UTF-8");
    }

    private String compileError() throws IOException {
        try {
            throw new AssertionError("bundled: " + Checkout.bundle(sandbox.problem(1)));
        } catch (CompileException e) {
            return e.describe(sandbox.repository);
        }
    }

    private String bundleThatReturns(String expected) throws Exception {
        Path main = sandbox.problem(1).source("Main");
        assertThat(run(SourceFile.of(main), List.of(sandbox.repository.sources()), "p1.Main"))
                .as("original")
                .isEqualTo(expected);
        String bundle = Checkout.bundle(sandbox.problem(1));
        assertThat(run(SourceFile.anyName(main, bundle), List.of(), "Main"))
                .as(bundle)
                .isEqualTo(expected);
        return bundle;
    }

    private Object run(SourceFile file, List<Path> sourcePath, String mainClass) throws Exception {
        try (Compilation compilation = Compilation.analyze(file, sourcePath, Compilation.Helpers.NONE, 17)) {
            ClassLoader loader = compilation.generate().newLoader(Set.of());
            return loader.loadClass(mainClass).getMethod("run").invoke(null);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Box.class.newInstance();",
                "java.util.Optional.of(Box.class).orElseThrow().newInstance();",
                "MethodHandles.lookup().findStatic(Box.class, \"set\", MethodType.methodType(void.class)).invoke();",
                "java.util.concurrent.atomic.AtomicIntegerFieldUpdater.newUpdater(Box.class, \"count\"); Box.n = 3;",
                "Box.n = 2 + Box.class.getDeclaredClasses().length;"
            })
    void keepsWhatTheJdkReachesByReflection(String statement) throws Exception {
        sandbox.write("testdata/p1/problem.properties", "release=11");
        sandbox.source("lib/Box.java", """
     package lib;
     public class Box { public static int n; public volatile int count; static class Inner {}
         public Box() { n = 3; } public static void set() { n = 3; } }""");
        sandbox.source("p1/Main.java", """
     package p1; import lib.Box; import java.lang.invoke.*;
     public class Main { public static void main(String[] args) throws Throwable { run(); }
         public static String run() throws Throwable { %s return "" + Box.n; } }""".formatted(statement));
        bundleThatReturns("3");
    }
}
