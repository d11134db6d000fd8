package dev.moonbrew.teavm;

import java.util.List;
import org.teavm.interop.Platforms;
import org.teavm.model.ClassHolder;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.DoubleConstantInstruction;
import org.teavm.model.instructions.FloatConstantInstruction;
import org.teavm.model.instructions.NegateInstruction;
import org.teavm.model.instructions.NumericOperandType;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/**
 * Runs inside TeaVM, whose WebAssembly computes {@code -x} as {@code 0 - x} and so loses the sign of zero. Traces record
 * that sign. Physics is left alone: it differs between the targets anyway, and stored replays hold its results.
 */
public final class NegationPlugin implements TeaVMPlugin {
    @Override
    public void install(TeaVMHost host) {
        if (List.of(host.getPlatformTags()).contains(Platforms.WEBASSEMBLY_GC)) {
            host.add((type, context) -> transform(type));
        }
    }

    private static void transform(ClassHolder type) {
        if (type.getName().startsWith("org.jbox2d.") || type.getName().startsWith("dev.moonbrew.engine.physics.")) {
            return;
        }
        for (MethodHolder method : type.getMethods()) {
            for (Instruction instruction : Instructions.of(method)) {
                if (instruction instanceof NegateInstruction negate
                        && (negate.getOperandType() == NumericOperandType.FLOAT
                                || negate.getOperandType() == NumericOperandType.DOUBLE)) {
                    multiplyInstead(negate);
                }
            }
        }
    }

    private static void multiplyInstead(NegateInstruction negate) {
        Variable minusOne = negate.getProgram().createVariable();
        if (negate.getOperandType() == NumericOperandType.FLOAT) {
            FloatConstantInstruction constant = new FloatConstantInstruction();
            constant.setConstant(-1);
            constant.setReceiver(minusOne);
            negate.insertPrevious(constant);
        } else {
            DoubleConstantInstruction constant = new DoubleConstantInstruction();
            constant.setConstant(-1);
            constant.setReceiver(minusOne);
            negate.insertPrevious(constant);
        }
        BinaryInstruction product = new BinaryInstruction(BinaryOperation.MULTIPLY, negate.getOperandType());
        product.setFirstOperand(negate.getOperand());
        product.setSecondOperand(minusOne);
        product.setReceiver(negate.getReceiver());
        negate.replace(product);
    }
}
