package dev.moonbrew.web.input;

import dev.moonbrew.engine.input.InputRecord;
import dev.moonbrew.engine.input.Keys;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Keys, each under the name of its place on the keyboard, whatever the player's layout prints there. */
final class Keyboard {
    private final Supplier<InputRecord> record;

    /** The names that each held source gave when it went down. A source is a key's code or an on-screen control. */
    private final Map<String, List<String>> held = new HashMap<>();

    /** Names that have changed since the last tick. A second change would hide the first, so it counts as a tap. */
    private final Set<String> unseen = new HashSet<>();

    Keyboard(Supplier<InputRecord> record) {
        this.record = record;
    }

    void down(DeviceEvent event) {
        String code = event.getCode();
        if (!belongsToBrowser(event)) event.preventDefault();
        if (event.isRepeat() || held.containsKey(code)) return;
        String name = KeyCodes.name(code);
        // An on-screen keyboard has no places.
        if (code.isEmpty() || code.equals("Unidentified")) name = Keys.canonical(event.getKey());
        hold(code, name == null ? List.of() : List.of(name));
    }

    /** The character that a key types, or none. AltGr comes as Ctrl with Alt. */
    static String typed(DeviceEvent event) {
        String key = event.getKey();
        boolean shortcut = event.isMetaKey() || (event.isCtrlKey() && !event.isAltKey());
        return !shortcut && key.codePointCount(0, key.length()) == 1 ? key : "";
    }

    void up(DeviceEvent event) {
        // macOS sends no release for the keys that went down with Command.
        if (event.getCode().startsWith("Meta")) releaseAll();
        else hold(event.getCode(), List.of());
    }

    /** Makes these the names that a source holds. */
    void hold(String source, List<String> names) {
        List<String> before = names.isEmpty() ? held.remove(source) : held.put(source, names);
        if (before != null) before.forEach(this::update);
        names.forEach(this::update);
    }

    void releaseAll() {
        for (String source : new ArrayList<>(held.keySet())) hold(source, List.of());
    }

    void afterTick() {
        if (!unseen.isEmpty()) unseen.clear();
    }

    private void update(String name) {
        boolean down = false;
        for (List<String> names : held.values()) down |= names.contains(name);
        InputRecord input = record.get();
        boolean changed = down ? input.keys.add(name) : input.keys.remove(name);
        if (changed && !unseen.add(name)) input.taps.add(name);
    }

    /** Tab, function keys and shortcuts keep their meaning. Ctrl with an arrow or Space is play, not a shortcut. */
    private static boolean belongsToBrowser(DeviceEvent event) {
        String code = event.getCode();
        boolean scrolls = code.startsWith("Arrow") || code.equals("Space");
        return code.equals("Tab")
                || (code.startsWith("F") && code.length() <= 3)
                || event.isMetaKey()
                || event.isAltKey()
                || (event.isCtrlKey() && !scrolls);
    }
}
