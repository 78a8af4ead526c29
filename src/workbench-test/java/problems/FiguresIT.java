package problems;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import kit.Canvas;
import kit.ProblemFigure;
import kit.Sheets;
import kit.Sheets.Shape;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import support.Checkout;
import support.Streams;

class FiguresIT {
    private static Document draw(int id, String input, String title) throws Exception {
        Canvas canvas = new Canvas(title);
        Checkout.instance(id, "Figure", ProblemFigure.class).draw(Streams.of(input), Streams.answer(id, input), canvas);
        assertThat(canvas.toSvg()).hasSizeLessThan(2_000_000);
        return DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().parse(Streams.of(canvas.toSvg()));
    }

    private static String text(Document svg, String tag) {
        return svg.getElementsByTagName(tag).item(0).getTextContent();
    }

    /** A random sheet with one level too many is cut everywhere: no larger one draws more. */
    @Test
    void largePicturesStaySmallAndSayWhatIsLeftOut() throws Exception {
        assertThat(List.of(
                        draw(
                                1780,
                                new Sheets(3, -1, 1, true)
                                        .fixed("", 6, Shape.RANDOM)
                                        .input()
                                        .get(),
                                ""),
                        draw(
                                2630,
                                new Sheets(2, 0, 1, true)
                                        .fixed("", 8, Shape.RANDOM)
                                        .input()
                                        .get(),
                                ""),
                        draw(
                                1992,
                                new Sheets(2, 0, 1, false)
                                        .fixed("", 8, Shape.RANDOM)
                                        .input()
                                        .get(),
                                ""),
                        draw(1074, "31 2147483647 2147483647", ""),
                        draw(2967, "2000 2000\n" + ("x".repeat(2000) + "\n").repeat(2000), "")))
                .allSatisfy(svg -> assertThat(text(svg, "desc")).contains("too fine to see"));
    }

    @Test
    void aTitleStaysText() throws Exception {
        Document svg = draw(1074, "1 0 0", "</title><script>& 100%s ]]> 😀 색\u0001");
        assertThat(text(svg, "title")).isEqualTo("</title><script>& 100%s ]]> 😀 색 ");
    }
}
