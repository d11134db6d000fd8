package dev.moonbrew.teavm;

import dev.moonbrew.engine.math.Remainder;
import java.util.List;
import org.teavm.interop.Platforms;
import org.teavm.model.ClassHolder;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.DoubleConstantInstruction;
import org.teavm.model.instructions.FloatConstantInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NegateInstruction;
import org.teavm.model.instructions.NumericOperandType;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/**
 * Runs inside TeaVM, whose WebAssembly loses the sign of zero in {@code -x} and rounds {@code x % y}. Traces would show
 * both. Physics is left alone: it differs between the targets anyway, and stored replays hold its results.
 */
public final class WasmArithmeticPlugin implements TeaVMPlugin {
    /** How the names of the classes that are left alone begin. */
    private static final List<String> PHYSICS = List.of("org.jbox2d.", "dev.moonbrew.engine.physics.");

    private static final String NEGATION = "-x on floats or doubles";
    private static final String MODULO = "x % y on doubles";

    private final ExpectedNames names = new ExpectedNames(WasmArithmeticPlugin.class);
    private final List<String> physics;

    public WasmArithmeticPlugin() {
        this(PHYSICS);
    }

    WasmArithmeticPlugin(List<String> physics) {
        this.physics = physics;
    }

    @Override
    public void install(TeaVMHost host) {
        if (List.of(host.getPlatformTags()).contains(Platforms.WEBASSEMBLY_GC)) {
            names.expect(List.of(NEGATION, MODULO));
            if (!ExpectedNames.leavesOutPhysics(host)) {
                names.expect(physics);
            }
            host.add(names);
            host.add((type, context) -> transform(type));
        }
    }

    private void transform(ClassHolder type) {
        for (String prefix : physics) {
            if (type.getName().startsWith(prefix)) {
                names.met(prefix);
                return;
            }
        }
        for (MethodHolder method : type.getMethods()) {
            for (Instruction instruction : Instructions.of(method)) {
                if (instruction instanceof NegateInstruction negate
                        && (negate.getOperandType() == NumericOperandType.FLOAT
                                || negate.getOperandType() == NumericOperandType.DOUBLE)) {
                    names.met(NEGATION);
                    multiplyInstead(negate);
                } else if (instruction instanceof BinaryInstruction binary
                        && binary.getOperation() == BinaryOperation.MODULO
                        && binary.getOperandType() == NumericOperandType.DOUBLE) {
                    names.met(MODULO);
                    callRemainderInstead(binary);
                }
            }
        }
    }

    private static void callRemainderInstead(BinaryInstruction modulo) {
        InvokeInstruction call = new InvokeInstruction();
        call.setType(InvocationType.SPECIAL);
        call.setMethod(new MethodReference(Remainder.class, "of", double.class, double.class, double.class));
        call.setArguments(modulo.getFirstOperand(), modulo.getSecondOperand());
        call.setReceiver(modulo.getReceiver());
        modulo.replace(call);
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
