package dev.moonbrew.web.input;

import dev.moonbrew.engine.input.Keys;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the web's names for physical keys into SDL's. */
final class KeyCodes {
    private KeyCodes() {}

    /** The canonical name for a {@code KeyboardEvent.code}, or null. */
    static @Nullable String name(String code) {
        for (String prefix : List.of("Key", "Digit", "Arrow", "Audio")) {
            if (code.startsWith(prefix)) return Keys.canonical(code.substring(prefix.length()));
        }
        for (String side : List.of("Left", "Right")) {
            if (code.endsWith(side) && !code.startsWith("Bracket")) {
                return Keys.canonical(side + " " + plain(code.substring(0, code.length() - side.length())));
            }
        }
        if (code.startsWith("Numpad")) return Keys.canonical("keypad " + plain(code.substring("Numpad".length())));
        return Keys.canonical(code.equals("Enter") ? "return" : plain(code));
    }

    private static String plain(String name) {
        return switch (name) {
            case "Control" -> "ctrl";
            case "Meta" -> "gui";
            case "ContextMenu" -> "application";
            case "Minus", "Subtract" -> "-";
            case "Slash", "Divide" -> "/";
            case "Period", "Decimal" -> ".";
            case "Add" -> "+";
            case "Multiply" -> "*";
            case "Equal" -> "=";
            case "Comma" -> ",";
            case "Semicolon" -> ";";
            case "Quote" -> "'";
            case "Backquote" -> "`";
            case "Backslash" -> "\\";
            case "BracketLeft" -> "[";
            case "BracketRight" -> "]";
            default -> name;
        };
    }
}
