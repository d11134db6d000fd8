package dev.moonbrew.engine.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An {@link InputRecord} as it once stood, but for where its mouse was. It is made in every tick whose input changes, so it copies little. */
public final class InputSnapshot {
    private static final String[] NO_NAMES = {};

    /** About how many characters JSON spends on a name, and on a pad, touch or action. */
    private static final int NAME_SIZE = 12;

    private static final int GROUP_SIZE = 64;

    private final String[] keys;
    private final String[] buttons;
    private final int mouseButtons;

    /** Null for each that is not connected, or if none is. */
    private InputRecord.@Nullable Gamepad @Nullable [] gamepads;

    private final List<InputRecord.Touch> touches;
    private final Map<String, double[]> actions;
    private final String[] taps;
    private final String[] buttonTaps;
    private final int mouseTaps;
    private final double wheel;
    private final String text;
    private final List<InputRecord.PageEvent> pageEvents;
    private final List<InputRecord.WidgetAct> widgets;

    public InputSnapshot(InputRecord record) {
        keys = names(record.keys);
        buttons = names(record.buttons);
        mouseButtons = record.mouseButtons;
        touches = copy(record.touches);
        actions = record.actions.isEmpty() ? Collections.emptyMap() : new HashMap<>();
        if (!record.actions.isEmpty()) record.actions.forEach((name, value) -> actions.put(name, value.clone()));
        for (int i = 0; i < InputRecord.MAX_GAMEPADS; i++) {
            if (record.gamepads[i].connected) {
                if (gamepads == null) gamepads = new InputRecord.Gamepad[InputRecord.MAX_GAMEPADS];
                gamepads[i] = copy(record.gamepads[i], new InputRecord.Gamepad());
            }
        }
        taps = names(record.taps);
        buttonTaps = names(record.buttonTaps);
        mouseTaps = record.mouseTaps;
        wheel = record.wheel;
        text = record.text;
        pageEvents = copy(record.pageEvents);
        widgets = copy(record.widgets);
    }

    /** Whether the record holds what this does, and has nothing momentary. */
    public boolean isHeldBy(InputRecord record) {
        boolean same = !record.hasMomentary()
                && mouseButtons == record.mouseButtons
                && same(keys, record.keys)
                && same(buttons, record.buttons)
                && touches.size() == record.touches.size()
                && actions.size() == record.actions.size();
        for (int i = 0; same && i < InputRecord.MAX_GAMEPADS; i++) {
            InputRecord.Gamepad pad = record.gamepads[i];
            InputRecord.Gamepad was = gamepads == null ? null : gamepads[i];
            same = was == null
                    ? !pad.connected
                    : pad.connected && pad.buttons == was.buttons && Arrays.equals(pad.axes, was.axes);
        }
        for (int i = 0; same && i < touches.size(); i++) {
            InputRecord.Touch touch = record.touches.get(i);
            InputRecord.Touch was = touches.get(i);
            same = touch.id == was.id && touch.x == was.x && touch.y == was.y;
        }
        if (same && !actions.isEmpty()) {
            for (Map.Entry<String, double[]> action : actions.entrySet()) {
                same &= Arrays.equals(action.getValue(), record.actions.get(action.getKey()));
            }
        }
        return same;
    }

    /** About as many characters as a request for it has. */
    public int size() {
        int size = text.length()
                + NAME_SIZE * (1 + keys.length + buttons.length + taps.length + buttonTaps.length)
                + GROUP_SIZE * (touches.size() + actions.size() + (gamepads == null ? 0 : 1));
        for (int i = 0; i < pageEvents.size(); i++) {
            size += GROUP_SIZE
                    + pageEvents.get(i).type.length()
                    + pageEvents.get(i).payload.toString().length();
        }
        for (int i = 0; i < widgets.size(); i++) {
            size += GROUP_SIZE
                    + widgets.get(i).key().length()
                    + widgets.get(i).value().toString().length();
        }
        return size;
    }

    /** The record again, with its mouse at that place. */
    public InputRecord restore(double mouseX, double mouseY) {
        InputRecord record = new InputRecord();
        Collections.addAll(record.keys, keys);
        Collections.addAll(record.buttons, buttons);
        record.mouseX = mouseX;
        record.mouseY = mouseY;
        record.mouseButtons = mouseButtons;
        record.touches.addAll(touches);
        record.actions.putAll(actions);
        for (int i = 0; gamepads != null && i < gamepads.length; i++) {
            InputRecord.Gamepad pad = gamepads[i];
            if (pad != null) copy(pad, record.gamepads[i]);
        }
        Collections.addAll(record.taps, taps);
        Collections.addAll(record.buttonTaps, buttonTaps);
        record.mouseTaps = mouseTaps;
        record.wheel = wheel;
        record.text = text;
        record.pageEvents.addAll(pageEvents);
        record.widgets.addAll(widgets);
        return record;
    }

    private static String[] names(Set<String> set) {
        return set.isEmpty() ? NO_NAMES : set.toArray(new String[set.size()]);
    }

    private static <T> List<T> copy(List<T> list) {
        return list.isEmpty() ? Collections.emptyList() : new ArrayList<>(list);
    }

    private static InputRecord.Gamepad copy(InputRecord.Gamepad from, InputRecord.Gamepad to) {
        to.connected = true;
        to.buttons = from.buttons;
        System.arraycopy(from.axes, 0, to.axes, 0, from.axes.length);
        return to;
    }

    private static boolean same(String[] names, Set<String> set) {
        boolean same = names.length == set.size();
        for (int i = 0; same && i < names.length; i++) same = set.contains(names[i]);
        return same;
    }
}
