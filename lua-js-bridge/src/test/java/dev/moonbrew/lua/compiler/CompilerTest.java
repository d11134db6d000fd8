package dev.moonbrew.lua.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.lua.compiler.Plan.Form;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The stages one by one. That generated code computes the right values is tested in the browser, against lua5.4. */
class CompilerTest {
    private static final int ZERO = ~0;
    private static final int HALF = ~1;

    private final List<Instruction> code = new ArrayList<>();

    @Test
    void opcodesAreThoseOfTheRuntime() throws IOException {
        String source = Files.readString(
                Path.of(System.getProperty("moonbrew.root"), "lua-js-bridge/src/main/js/front/opcodes.js"));
        List<String> declared = Pattern.compile("const (\\w+ = \\d+)")
                .matcher(source)
                .results()
                .map(found -> found.group(1))
                .toList();
        assertEquals(
                Arrays.stream(Op.values()).map(op -> op + " = " + op.ordinal()).toList(),
                declared.subList(0, Op.values().length));
    }

    @Test
    void aRequestDecodesWithItsConstantsAndSites() {
        int[] request = {
            1,
            1,
            3, /* cells */
            1,
            9, /* constants */
            2,
            4,
            1 << 30,
            -1,
            5,
            7,
            0, /* code */
            1,
            Op.GETFIELD.ordinal(),
            1,
            0,
            2,
            1,
            Seen.TABLE,
            0,
            0,
            0, /* site */
            1,
            -1,
            -1,
            0,
            1,
            4,
            -1,
            1,
            1,
            5,
            0,
            7,
            -1,
            1,
            6,
            3,
            0,
            0
        };
        Function function = Decoder.decode(request);
        assertEquals(List.of(9), function.cells());
        assertEquals(
                List.of(new Constant(Constant.Kind.BIG, 0x4000_0000_FFFF_FFFFL), new Constant(Constant.Kind.FLOAT, 7)),
                function.constants());
        SiteProfile.Holder inClass = new SiteProfile.Holder(6, 3, false, List.of());
        SiteProfile.Holder inObject =
                new SiteProfile.Holder(4, -1, true, List.of(new SiteProfile.Link(5, 0, 7, -1, List.of(inClass))));
        assertEquals(
                new SiteProfile.Field(-1, -1, List.of(), List.of(inObject), List.of()),
                function.at(0).site());
    }

    @Test
    void aRegisterIsLiveAroundALoopUntilItsLastUse() {
        Liveness liveness = new Liveness(summing());
        assertEquals("{0}", liveness.liveAt(0).toString());
        assertEquals("{0, 1}", liveness.liveAt(4).toString());
        assertEquals("{1}", liveness.liveAt(5).toString());
    }

    @Test
    void aSumThatStartsAsAnIntegerAndGainsFloatsStaysUnboxed() {
        Analysis analysis = new Analysis(summing(), -1, true);
        assertEquals(Rep.NUMBER, analysis.entryAt(1)[1]);
        assertEquals(Rep.FLOAT, analysis.entryAt(1)[0], "guessed from what was seen at the top of the loop");
        assertEquals(Form.FLOAT, analysis.planAt(3).form);
        assertTrue(analysis.isLeaf());
    }

    @Test
    void aLoopAloneLeavesByExits() throws Declined {
        Analysis analysis = new Analysis(summing(), 1, true);
        assertEquals(4, analysis.last);
        assertNull(analysis.planAt(5));
        assertTrue(
                Compiler.compile(summing(), 1, 0).contains("{R[1]=(f1?float(r1):r1);vm.fuel-=(128-turns)*1;return 5}"));
    }

    @Test
    void aLoopWithOneExitForAllStillTakesFuel() throws Declined {
        assertTrue(new Emitter(new Analysis(summing(), 1, true), true, new SharedExit())
                .emit()
                .contains("vm.fuel-="));
    }

