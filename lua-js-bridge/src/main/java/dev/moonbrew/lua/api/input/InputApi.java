package dev.moonbrew.lua.api.input;

import static dev.moonbrew.lua.bind.Type.BOOLEAN;
import static dev.moonbrew.lua.bind.Type.INTEGER;
import static dev.moonbrew.lua.bind.Type.NUMBER;
import static dev.moonbrew.lua.bind.Type.STRING;
import static dev.moonbrew.lua.bind.Type.TABLE;

import dev.moonbrew.engine.input.Action;
import dev.moonbrew.engine.input.Buttons;
import dev.moonbrew.engine.input.Gamepads;
import dev.moonbrew.engine.input.Input;
import dev.moonbrew.engine.input.InputRecord;
import dev.moonbrew.engine.input.Keys;
import dev.moonbrew.engine.input.Rebinding;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.math.Floats;
import dev.moonbrew.lua.bind.Call;
import dev.moonbrew.lua.bind.Module;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.script.PlainData;
import java.util.function.Predicate;

/** {@code Input}. */
public final class InputApi {
    private interface ButtonTest {
        boolean test(Buttons buttons, int button);
    }

    private static final String PAD_DOC = "1 to 4; 0 is any pad.";

    private final LuaGame host;
    private final Input input;
    private final Module module;

    private InputApi(LuaGame host) {
        this.host = host;
        input = Input.of(host.game());
        module = host.api().module("Input", "Keyboard, mouse, gamepads, touch and named actions, as of this tick.");
    }

    public static void declare(LuaGame host) {
        InputApi api = new InputApi(host);
        api.declareState("", "is held", api.input.keys::held, Buttons::held, Action::held);
        api.declareState(
                "Down", "was pressed in this tick", api.input.keys::pressed, Buttons::pressed, Action::pressed);
        api.declareState(
                "Up", "was released in this tick", api.input.keys::released, Buttons::released, Action::released);
        api.declareMouse();
        api.declareAnalog();
        api.declareTyping();
        api.declareBindings();
    }

    private void declareState(
            String suffix, String state, Predicate<String> key, ButtonTest button, Predicate<Action> action) {
        module.function("GetKey" + suffix)
                .doc("Whether the key " + state + ". An unknown name gives false.")
                .param("key", STRING)
                .returns(BOOLEAN)
                .body(call -> {
                    String name = Keys.forScript(call.string(1));
                    call.result(name != null && key.test(name));
                });
        module.function("GetMouseButton" + suffix)
                .doc("Whether the mouse button " + state + ".")
                .param("button", INTEGER, "1 left, 2 middle, 3 right.")
                .returns(BOOLEAN)
                .body(call -> call.result(button.test(pointer().mouse, call.integer(1))));
        module.function("GetAction" + suffix)
                .doc("Whether the action of actions.json " + state + ".")
                .param("name", STRING)
                .returns(BOOLEAN)
                .body(call -> call.result(action.test(input.actions.require(call.string(1)))));
        module.function("GetGamepadButton" + suffix)
                .doc("Whether the gamepad button " + state + ".")
                .param("pad", INTEGER, PAD_DOC)
                .param("button", STRING, String.join(", ", Gamepads.BUTTONS) + ".")
                .returns(BOOLEAN)
                .body(call -> {
                    int index = Gamepads.button(call.string(2));
                    boolean found = false;
                    for (int pad = 0; pad < InputRecord.MAX_GAMEPADS; pad++) {
                        found |= names(call, pad) && button.test(input.gamepad(pad), index);
                    }
                    call.result(found);
                });
    }

    private void declareMouse() {
        module.function("GetAnyKeyDown")
                .doc("Whether a key or mouse button was pressed in this tick.")
                .returns(BOOLEAN)
                .body(call -> call.result(input.anyPressed()));
        module.function("GetMousePosition")
                .doc("In pixels of the configured resolution, from the top left.")
                .returns(host.vectors.vec2.type())
                .body(call -> call.result(host.vectors.mousePosition(pointer().mouseX(), input.mouseY())));
        module.function("GetMouseScrollDelta")
                .doc("The wheel's movement in this tick; positive is away from the user.")
                .returns(NUMBER)
                .body(call -> {
                    input.usesWheel = true;
                    call.resultFloat(input.wheel());
                });
        module.function("HideCursor")
                .doc("Hides the pointer while it is over the game.")
                .body(call -> host.game().platform.showCursor(false));
        module.function("ShowCursor")
                .doc("Shows the pointer again.")
                .body(call -> host.game().platform.showCursor(true));
    }

