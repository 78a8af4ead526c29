package workbench.judge;

/** Walks through an output a token at a time. The token is empty at the end. */
final class Cursor {
    private final String text;
    private int at;
    int line = 1;
    String token = "";
    /** The blanks before the token. */
    String gap = "";

    Cursor(String text) {
        this.text = text;
    }

    void advance() {
        int start = at;
        int lineBefore = line;
        for (; at < text.length() && isBlank(text.charAt(at)); at++) {
            line += text.charAt(at) == '\n' ? 1 : 0;
        }
        gap = text.substring(start, at);
        start = at;
        while (at < text.length() && !isBlank(text.charAt(at))) {
            at++;
        }
        token = text.substring(start, at);
        if (token.isEmpty()) {
            line = Math.min(line, lineBefore + 1);
        }
    }

    /** The gap, split at its line ends. The last part is the blanks before the token on the token's line. */
    String[] gapByLine() {
        return gap.replace("\r\n", "\n").split("\n", -1);
    }

    private static boolean isBlank(char c) {
        return c == ' ' || (c >= '\t' && c <= '\r');
    }
}
