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

    private static final int DPAD_UP = Gamepads.button("dpad_up");

    private final Fields entry;
    private final Action action;

    private ActionReader(String name, Fields entry, Action.Type type) {
        this.entry = entry;
        action = new Action(name, type);
    }

    static Action read(String name, Fields entry) {
        return switch (entry.need("type", type -> type.asOneOf("button", "axis", "axis2d"))) {
            case "button" -> new ActionReader(name, entry, Action.Type.BUTTON).button();
            case "axis" -> new ActionReader(name, entry, Action.Type.AXIS).axis();
            default -> new ActionReader(name, entry, Action.Type.AXIS_2D).axis2d();
        };
    }

    private Action button() {
        entry.only("type", "keys", "mouse", "gamepad", "touch");
        keys("keys", 1, 0);
        for (Json item : list("mouse")) {
            int button = item.asInt(1, 3);
            action.bindings.add((input, target) -> press(input.mouse.held(button), input.mouse.pressed(button), 1, 0));
        }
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
            boolean pressed = false;
            for (int i = 0; i < keys.size(); i++) {
                held |= input.keys.held(keys.get(i));
                pressed |= input.keys.pressed(keys.get(i));
            }
            press(held, pressed, dx, dy);
        });
    }

    private void padButton(int button, int dx, int dy) {
        action.bindings.add((input, target) -> {
            for (int pad = 0; pad < InputRecord.MAX_GAMEPADS; pad++) {
                press(input.gamepad(pad).held(button), false, dx, dy);
            }
        });
    }

    private void press(boolean held, boolean pressed, int dx, int dy) {
        if (held) {
            action.add(dx, dy);
        } else if (pressed) {
            action.tap();
        }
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
