package dev.moonbrew.teavm;

import java.util.ArrayList;
import java.util.List;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;

/** Lists a method's instructions, so that they may be replaced on the way. */
final class Instructions {
    private Instructions() {}

    static List<Instruction> of(MethodHolder method) {
        List<Instruction> all = new ArrayList<>();
        if (method.getProgram() != null) {
            for (BasicBlock block : method.getProgram().getBasicBlocks()) {
                block.forEach(all::add);
            }
        }
        return all;
    }
}