    @Test
    void codeThatNeverRanIsAnExitUntilManyVersionsHaveBeenMade() throws Declined {
        code.add(new Instruction(0, Op.ADD, 0, 0, 0, 0, 0, 0, 0, 0, null));
        add(Op.RETURN, 0, 1, 0, 0, 0);
        assertTrue(Compiler.compile(function(), -1, 0).contains("return leave(this,0,\"PA\",r0);"));
        assertTrue(Compiler.compile(function(), -1, 20).contains("arithmeticOn(0,r0,r0,callNow)"));
        assertFalse(new Analysis(function(), -1, false).isLeaf());
    }

    @Test
    void eachKindOfOperandGetsItsCheapestForm() {
        assertEquals(Form.INT, formOf(Op.MUL, 0, Seen.INT32, Seen.LARGE));
        assertEquals(Form.WIDE, formOf(Op.MUL, Instruction.OVERFLOW, Seen.SMALL, Seen.SMALL));
        assertEquals(Form.NUMBER, formOf(Op.ADD, 0, Seen.NUMBER, Seen.SMALL));
        assertEquals(Form.FLOAT, formOf(Op.DIV, 0, Seen.SMALL, Seen.SMALL));
        assertEquals(Form.INT32, formOf(Op.BXOR, 0, Seen.NEGATIVE, Seen.SMALL));
        assertEquals(Form.UINT32, formOf(Op.BAND, 0, Seen.BIG, Seen.UNSIGNED));
        assertEquals(Form.WIDE, formOf(Op.SHR, 0, Seen.NEGATIVE, Seen.SMALL));
        assertEquals(Form.GENERIC, formOf(Op.ADD, 0, Seen.TABLE, Seen.SMALL));
        assertEquals(Form.GENERIC, formOf(Op.BOR, 0, Seen.FLOAT, Seen.SMALL));
    }

    @Test
    void aJumpOutOfALoopGetsABlockAroundThatLoop() throws Declined {
        List<String> spans = Nesting.of(new Analysis(summing(), -1, true)).stream()
                .map(span -> (span.loop ? "loop " : "block ") + span.start + "-" + span.end)
                .toList();
        assertEquals(List.of("loop 1-5", "block 1-5"), spans);
    }

    @Test
    void aJumpIntoALoopIsDeclined() {
        add(Op.JTRUE, 2, 0, 0, 0, 0);
        add(Op.LOOP, 0, 0, 0, 0, 0);
        add(Op.JFALSE, 1, 0, 0, 0, 0);
        add(Op.RETURN, 0, 0, 0, 0, 0);
        assertEquals(
                "a goto enters the middle of a loop",
                assertThrows(Declined.class, () -> Compiler.compile(function(), -1, 0))
                        .getMessage());
    }

    private static Form formOf(Op op, int flags, int left, int right) {
        return ArithmeticPlanner.plan(
                        new Instruction(0, op, 0, 1, 2, Instruction.REACHED | flags, left, right, 0, 0, null),
                        left,
                        right)
                .form;
    }

    /** {@code function(limit) local sum = 0 while sum < limit do sum = sum + 0.5 end return sum end}. */
    private Function summing() {
        code.clear();
        add(Op.MOVE, 1, ZERO, 0, 0, 0);
        code.add(new Instruction(
                1,
                Op.LOOP,
                0,
                0,
                0,
                Instruction.REACHED,
                0,
                0,
                0,
                1,
                new SiteProfile.Loop(List.of(Seen.FLOAT, Seen.NUMBER))));
        add(Op.JNLT, 5, 1, 0, Seen.NUMBER, Seen.FLOAT);
        add(Op.ADD, 1, 1, HALF, Seen.NUMBER, Seen.FLOAT);
        add(Op.JMP, 1, 0, 0, 0, 0);
        add(Op.RETURN, 1, 1, 0, 0, 0);
        return function();
    }

    private void add(Op op, int a, int b, int c, int seenB, int seenC) {
        code.add(new Instruction(code.size(), op, a, b, c, Instruction.REACHED, seenB, seenC, 0, code.size(), null));
    }

    private Function function() {
        return new Function(
                1,
                false,
                2,
                List.of(),
                List.of(new Constant(Constant.Kind.INT, 0), new Constant(Constant.Kind.FLOAT, 2)),
                code);
    }
}
