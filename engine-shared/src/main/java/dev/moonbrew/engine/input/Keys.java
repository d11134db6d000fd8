package dev.moonbrew.engine.input;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Key names. The canonical name of a key is SDL's, in lower case. */
public final class Keys {
    private static final Map<String, String> NAMES = new HashMap<>();
    private static final Map<String, String> ALIASES = new HashMap<>();

    static {
        for (String name : List.of(
                "return",
                "escape",
                "backspace",
                "tab",
                "space",
                "capslock",
                "printscreen",
                "scrolllock",
                "pause",
                "insert",
                "home",
                "pageup",
                "delete",
                "end",
                "pagedown",
                "right",
                "left",
                "down",
                "up",
                "numlock",
                "application",
                "menu",
                "help",
                "clear",
                "mute",
                "volumeup",
                "volumedown",
                "keypad enter")) {
            NAMES.put(name, name);
        }
        for (char c : "0123456789/*-+.=,".toCharArray()) {
            NAMES.put("keypad " + c, "keypad " + c);
        }
        for (int i = 1; i <= 24; i++) {
            NAMES.put("f" + i, "f" + i);
        }
        for (String side : List.of("left", "right")) {
            for (String modifier : List.of("shift", "ctrl", "alt", "gui")) {
                String name = side + " " + modifier;
                NAMES.put(name, name);
                ALIASES.put(side.charAt(0) + modifier, name);
            }
            ALIASES.put(side + " option", side + " alt");
            ALIASES.put(side + " command", side + " gui");
            ALIASES.put(side.charAt(0) + "cmd", side + " gui");
        }
        ALIASES.put("enter", "return");
        ALIASES.put("shift", "left shift");
    }

    private Keys() {}

    /** The key of that SDL name in any letter case, or null. Any printable character is a key. */
    public static @Nullable String canonical(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return lower.length() == 1 && lower.charAt(0) > ' ' ? lower : NAMES.get(lower);
    }

    /** As {@link #canonical}, and also the short names that scripts may use, such as "lshift". */
    public static @Nullable String forScript(String name) {
        String key = canonical(name);
        return key != null ? key : ALIASES.get(name.toLowerCase(Locale.ROOT));
    }
}
