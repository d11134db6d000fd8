package dev.moonbrew.engine.session;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.input.Action;
import dev.moonbrew.engine.input.Actions;
import dev.moonbrew.engine.input.Gamepads;
import dev.moonbrew.engine.input.InputRecord;
import dev.moonbrew.engine.input.Keys;
import dev.moonbrew.engine.json.Json;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The input members of a request, checked in full before any of them is applied. Also writes them. */
public final class InputChange {
    public static final List<String> MEMBERS = List.of(
            "keys",
            "taps",
            "mouse",
            "actions",
            "buttons",
            "button_taps",
            "gamepads",
            "touches",
            "publish",
            "text",
            "click",
            "widgets");

    private static final int MAX_TEXT = 65_536;

    private final List<Consumer<InputRecord>> changes = new ArrayList<>();

    public InputChange(Json request, Actions actions) {
        for (String member : MEMBERS) {
            Json value = request.get(member);
            if (value == null) continue;
            try {
                changes.add(read(member, value, actions));
            } catch (GameError e) {
                boolean coded = !member.equals("keys") && !member.equals("mouse");
                throw RequestError.of(coded ? RequestError.INVALID_ARGUMENT : RequestError.NO_CODE, e);
            }
        }
    }

    public void applyTo(InputRecord record) {
        for (Consumer<InputRecord> change : changes) change.accept(record);
    }

    private static Consumer<InputRecord> read(String member, Json value, Actions actions) {
        switch (member) {
            case "keys", "taps" -> {
                List<String> keys = keys(value);
                return record -> replace(member.equals("keys") ? record.keys : record.taps, keys);
            }
            case "buttons", "button_taps" -> {
                List<String> buttons = new ArrayList<>();
                for (Json button : value.items())
                    buttons.add(button.asOneOf(Actions.PAD_BUTTONS.toArray(new String[0])));
                return record -> replace(member.equals("buttons") ? record.buttons : record.buttonTaps, buttons);
            }
            case "mouse" -> {
                return mouse(value);
            }
            case "actions" -> {
                Map<String, double[]> values = new HashMap<>();
                for (String name : value.keys())
                    values.put(name, actionValue(actions.require(name), value.require(name)));
                return record -> {
                    record.actions.clear();
                    record.actions.putAll(values);
                };
            }
            case "text" -> {
                String text = text(value);
                return record -> record.text += text;
            }
            case "click" -> {
                InputRecord.WidgetAct act = new InputRecord.WidgetAct("click", value.asString(), Json.NULL, -1);
                return record -> record.widgets.add(act);
            }
            case "widgets" -> {
                List<InputRecord.WidgetAct> acts = new ArrayList<>();
                for (Json act : value.items()) acts.add(widgetAct(act));
                return record -> record.widgets.addAll(acts);
            }
            case "gamepads" -> {
                InputRecord.Gamepad[] pads = new InputRecord().gamepads;
                List<Json> given = Arguments.list(value, 0, pads.length);
                for (int i = 0; i < given.size(); i++) readGamepad(given.get(i), pads[i]);
                return record -> System.arraycopy(pads, 0, record.gamepads, 0, pads.length);
            }
            case "touches" -> {
                List<InputRecord.Touch> touches = new ArrayList<>();
                for (Json touch : Arguments.list(value, 0, 32)) {
                    Json id = touch.allowOnly("id", "x", "y").get("id");
                    touches.add(new InputRecord.Touch(
                            id == null ? touches.size() + 1 : id.asInt(0, Integer.MAX_VALUE),
                            touch.require("x").asDouble(),
                            touch.require("y").asDouble()));
                }
                return record -> replace(record.touches, touches);
            }
            default -> {
                List<InputRecord.PageEvent> events = new ArrayList<>();
                for (Json event : value.items()) {
                    Json payload = event.allowOnly("type", "payload").get("payload");
                    events.add(new InputRecord.PageEvent(
                            event.require("type").asString(), payload == null ? Json.NULL : payload));
                }
                return record -> record.pageEvents.addAll(events);
            }
        }
    }

    private static String text(Json value) {
        if (value.asString().length() > MAX_TEXT) throw value.error("is over the limit of " + MAX_TEXT + " characters");
        return value.asString();
    }

    /** One item of {@code widgets}. */
    public static InputRecord.WidgetAct widgetAct(Json act) {
        String verb = act.allowOnly("do", "key", "value", "caret")
                .require("do")
                .asOneOf(InputRecord.WidgetAct.VERBS.toArray(new String[0]));
        Json value = verb.equals("set") ? act.require("value") : Json.NULL;
        if (value.is(Json.Kind.STRING)) text(value);
        return new InputRecord.WidgetAct(
                verb,
                act.require("key").asString(),
                value,
                act.has("caret") ? act.require("caret").asInt(-1, MAX_TEXT) : -1);
    }

    private static <T> void replace(Collection<T> held, List<T> now) {
        held.clear();
        held.addAll(now);
    }

    private static List<String> keys(Json names) {
        List<String> keys = new ArrayList<>();
        for (String name : Arguments.strings(names, 512)) {
            String key = Keys.canonical(name);
            if (key == null) {
                String meant = Keys.forScript(name);
                throw new GameError("unknown key '" + name + "'; "
                        + (meant == null
                                ? "use SDL names such as left, space, return or left shift"
                                : "did you mean '" + meant + "'?"));
            }
            keys.add(key);
        }
        return keys;
    }

