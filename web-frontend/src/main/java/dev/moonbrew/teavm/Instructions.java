package dev.moonbrew.teavm;

import java.util.ArrayList;
import java.util.List;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/** Lists a method's instructions, so that they may be replaced on the way, and makes new ones. */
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

    /** A call of a static method. */
    static InvokeInstruction call(MethodReference method, Variable receiver, Variable... arguments) {
        InvokeInstruction call = new InvokeInstruction();
        call.setType(InvocationType.SPECIAL);
        call.setMethod(method);
        call.setArguments(arguments);
        call.setReceiver(receiver);
        return call;
    }

    /** Passes a value through a static method just before its user, and returns the result. */
    static Variable callBefore(Instruction user, MethodReference method, Variable value) {
        Variable result = user.getProgram().createVariable();
        user.insertPrevious(call(method, result, value));
        return result;
    }
}
