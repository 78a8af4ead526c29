package project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LinksIT {
    private static final Pattern RELATIVE_LINK = Pattern.compile("]\\((?!\\w+:)([^)#]*)(?:#([^)]*))?\\)");

    private static List<String> brokenLinks(Path page, String text) throws IOException {
        List<String> broken = new ArrayList<>();
        for (MatchResult link : RELATIVE_LINK.matcher(text).results().toList()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            if (!Files.exists(target)
                    || (link.group(2) != null && !anchors(target).contains(link.group(2)))) {
                broken.add(link.group());
            }
        }
        return broken;
    }

    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(line -> line.replaceAll("[^\\p{L}\\d _-]", "")
                        .strip()
                        .replace(' ', '-')
                        .toLowerCase(Locale.ROOT))
                .toList();
    }

    static List<String> pages() {
        return Manual.PAGES;
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyRelativeLinkInTheManualWorks(String page) throws IOException {
        assertThat(brokenLinks(Manual.path(page), Manual.text(page))).isEmpty();
    }

    @Test
    void aBrokenLinkIsCaught(@TempDir Path folder) throws IOException {
        Path page = Files.writeString(
                folder.resolve("a.md"), "# My `top`\n[a](a.md#my-top) [b](b.md) [c](#gone) [d](https://example.org)");
        assertThat(brokenLinks(page, Files.readString(page))).containsExactly("](b.md)", "](#gone)");
    }
}