    private static Consumer<InputRecord> mouse(Json mouse) {
        double x = Arguments.number(mouse.allowOnly("x", "y", "buttons", "taps", "wheel"), "x", Double.NaN);
        double y = Arguments.number(mouse, "y", Double.NaN);
        double wheel = Arguments.number(mouse, "wheel", 0);
        int buttons = mouseBits(mouse.get("buttons"));
        int taps = mouseBits(mouse.get("taps"));
        return record -> {
            if (mouse.has("x")) record.mouseX = x;
            if (mouse.has("y")) record.mouseY = y;
            if (mouse.has("buttons")) record.mouseButtons = buttons;
            record.mouseTaps = taps;
            record.wheel = wheel;
        };
    }

    private static int mouseBits(@Nullable Json buttons) {
        int bits = 0;
        if (buttons != null) {
            for (Json button : buttons.items()) bits |= 1 << button.asInt(1, 3);
        }
        return bits;
    }

    private static double[] actionValue(Action action, Json value) {
        if (action.type == Action.Type.BUTTON) return new double[] {value.asBoolean() ? 1 : 0};
        if (action.type == Action.Type.AXIS) return new double[] {clamp(value)};
        List<Json> pair = Arguments.list(value, 2, 2);
        return new double[] {clamp(pair.get(0)), clamp(pair.get(1))};
    }

    private static double clamp(Json value) {
        return Math.max(-1, Math.min(1, value.asDouble()));
    }

    private static void readGamepad(Json state, InputRecord.Gamepad pad) {
        pad.connected = !state.is(Json.Kind.NULL);
        if (!pad.connected) return;
        if (state.allowOnly("buttons", "axes").has("buttons")) {
            for (Json button : state.require("buttons").items()) pad.buttons |= 1 << Gamepads.button(button.asString());
        }
        Json axes = state.get("axes");
        if (axes != null) {
            for (String axis : axes.keys()) pad.axes[Gamepads.axis(axis)] = clamp(axes.require(axis));
        }
    }

    /** The members that make any record equal to this one. */
    public static Json write(InputRecord record, Actions actions) {
        Json mouse = Json.object()
                .put("x", record.mouseX)
                .put("y", record.mouseY)
                .put("buttons", mouseButtons(record.mouseButtons));
        if (record.mouseTaps != 0) mouse.put("taps", mouseButtons(record.mouseTaps));
        if (record.wheel != 0) mouse.put("wheel", record.wheel);
        Json values = Json.object();
        record.actions.forEach((name, value) -> values.put(
                name,
                switch (actions.require(name).type) {
                    case BUTTON -> Json.of(value[0] != 0);
                    case AXIS -> Json.of(value[0]);
                    case AXIS_2D -> Json.array().add(Json.of(value[0])).add(Json.of(value[1]));
                }));
        Json pads = Json.array();
        for (InputRecord.Gamepad pad : record.gamepads) pads.add(pad.connected ? gamepad(pad) : Json.NULL);
        Json touches = Json.array();
        for (InputRecord.Touch touch : record.touches)
            touches.add(Json.object().put("id", touch.id).put("x", touch.x).put("y", touch.y));
        Json input = Json.object()
                .put("keys", Arguments.array(record.keys))
                .put("mouse", mouse)
                .put("actions", values)
                .put("buttons", Arguments.array(record.buttons))
                .put("gamepads", pads)
                .put("touches", touches);
        if (!record.taps.isEmpty()) input.put("taps", Arguments.array(record.taps));
        if (!record.buttonTaps.isEmpty()) input.put("button_taps", Arguments.array(record.buttonTaps));
        if (!record.text.isEmpty()) input.put("text", record.text);
        Json acts = Json.array();
        for (InputRecord.WidgetAct act : record.widgets) {
            Json written = Json.object().put("do", act.verb()).put("key", act.key());
            acts.add(
                    act.verb().equals("set") ? written.put("value", act.value()).put("caret", act.caret()) : written);
        }
        if (!record.widgets.isEmpty()) input.put("widgets", acts);
        Json events = Json.array();
        for (InputRecord.PageEvent event : record.pageEvents)
            events.add(Json.object().put("type", event.type).put("payload", event.payload));
        return record.pageEvents.isEmpty() ? input : input.put("publish", events);
    }

    private static Json mouseButtons(int bits) {
        Json buttons = Json.array();
        for (int button = 1; button <= 3; button++) {
            if ((bits >> button & 1) != 0) buttons.add(Json.of(button));
        }
        return buttons;
    }

    private static Json gamepad(InputRecord.Gamepad pad) {
        Json buttons = Json.array();
        for (int i = 0; i < Gamepads.BUTTONS.size(); i++) {
            if ((pad.buttons >> i & 1) != 0) buttons.add(Json.of(Gamepads.BUTTONS.get(i)));
        }
        Json axes = Json.object();
        for (int i = 0; i < pad.axes.length; i++) {
            if (pad.axes[i] != 0) axes.put(Gamepads.AXES.get(i), pad.axes[i]);
        }
        return Json.object().put("buttons", buttons).put("axes", axes);
    }
}