    private void declareTyping() {
        module.function("GetText")
                .doc("What was typed in this tick, in the player's own layout.")
                .returns(STRING)
                .body(call -> {
                    input.usesText = true;
                    call.resultString(input.text());
                });
        module.function("GetPressedKey")
                .doc("The name of a key that was pressed in this tick.")
                .returnsOptional(STRING, "")
                .body(call -> call.resultString(input.keys.firstPressed()));
        module.function("GetLastDevice")
                .doc("What the player used last; the keyboard at first.")
                .returns(STRING.named("'keyboard'|'mouse'|'gamepad'|'touch'"))
                .body(call -> call.resultString(input.lastDevice()));
    }

    private void declareBindings() {
        module.function("GetBindings")
                .doc("An action's bindings as actions.json writes them, fit to save and to give to Rebind.")
                .param("action", STRING, "Or a button of the pad.")
                .returns(TABLE)
                .body(call -> call.result(host.json.toLua(new Rebinding(host.game(), call.string(1)).bindings())));
        module.function("Rebind")
                .doc("Replaces those of an action's lists of bindings that are given, from the next tick on.")
                .param("action", STRING, "Or a button of the pad.")
                .optional("bindings", TABLE, "Such as {keys = {\"k\"}}. Without it, those of actions.json come back.")
                .writes()
                .body(call -> {
                    Rebinding action = new Rebinding(host.game(), call.string(1));
                    if (call.has(2)) action.change(new PlainData("bindings", 4, 1000).toJson(call.value(2)));
                    else action.reset();
                });
        module.function("Rumble")
                .doc("Shakes a gamepad, where the browser can.")
                .param("pad", INTEGER, PAD_DOC)
                .param("strength", NUMBER, "0 to 1.")
                .param("seconds", NUMBER, "Up to 5.")
                .writes()
                .body(call -> {
                    for (int pad = 0; pad < InputRecord.MAX_GAMEPADS; pad++) {
                        if (names(call, pad) && input.gamepadConnected(pad))
                            host.game()
                                    .platform
                                    .rumble(
                                            pad,
                                            call.number(2) > 0 ? Math.min(call.number(2), 1) : 0,
                                            call.number(3) > 0 ? Math.min(call.number(3), 5) : 0);
                    }
                });
    }

    private void declareAnalog() {
        module.function("GetActionValue")
                .doc("A button's 0 or 1, an axis's -1..1, or the x of a 2D axis.")
                .param("name", STRING)
                .returns(NUMBER)
                .body(call -> call.resultFloat(
                        Floats.round(input.actions.require(call.string(1)).x())));
        module.function("GetActionVector")
                .doc("A 2D axis, of length 1 at most; up is y = -1.")
                .param("name", STRING)
                .returns(host.vectors.type())
                .body(call -> {
                    Action action = input.actions.require(call.string(1));
                    call.result(host.vectors.of(action.x(), action.y()));
                });
        module.function("GetGamepadAxis")
                .doc("A stick's -1..1, down positive, or a trigger's 0..1, with no dead zone.")
                .param("pad", INTEGER, PAD_DOC)
                .param("axis", STRING, String.join(", ", Gamepads.AXES) + ".")
                .returns(NUMBER)
                .body(call -> {
                    int axis = Gamepads.axis(call.string(2));
                    double furthest = 0;
                    for (int pad = 0; pad < InputRecord.MAX_GAMEPADS; pad++) {
                        if (names(call, pad) && Math.abs(input.gamepadAxis(pad, axis)) > Math.abs(furthest)) {
                            furthest = input.gamepadAxis(pad, axis);
                        }
                    }
                    call.resultFloat(furthest);
                });
        module.function("IsGamepadConnected")
                .doc("Whether that gamepad is plugged in.")
                .param("pad", INTEGER, PAD_DOC)
                .returns(BOOLEAN)
                .body(call -> {
                    boolean found = false;
                    for (int pad = 0; pad < InputRecord.MAX_GAMEPADS; pad++) {
                        found |= names(call, pad) && input.gamepadConnected(pad);
                    }
                    call.result(found);
                });
        module.function("GetTouches")
                .doc("The fingers on the screen, oldest first. One that has lifted shows for a tick more, as ended.")
                .returns(
                        TABLE.named(
                                "{id: integer, x: number, y: number, start_x: number, start_y: number, phase: 'began'|'held'|'ended'}[]"))
                .body(call -> call.result(host.json.toLua(touches())));
    }

    /** Whether the call's first argument names this pad, which counts from 0. */
    private static boolean names(Call call, int pad) {
        return call.integer(1) == 0 || call.integer(1) == pad + 1;
    }

    private Input pointer() {
        input.usesPointer = true;
        return input;
    }

    private Json touches() {
        Json list = Json.array();
        for (Input.Touch touch : pointer().touches) {
            list.add(Json.object()
                    .put("id", touch.id)
                    .put("x", touch.x)
                    .put("y", touch.y)
                    .put("start_x", touch.startX)
                    .put("start_y", touch.startY)
                    .put("phase", touch.ended ? "ended" : touch.began ? "began" : "held"));
        }
        return list;
    }
}
