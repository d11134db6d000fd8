package dev.moonbrew.engine.input;

import dev.moonbrew.engine.files.Fields;
import dev.moonbrew.engine.json.Json;
import java.util.ArrayList;
import java.util.List;

/** Reads one entry of {@code actions.json} into an action and its bindings. */
final class ActionReader {
    /** A stick at rest is never quite centred. */
    private static final double DEAD_ZONE = 0.2;

    /** Pixels that a finger drags for the full value. */
    private static final double STICK_RADIUS = 40;

    /** How far a stick leans before it holds a button of the pad. */
    private static final double LEAN = 0.5;

    /** Two for each of the first four of {@link Gamepads#AXES}: its negative end, then its positive one. */
    private static final List<String> LEANS = List.of(
            "left_stick_left",
            "left_stick_right",
            "left_stick_up",
            "left_stick_down",
            "right_stick_left",
            "right_stick_right",
            "right_stick_up",
            "right_stick_down");

    private static final int DPAD_UP = Gamepads.button("dpad_up");

    private final Fields entry;
    private final Action action;

    private ActionReader(String name, Fields entry, Action.Type type) {
        this(entry, new Action(name, type, false));
    }

    private ActionReader(Fields entry, Action action) {
        this.entry = entry;
        this.action = action;
    }

    static Action read(String name, Fields entry) {
        return switch (entry.need("type", type -> type.asOneOf("button", "axis", "axis2d"))) {
            case "button" -> new ActionReader(name, entry, Action.Type.BUTTON).button();
            case "axis" -> new ActionReader(name, entry, Action.Type.AXIS).axis();
            default -> new ActionReader(name, entry, Action.Type.AXIS_2D).axis2d();
        };
    }

    /** Whatever its bindings, the record can hold a button of the pad by name. */
    static Action readPadButton(String name, Fields entry) {
        Action action = new ActionReader(entry, new Action(name, Action.Type.BUTTON, true)).buttonOfPad();
        action.bindings.add((input, target) -> target.feed(input.buttons.held(name), input.buttons.tapped(name), 1, 0));
        return action;
    }

    private Action buttonOfPad() {
        entry.only("keys", "mouse", "gamepad", "touch");
        keysAndMouse();
        List<String> names = new ArrayList<>(Gamepads.BUTTONS);
        names.addAll(LEANS);
        for (Json item : list("gamepad")) {
            String name = item.asOneOf(names.toArray(new String[0]));
            int button = Gamepads.BUTTONS.indexOf(name);
            int lean = LEANS.indexOf(name);
            action.bindings.add((input, target) -> {
                boolean held = lean < 0
                        ? input.gamepad(0).held(button)
                        : input.gamepadAxis(0, lean / 2) * (lean % 2 == 0 ? -1 : 1) > LEAN;
                target.feed(held && input.gamepadConnected(0), false, 1, 0);
            });
        }
        return touch();
    }

    private void keysAndMouse() {
        keys("keys", 1, 0);
        for (Json item : list("mouse")) {
            int button = item.asInt(1, 3);
            action.bindings.add((input, target) -> {
                input.usesPointer = true;
                target.feed(
                        input.mouse.held(button), input.mouse.pressed(button) && input.mouse.released(button), 1, 0);
            });
        }
    }

    private Action button() {
        entry.only("type", "keys", "mouse", "gamepad", "touch");
        keysAndMouse();
        for (Json item : list("gamepad")) {
            padButton(Gamepads.button(item.asOneOf(Gamepads.BUTTONS.toArray(new String[0]))), 1, 0);
        }
        return touch();
    }

    private Action axis() {
        entry.only("type", "negative", "positive", "gamepad", "touch");
        keys("negative", -1, 0);
        keys("positive", 1, 0);
        List<String> names = new ArrayList<>(Gamepads.AXES);
        names.add("dpad_x");
        names.add("dpad_y");
        for (Json item : list("gamepad")) {
            String name = item.asOneOf(names.toArray(new String[0]));
            if (name.startsWith("dpad")) {
                int negative = name.equals("dpad_y") ? DPAD_UP : DPAD_UP + 2;
                padButton(negative, -1, 0);
                padButton(negative + 1, 1, 0);
            } else {
                stick(Gamepads.axis(name));
            }
        }
        return touch();
    }

