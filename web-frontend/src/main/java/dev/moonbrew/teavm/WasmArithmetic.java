package dev.moonbrew.teavm;

import dev.moonbrew.engine.math.Remainder;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReference;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.DoubleConstantInstruction;
import org.teavm.model.instructions.NegateInstruction;
import org.teavm.model.instructions.NumericOperandType;

/** TeaVM's WebAssembly loses the sign of zero in {@code -x}, and rounds {@code x % y}. */
final class WasmArithmetic {
    private static final MethodReference REMAINDER =
            new MethodReference(Remainder.class, "of", double.class, double.class, double.class);

    private WasmArithmetic() {}

    static void mend(Instruction instruction) {
        if (instruction instanceof NegateInstruction negate && negate.getOperandType() == NumericOperandType.DOUBLE) {
            multiplyInstead(negate);
        } else if (instruction instanceof BinaryInstruction binary
                && binary.getOperation() == BinaryOperation.MODULO
                && binary.getOperandType() == NumericOperandType.DOUBLE) {
            binary.replace(Instructions.call(
                    REMAINDER, binary.getReceiver(), binary.getFirstOperand(), binary.getSecondOperand()));
        }
    }

    private static void multiplyInstead(NegateInstruction negate) {
        DoubleConstantInstruction minusOne = new DoubleConstantInstruction();
        minusOne.setConstant(-1);
        minusOne.setReceiver(negate.getProgram().createVariable());
        negate.insertPrevious(minusOne);
        BinaryInstruction product = new BinaryInstruction(BinaryOperation.MULTIPLY, NumericOperandType.DOUBLE);
        product.setFirstOperand(negate.getOperand());
        product.setSecondOperand(minusOne.getReceiver());
        product.setReceiver(negate.getReceiver());
        negate.replace(product);
    }
}
