package dev.moonbrew.engine.json;

import java.util.Map;

/** Writes compact JSON. A float keeps its point or exponent; one that is not finite is null. */
final class JsonWriter {
    private final StringBuilder out = new StringBuilder();

    private JsonWriter() {}

    static String write(Json value) {
        JsonWriter writer = new JsonWriter();
        writer.value(value);
        return writer.out.toString();
    }

    private void value(Json value) {
        switch (value.kind) {
            case NULL -> out.append("null");
            case BOOLEAN -> out.append(value.asBoolean());
            case INTEGER -> out.append(value.asLong());
            case FLOAT -> out.append(Double.isFinite(value.asDouble()) ? value.floatText() : "null");
            case STRING -> string(value.asString());
            case ARRAY -> array(value);
            case OBJECT -> object(value);
        }
    }

    private void array(Json array) {
        String separator = "";
        out.append('[');
        for (Json item : array.items()) {
            out.append(separator);
            value(item);
            separator = ",";
        }
        out.append(']');
    }

    private void object(Json object) {
        String separator = "";
        out.append('{');
        for (Map.Entry<String, Json> member : object.members().entrySet()) {
            out.append(separator);
            string(member.getKey());
            out.append(':');
            value(member.getValue());
            separator = ",";
        }
        out.append('}');
    }

    private void string(String text) {
        out.append('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            int escape = c < ' ' || c == '"' || c == '\\' ? JsonReader.ESCAPED.indexOf(c) : -1;
            if (escape >= 0) {
                out.append('\\').append(JsonReader.ESCAPES.charAt(escape));
            } else if (c < ' ') {
                out.append(c < 0x10 ? "\\u000" : "\\u00").append(Integer.toHexString(c));
            } else if (isHalfAPair(text, i)) {
                out.append("\\u").append(Integer.toHexString(c));
            } else {
                out.append(c);
            }
        }
        out.append('"');
    }

    /** A page can cut an emoji in two, and UTF-8 has no way to store the half. */
    private static boolean isHalfAPair(String text, int at) {
        char c = text.charAt(at);
        return Character.isHighSurrogate(c)
                ? at + 1 == text.length() || !Character.isLowSurrogate(text.charAt(at + 1))
                : Character.isLowSurrogate(c) && (at == 0 || !Character.isHighSurrogate(text.charAt(at - 1)));
    }
}
