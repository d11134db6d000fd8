package dev.moonbrew.engine.input;

import static dev.moonbrew.engine.Bench.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.engine.Bench;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PadButtonsTest {
    private final InputRecord record = new InputRecord();
    private Input input = Input.of(new Bench().start().game);

    private void declare(String members) {
        input = Input.of(new Bench()
                .file("actions.json", "{'version':1," + members + "}")
                .start()
                .game);
    }

    /** Runs a whole tick, and tells what a script sees as it draws afterwards. */
    private String tick(String name) {
        input.latch(record);
        input.latchPad();
        input.endTick();
        record.clearMomentary();
        Action button = input.actions.padButton(name);
        return (button.held() ? "H" : "") + (button.pressed() ? "D" : "") + (button.released() ? "U" : "");
    }

    @ParameterizedTest
    @CsvSource({
        "up,up,w,dpad_up",
        "down,down,s,dpad_down",
        "left,left,a,dpad_left",
        "right,right,d,dpad_right",
        "a,space,z,a",
        "b,x,left shift,b",
        "b,x,right shift,b",
        "select,return,tab,start",
        "cancel,escape,backspace,back"
    })
    void eachButtonHasItsDefaultBindings(String button, String key, String otherKey, String onGamepad) {
        record.keys.add(key);
        assertEquals("HD", tick(button));
        record.keys.clear();
        record.keys.add(otherKey);
        assertEquals("H", tick(button));
        record.keys.clear();
        record.gamepads[0].connected = true;
        record.gamepads[0].buttons = 1 << Gamepads.button(onGamepad);
        assertEquals("H", tick(button));
        record.gamepads[0].buttons = 0;
        assertEquals("U", tick(button));
        assertEquals("", tick(button));
    }

    @Test
    void aTapCountsEvenWhileAnotherKeyHoldsTheButton() {
        record.buttonTaps.add("a");
        assertEquals("DU", tick("a"));
        record.keys.add("z");
        assertEquals("HD", tick("a"));
        record.taps.add("space");
        assertEquals("HDU", tick("a"));
        assertEquals("H", tick("a"));
    }

    @ParameterizedTest
    @CsvSource({"left,0,-1", "right,0,1", "up,1,-1", "down,1,1"})
    void onlyTheFirstGamepadsStickCountsAndOnlyPastHalfWay(String button, int axis, int sign) {
        record.gamepads[1].connected = true;
        record.gamepads[1].axes[axis] = sign;
        record.gamepads[1].buttons = 1 << Gamepads.button("dpad_" + button);
        record.gamepads[0].connected = true;
        record.gamepads[0].axes[axis] = sign * 0.5;
        assertEquals("", tick(button));
        record.gamepads[0].axes[axis] = sign * 0.51;
        assertEquals("HD", tick(button));
        record.gamepads[0].connected = false;
        assertEquals("U", tick(button));
    }

    @Test
    void oppositesCancel() {
        record.keys.addAll(List.of("left", "right", "down"));
        tick("left");
        assertEquals(
                List.of(0, -1), List.of(input.actions.padAxis("left", "right"), input.actions.padAxis("down", "up")));
    }

    @Test
    void rebindingReplacesOneButtonsBindingsButNotItsName() {
        declare("'actions':{},'pad':{'a':{'keys':'k'}}");
        record.keys.addAll(List.of("space", "x"));
        assertEquals("", tick("a"));
        assertTrue(input.actions.padButton("b").held());
        record.keys.add("k");
        assertEquals("HD", tick("a"));
        record.keys.clear();
        record.buttons.add("a");
        assertEquals("H", tick("a"));
        assertRefused("pad.start is unknown; use up, down", () -> declare("'actions':{},'pad':{'start':{}}"));
    }

    @Test
    void aGamesOwnActionOfTheSameNameIsAnotherAction() {
        declare("'actions':{'a':{'type':'button','keys':'k'}}");
        Action own = input.actions.require("a");
        record.keys.add("k");
        record.actions.put("a", new double[] {1});
        assertEquals("", tick("a"));
        assertTrue(own.held());
        record.keys.clear();
        record.actions.clear();
        record.keys.add("space");
        record.buttons.add("a");
        assertEquals("HD", tick("a"));
        assertFalse(own.held());
        assertEquals(List.of(own), input.actions.all());
        assertRefused("not in actions.json", () -> input.actions.require("b"));
    }
}
