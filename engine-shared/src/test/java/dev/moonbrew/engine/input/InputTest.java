package dev.moonbrew.engine.input;

import static dev.moonbrew.engine.Bench.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.engine.Bench;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputTest {
    private static final String ACTIONS = """
            {'version':1,'actions':{
              'jump':{'type':'button','keys':['z','Enter'],'mouse':[3],'gamepad':['a'],'touch':{'x':300,'y':0,'width':340,'height':360}},
              'lean':{'type':'axis','negative':['j'],'positive':['l'],'gamepad':['right_x','dpad_x']},
              'walk':{'type':'axis2d','left':['left'],'right':['right'],'up':['up'],'down':['down'],'gamepad':['left_stick','dpad'],
                      'touch':{'x':0,'y':0,'width':300,'height':360,'radius':50}}}}""";

    private final InputRecord record = new InputRecord();
    private final Input input =
            Input.of(new Bench().file("actions.json", ACTIONS).start().game);
    private final Action jump = input.actions.require("jump");
    private final Action lean = input.actions.require("lean");
    private final Action walk = input.actions.require("walk");

    private void next() {
        input.endTick();
        input.latch(record);
        record.clearMomentary();
    }

    private String keyState(String key) {
        next();
        return state(input.keys.held(key), input.keys.pressed(key), input.keys.released(key));
    }

    private String jumpState() {
        next();
        return state(jump.held(), jump.pressed(), jump.released());
    }

    private static String state(boolean held, boolean pressed, boolean released) {
        return (held ? "H" : "") + (pressed ? "D" : "") + (released ? "U" : "");
    }

    @Test
    void edgesLastOneTickAndATapGivesBoth() {
        record.keys.add("a");
        assertEquals("HD", keyState("a"));
        assertTrue(input.anyPressed());
        assertEquals("H", keyState("a"));
        assertFalse(input.anyPressed());
        record.keys.clear();
        assertEquals("U", keyState("a"));
        record.taps.add("a");
        assertEquals("DU", keyState("a"));
        assertEquals("", keyState("a"));
    }

    @ParameterizedTest
    @CsvSource({
        "Enter,return",
        "lshift,left shift",
        "shift,left shift",
        "rshift,right shift",
        "rctrl,right ctrl",
        "left option,left alt",
        "lcmd,left gui",
        "right command,right gui",
        "F12,f12",
        "Keypad 1,keypad 1",
        "/,/",
        "A,a",
        "nonsense,"
    })
    void scriptsMayUseShortNames(String name, String key) {
        assertEquals(key, Keys.forScript(name));
    }

    @Test
    void aButtonActionIsAnyOfItsSources() {
        record.keys.add("return");
        assertEquals("HD", jumpState());
        record.mouseButtons = 1 << 3;
        record.keys.clear();
        assertEquals("H", jumpState());
        record.mouseButtons = 0;
        record.gamepads[2].buttons = 1;
        record.actions.put("jump", new double[] {1, 0});
        assertEquals("H", jumpState());
        assertEquals(1, jump.x());
        record.gamepads[2].buttons = 0;
        record.actions.clear();
        assertEquals("U", jumpState());
        record.taps.add("z");
        assertEquals("DU", jumpState());
        record.touches.add(new InputRecord.Touch(4, 400, 100));
        assertEquals("HD", jumpState());
    }

    @Test
    void axesSumAndAreClamped() {
        record.keys.addAll(List.of("l", "up", "right"));
        record.actions.put("lean", new double[] {0.5, 0});
        next();
        assertEquals(1, lean.x());
        assertArrayEquals(new double[] {0.7071, -0.7071}, new double[] {walk.x(), walk.y()}, 1e-4);
        record.keys.add("j");
        next();
        assertEquals(0.5, lean.x());
    }

    @Test
    void sticksHaveADeadZoneAndFingersDragFromWhereTheyLanded() {
        record.gamepads[0].axes[0] = 0.1;
        next();
        assertFalse(walk.held());
        record.gamepads[0].axes[0] = -1;
        record.gamepads[0].buttons = 1 << Gamepads.button("dpad_right");
        next();
        assertEquals(List.of(0.0, 1.0), List.of(walk.x(), lean.x()));

        record.gamepads[0].axes[0] = 0;
        record.gamepads[0].buttons = 0;
        record.touches.add(new InputRecord.Touch(1, 280, 100));
        next();
        record.touches.set(0, new InputRecord.Touch(1, 400, 100));
        next();
        assertEquals(1, walk.x());
        assertFalse(jump.held());
        record.touches.clear();
        next();
        assertTrue(input.touches.get(0).ended && walk.released());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {'version':2,'actions':{}} | version must be
            {'version':1,'actions':{'a':{'type':'dial'}}} | use button, axis, axis2d
            {'version':1,'actions':{'a':{'type':'button','keys':['nope']}}} | not the name of a key
            {'version':1,'actions':{'a':{'type':'button','mouse':[4]}}} | from 1 to 3
            {'version':1,'actions':{'a':{'type':'axis','keys':['a']}}} | keys is unknown
            """)
    void aBadActionsFileStopsStartup(String content, String message) {
        assertRefused(message, () -> new Bench().file("actions.json", content).start());
    }

    @Test
    void aTapMovesAnAxisForItsOneTick() {
        record.taps.add("up");
        record.taps.add("l");
        next();
        assertEquals(-1, walk.y());
        assertEquals(1, lean.x());
        assertEquals("DU", state(walk.held(), walk.pressed(), walk.released()));

        next();
        assertEquals(0, walk.y());
        assertEquals("", state(walk.held(), walk.pressed(), walk.released()));
    }
}
