package dev.moonbrew.engine.json;

import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.base.Text;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Reads JSON as people save it: comments, trailing commas and a byte order mark are fine, while a
 * duplicate key is an error. Every value and every error has a line and a column.
 */
public final class JsonReader {
    public static final int MAX_BYTES = 64 << 20;
    public static final int MAX_DEPTH = 128;

    static final String ESCAPES = "\"\\/bfnrt";
    static final String ESCAPED = "\"\\/\b\f\n\r\t";

    private static final int END = -1;
    private static final int MIN_PACKED = 256;

    private final String file;
    private final String text;
    private final boolean strict;
    private int at;
    private int line = 1;
    private int lineStart;

    private JsonReader(String file, String text, boolean strict) {
        this.file = file;
        this.text = text;
        this.strict = strict;
    }

    public static Json read(String file, byte[] bytes) {
        if (bytes.length > MAX_BYTES) {
            throw new ProjectError(file, "the file is over the limit of 64 MiB of JSON");
        }
        return read(file, Text.read(file, bytes));
    }

    /** The file name, which may be empty, is only for messages. */
    public static Json read(String file, String text) {
        return new JsonReader(file, text, false).document();
    }

    /** For text that a program wrote: no comments or trailing commas. */
    public static Json readStrict(String file, String text) {
        return new JsonReader(file, text, true).document();
    }

    private Json document() {
        Json value = value(null, 1);
        if (next() != END) {
            throw expected("the end of the text");
        }
        return value;
    }

    private Json value(@Nullable Json parent, int depth) {
        int c = next();
        int startLine = line;
        int column = at - lineStart + 1;
        Json value = c == '{' ? Json.object() : c == '[' ? Json.array() : scalar(c);
        value.setPlace(file, startLine, column, parent);
        if (c == '{' || c == '[') {
            if (depth > MAX_DEPTH) {
                throw error("nested deeper than the limit of " + MAX_DEPTH);
            }
            at++;
            if (c == '{' || !pack(value, depth)) {
                contents(value, c == '{' ? '}' : ']', depth);
            }
        }
        return value;
    }

    /** Reads the rest of a long array of small whole numbers without an object for each. False, unmoved, for any other. */
    private boolean pack(Json array, int depth) {
        if (!isDigit(next())) {
            return false;
        }
        JsonReader start = new JsonReader(file, text, strict);
        start.moveTo(this);
        int[] values = new int[16];
        int count = 0;
        for (int c = ','; c == ',' && isDigit(next()); ) {
            int first = at;
            int value = text.charAt(at++) - '0';
            while (value != 0 && at - first < 9 && isDigit(peek())) {
                value = value * 10 + text.charAt(at++) - '0';
            }
            values = count < values.length ? values : Arrays.copyOf(values, 2 * count);
            values[count++] = value;
            c = next();
            at++;
            if (c == ']' && count >= MIN_PACKED) {
                array.pack(Arrays.copyOf(values, count), () -> start.contents(array, ']', depth));
                return true;
            }
        }
        moveTo(start);
        return false;
    }

    private void moveTo(JsonReader other) {
        at = other.at;
        line = other.line;
        lineStart = other.lineStart;
    }

    private void contents(Json container, char close, int depth) {
        boolean more = next() != close;
        while (more) {
            if (close == '}') {
                member(container, depth);
            } else {
                container.add(value(container, depth + 1));
            }
            if (next() == ',') {
                at++;
                more = strict || next() != close;
            } else if (peek() == close) {
                more = false;
            } else {
                throw expected("',' or '" + close + "'");
            }
        }
        at++;
    }

    private void member(Json object, int depth) {
        if (next() != '"') {
            throw expected("a key in double quotes");
        }
        int start = at;
        String key = string();
        if (object.has(key)) {
            at = start;
            throw error("duplicate key \"" + key + "\"");
        }
        if (next() != ':') {
            throw expected("':'");
        }
        at++;
        object.put(key, value(object, depth + 1));
    }

