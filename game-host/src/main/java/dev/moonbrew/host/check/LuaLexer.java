package dev.moonbrew.host.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts Lua 5.4 into tokens. It is lenient, since the engine's own parser reports syntax errors. */
final class LuaLexer {
    enum Type {
        NAME,
        STRING,
        NUMBER,
        SYMBOL,
        END
    }

    /** A keyword is a symbol. A string's text is what stands between its quotes, with any escapes as written. */
    record Token(Type type, String text, int line, int column) {}

    private static final Set<String> KEYWORDS =
            Set.of(("and break do else elseif end false for function goto if in local nil not or "
                            + "repeat return then true until while")
                    .split(" "));
    private static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w*+");
    private static final Pattern NUMBER = Pattern.compile("0[xX](?:[pP][+-]|[\\w.])*+|\\.?\\d(?:[eE][+-]|[\\w.])*+");
    private static final Pattern SYMBOL = Pattern.compile("(?s)\\.\\.\\.?|::|<<|>>|//|[=~<>]=|.");
    private static final Pattern LONG_BRACKET = Pattern.compile("\\[=*+\\[");
    private static final Pattern REST_OF_LINE = Pattern.compile("[^\r\n]*+");

    private final String source;
    private int at;
    private int line = 1;
    private int lineStart;

    private LuaLexer(String source) {
        this.source = source;
    }

    /** The last token is the end. */
    static List<Token> tokens(String source) {
        LuaLexer lexer = new LuaLexer(source.startsWith("\uFEFF") ? source.substring(1) : source);
        if (lexer.source.startsWith("#")) lexer.take(REST_OF_LINE);
        List<Token> tokens = new ArrayList<>();
        do {
            tokens.add(lexer.next());
        } while (tokens.get(tokens.size() - 1).type != Type.END);
        return tokens;
    }

    private Token next() {
        skipBlanks();
        int row = line;
        int column = at - lineStart + 1;
        if (at == source.length()) return new Token(Type.END, "", row, column);
        String text;
        if ((text = take(NAME)) != null)
            return new Token(KEYWORDS.contains(text) ? Type.SYMBOL : Type.NAME, text, row, column);
        if ((text = take(NUMBER)) != null) return new Token(Type.NUMBER, text, row, column);
        if ((text = longString()) != null || (text = quoted()) != null)
            return new Token(Type.STRING, text, row, column);
        return new Token(Type.SYMBOL, Objects.requireNonNull(take(SYMBOL)), row, column);
    }

    private void skipBlanks() {
        while (at < source.length()) {
            if (source.charAt(at) <= ' ') {
                moveTo(at + 1);
            } else if (source.startsWith("--", at)) {
                moveTo(at + 2);
                if (longString() == null) take(REST_OF_LINE);
            } else {
                return;
            }
        }
    }

    private @Nullable String longString() {
        String opener = take(LONG_BRACKET);
        if (opener == null) return null;
        int end = source.indexOf(opener.replace('[', ']'), at);
        return upTo(end < 0 ? source.length() : end, opener.length());
    }

    private @Nullable String quoted() {
        char quote = source.charAt(at);
        if (quote != '"' && quote != '\'') return null;
        int end = ++at;
        while (end < source.length() && source.charAt(end) != quote) end += source.charAt(end) == '\\' ? 2 : 1;
        return upTo(Math.min(end, source.length()), 1);
    }

    private String upTo(int end, int closerLength) {
        String text = source.substring(at, end);
        moveTo(Math.min(source.length(), end + closerLength));
        return text;
    }

    private @Nullable String take(Pattern pattern) {
        Matcher match = pattern.matcher(source).region(at, source.length());
        return match.lookingAt() ? upTo(match.end(), 0) : null;
    }

    private void moveTo(int end) {
        for (; at < end; at++) {
            char c = source.charAt(at);
            if (c == '\n' || (c == '\r' && !source.startsWith("\n", at + 1))) {
                line++;
                lineStart = at + 1;
            }
        }
    }
}
