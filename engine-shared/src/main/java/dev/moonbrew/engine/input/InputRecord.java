package dev.moonbrew.engine.input;

import dev.moonbrew.engine.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * All that enters one tick from outside. It states what is held, and the game works out presses and
 * releases from the record before. Keep one record, change it as input arrives, and call {@link
 * #clearMomentary} after each tick.
 */
public final class InputRecord {
    public static final int MAX_GAMEPADS = 4;

    /** One pad in the standard layout; see {@link Gamepads}. */
    public static final class Gamepad {
        public boolean connected;

        /** Bit n is button n of {@link Gamepads#BUTTONS}. */
        public int buttons;

        /** In the order of {@link Gamepads#AXES}. */
        public final double[] axes = new double[Gamepads.AXES.size()];
    }

    /** A finger on the screen, in pixels of the configured resolution. */
    public static final class Touch {
        public final int id;
        public final double x;
        public final double y;

        public Touch(int id, double x, double y) {
            this.id = id;
            this.x = x;
            this.y = y;
        }
    }

    /** An event that the page publishes into the game. */
    public static final class PageEvent {
        public final String type;
        public final Json payload;

        public PageEvent(String type, Json payload) {
            this.type = type;
            this.payload = payload;
        }
    }

    /**
     * What a tool or the page does to a widget, by the widget's key.
     *
     * @param verb one of {@link #VERBS}. To point is to say which widget the press in the same record is on
     * @param value for {@code set}
     * @param caret in a text, counted in UTF-16 units; negative for its end
     */
    public record WidgetAct(String verb, String key, Json value, int caret) {
        public static final List<String> VERBS = List.of("click", "focus", "point", "set");
    }

    /** Held keys, named as {@link Keys#canonical} gives them. */
    public final Set<String> keys = new TreeSet<>();

    /** Keys that went both down and up since the last tick. Momentary. */
    public final Set<String> taps = new TreeSet<>();

    /** In pixels of the configured resolution. */
    public double mouseX;

    public double mouseY;

    /** Bit n is button n: 1 left, 2 middle, 3 right. */
    public int mouseButtons;

    /** Mouse buttons that went both down and up since the last tick. Momentary. */
    public int mouseTaps;

    /** Positive is away from the user. Momentary. */
    public double wheel;

    /** Values of declared actions, as x and y, that add to their bindings. */
    public final Map<String, double[]> actions = new TreeMap<>();

    /** Held buttons of the pad, by name, that add to their bindings. */
    public final Set<String> buttons = new TreeSet<>();

    /** Those of them that went both down and up since the last tick. Momentary. */
    public final Set<String> buttonTaps = new TreeSet<>();

    public final Gamepad[] gamepads = {new Gamepad(), new Gamepad(), new Gamepad(), new Gamepad()};

    public final List<Touch> touches = new ArrayList<>();

    /** Momentary. */
    public final List<PageEvent> pageEvents = new ArrayList<>();

    /** Typed since the last tick. Momentary. */
    public String text = "";

    /** Momentary. */
    public final List<WidgetAct> widgets = new ArrayList<>();

    public void clearMomentary() {
        text = "";
        widgets.clear();
        taps.clear();
        buttonTaps.clear();
        mouseTaps = 0;
        wheel = 0;
        pageEvents.clear();
    }

    boolean hasMomentary() {
        return mouseTaps != 0
                || wheel != 0
                || !taps.isEmpty()
                || !buttonTaps.isEmpty()
                || !pageEvents.isEmpty()
                || !text.isEmpty()
                || !widgets.isEmpty();
    }
}
