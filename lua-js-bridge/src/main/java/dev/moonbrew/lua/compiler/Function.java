package dev.moonbrew.lua.compiler;

import java.util.List;

/**
 * A decoded Lua function.
 *
 * @param cells the references of its upvalue cells if it has had one closure only, else empty
 */
record Function(
        int parameters,
        boolean vararg,
        int registers,
        List<Integer> cells,
        List<Constant> constants,
        List<Instruction> code) {
    Instruction at(int pc) {
        return code.get(pc);
    }

    /** The constant that a negative operand stands for. */
    Constant constant(int operand) {
        return constants.get(~operand);
    }
}
