package dev.moonbrew.host;

/** Puts anyone's text into HTML or XML as text. */
public final class Markup {
    private Markup() {}

    /** Safe between tags and in quoted attributes. Characters that XML forbids become U+FFFD. */
    public static String escape(String text) {
        StringBuilder out = new StringBuilder();
        text.codePoints().forEach(c -> {
            boolean forbidden = (c < ' ' && c != '\n' && c != '\t' && c != '\r')
                    || (c >= 0xd800 && c <= 0xdfff)
                    || c == 0xfffe
                    || c == 0xffff;
            switch (c) {
                case '&' -> out.append("&amp;");
                case '<' -> out.append("&lt;");
                case '>' -> out.append("&gt;");
                case '"' -> out.append("&quot;");
                case '\'' -> out.append("&#39;");
                default -> out.appendCodePoint(forbidden ? 0xfffd : c);
            }
        });
        return out.toString();
    }
}