    private Action axis2d() {
        entry.only("type", "left", "right", "up", "down", "gamepad", "touch");
        keys("left", -1, 0);
        keys("right", 1, 0);
        keys("up", 0, -1);
        keys("down", 0, 1);
        for (Json item : list("gamepad")) {
            String name = item.asOneOf("left_stick", "right_stick", "dpad");
            if (name.equals("dpad")) {
                padButton(DPAD_UP, 0, -1);
                padButton(DPAD_UP + 1, 0, 1);
                padButton(DPAD_UP + 2, -1, 0);
                padButton(DPAD_UP + 3, 1, 0);
            } else {
                stick(name.equals("left_stick") ? 0 : 2);
            }
        }
        return touch();
    }

    private void keys(String member, int dx, int dy) {
        List<String> keys = new ArrayList<>();
        for (Json item : list(member)) {
            String key = Keys.forScript(item.asString());
            if (key == null) {
                throw item.error("is " + item + ", which is not the name of a key");
            }
            keys.add(key);
        }
        action.bindings.add((input, target) -> {
            boolean held = false;
            boolean tapped = false;
            for (int i = 0; i < keys.size(); i++) {
                held |= input.keys.held(keys.get(i));
                tapped |= input.keys.tapped(keys.get(i));
            }
            target.feed(held, tapped, dx, dy);
        });
    }

    private void padButton(int button, int dx, int dy) {
        action.bindings.add((input, target) -> {
            for (int pad = 0; pad < InputRecord.MAX_GAMEPADS; pad++) {
                target.feed(input.gamepad(pad).held(button), false, dx, dy);
            }
        });
    }

    private void stick(int axis) {
        action.bindings.add((input, target) -> {
            for (int pad = 0; pad < InputRecord.MAX_GAMEPADS; pad++) {
                double y = target.type == Action.Type.AXIS_2D ? input.gamepadAxis(pad, axis + 1) : 0;
                tilt(input.gamepadAxis(pad, axis), y);
            }
        });
    }

    /** Grows from nothing at the edge of the dead zone to the full value at the rim. */
    private void tilt(double x, double y) {
        double length = Math.sqrt(x * x + y * y);
        if (length > DEAD_ZONE) {
            double scale = (Math.min(length, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / length;
            action.add(x * scale, y * scale);
        }
    }

    /** A finger that lands in the area holds a button, or drags an axis from where it landed. */
    private Action touch() {
        for (Json item : list("touch")) {
            Fields area = entry.open(item).only("x", "y", "width", "height", "radius");
            double left = area.need("x", Json::asDouble);
            double top = area.need("y", Json::asDouble);
            double right = left + area.need("width", Json::asPositive);
            double bottom = top + area.need("height", Json::asPositive);
            double radius = area.get("radius", STICK_RADIUS, Json::asPositive);
            action.bindings.add((input, target) -> {
                input.usesPointer = true;
                for (Input.Touch touch : input.touches) {
                    if (!touch.ended
                            && touch.startX >= left
                            && touch.startX < right
                            && touch.startY >= top
                            && touch.startY < bottom) {
                        drag((touch.x - touch.startX) / radius, (touch.y - touch.startY) / radius);
                    }
                }
            });
        }
        return action;
    }

    private void drag(double x, double y) {
        if (action.type == Action.Type.BUTTON) {
            action.add(1, 0);
        } else {
            tilt(x, action.type == Action.Type.AXIS_2D ? y : 0);
        }
    }

    /** A lone binding may stand without its brackets. */
    private List<Json> list(String member) {
        Json value = entry.value(member);
        return value == null ? List.of() : value.is(Json.Kind.ARRAY) ? value.items() : List.of(value);
    }
}