    private Json scalar(int c) {
        if (c == '"') {
            return Json.of(string());
        } else if (c == '-' || isDigit(c)) {
            return number();
        } else if (skip("true")) {
            return Json.of(true);
        } else if (skip("false")) {
            return Json.of(false);
        } else if (skip("null")) {
            return new Json(Json.Kind.NULL);
        }
        throw expected("a value");
    }

    private Json number() {
        int start = at;
        skip("-");
        if (!skip("0")) {
            digits();
        }
        int wholeEnd = at;
        if (skip(".")) {
            digits();
        }
        if (skip("e") || skip("E")) {
            if (!skip("+")) {
                skip("-");
            }
            digits();
        }
        String literal = text.substring(start, at);
        Json value = at == wholeEnd ? integer(literal) : Json.of(Decimals.parse(literal));
        if (Double.isInfinite(value.asDouble())) {
            at = start;
            throw error("the number is too large");
        }
        return value;
    }

    private static Json integer(String literal) {
        if (literal.length() < 10) {
            return Json.of(Integer.parseInt(literal));
        }
        String limit = literal.charAt(0) == '-' ? "-9223372036854775808" : "9223372036854775807";
        boolean fits = literal.length() < limit.length()
                || (literal.length() == limit.length() && literal.compareTo(limit) <= 0);
        return fits ? Json.of(Long.parseLong(literal)) : Json.hugeInteger(literal);
    }

    private void digits() {
        if (!isDigit(peek())) {
            throw expected("a digit");
        }
        while (isDigit(peek())) {
            at++;
        }
    }

    private String string() {
        StringBuilder out = new StringBuilder();
        at++;
        for (int c = peek(); c != '"'; c = peek()) {
            if (c < ' ' && (c != '\t' || strict)) {
                throw expected("the closing '\"'");
            }
            at++;
            out.append(c == '\\' ? escape() : (char) c);
        }
        at++;
        return out.toString();
    }

    private char escape() {
        if (skip("u")) {
            int code = 0;
            for (int i = 0; i < 4; i++, at++) {
                int digit = "0123456789abcdefABCDEF".indexOf(peek());
                if (digit < 0) {
                    throw expected("a hexadecimal digit");
                }
                code = code * 16 + (digit < 16 ? digit : digit - 6);
            }
            return (char) code;
        }
        int index = ESCAPES.indexOf(peek());
        if (index < 0) {
            throw expected("an escape such as \\n or \\\\");
        }
        at++;
        return ESCAPED.charAt(index);
    }

    /** Moves past white space and comments, and returns the character there. */
    private int next() {
        while (true) {
            int c = peek();
            if (c == ' ' || c == '\t' || c == '\r' || c == '\n') {
                advance();
            } else if (c != '/' || strict || !skipComment()) {
                return c;
            }
        }
    }

    private boolean skipComment() {
        if (skip("//")) {
            while (peek() != END && peek() != '\n' && peek() != '\r') {
                at++;
            }
            return true;
        }
        if (!text.startsWith("/*", at)) {
            return false;
        }
        int end = text.indexOf("*/", at + 2);
        if (end < 0) {
            throw error("this comment is never closed");
        }
        while (at < end + 2) {
            advance();
        }
        return true;
    }

    private void advance() {
        char c = text.charAt(at++);
        if (c == '\n' || (c == '\r' && peek() != '\n')) {
            line++;
            lineStart = at;
        }
    }

    private int peek() {
        return at < text.length() ? text.charAt(at) : END;
    }

    private boolean skip(String word) {
        boolean there = peek() == word.charAt(0) && text.startsWith(word, at);
        if (there) {
            at += word.length();
        }
        return there;
    }

    private static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    private ProjectError expected(String what) {
        int c = peek();
        String found = c == END
                ? "the end of the text"
                : c == '\n' || c == '\r'
                        ? "the end of the line"
                        : c < ' ' ? "a control character" : "'" + (char) c + "'";
        return error("expected " + what + " but found " + found);
    }

    private ProjectError error(String problem) {
        return new ProjectError(file, line, at - lineStart + 1, problem);
    }
}
