package dev.moonbrew.teavm;

import dev.moonbrew.engine.math.Words;
import java.util.Set;
import org.teavm.backend.javascript.TeaVMJavaScriptHost;
import org.teavm.backend.javascript.rendering.Precedence;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReference;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.CastNumberInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NumericOperandType;

/**
 * TeaVM's JavaScript drops the brackets of {@code a + (b - c)} and {@code a * (b / c)}, and wraps a double that is too
 * large for an integer. It also takes a double apart through a BigInt, which is slow.
 */
final class JsArithmetic {
    private static final MethodReference BRACKET = operation("bracket", double.class, double.class);
    private static final Set<String> WORDS = Set.of("high", "low", "join");

    private JsArithmetic() {}

    static void install(TeaVMJavaScriptHost host) {
        host.add(BRACKET, (context, method) -> {
            context.getWriter().append("(");
            context.writeExpr(context.getArgument(0), Precedence.min());
            context.getWriter().append(")");
        });
        define(host, operation("high", double.class, int.class), "DOUBLES[0] = FIRST; return INTS[1];");
        define(host, operation("low", double.class, int.class), "DOUBLES[0] = FIRST; return INTS[0];");
        define(
                host,
                operation("join", int.class, int.class, double.class),
                "INTS[1] = FIRST; INTS[0] = SECOND; return DOUBLES[0];");
    }

    private static void define(TeaVMJavaScriptHost host, MethodReference method, String body) {
        host.add(method, (context, writer, reference) -> {
            for (String word : body.split("\\b")) {
                switch (word) {
                    case "DOUBLES" -> writer.appendFunction("$rt_numberConversionDoubleArray");
                    case "INTS" -> writer.appendFunction("$rt_numberConversionIntArray");
                    case "FIRST" -> writer.append(context.getParameterName(1));
                    case "SECOND" -> writer.append(context.getParameterName(2));
                    default -> writer.append(word);
                }
            }
        });
    }

    static void mend(Instruction instruction) {
        if (instruction instanceof BinaryInstruction binary
                && binary.getOperandType() == NumericOperandType.DOUBLE
                && (binary.getOperation() == BinaryOperation.ADD
                        || binary.getOperation() == BinaryOperation.MULTIPLY)) {
            binary.setSecondOperand(Instructions.callBefore(binary, BRACKET, binary.getSecondOperand()));
        } else if (instruction instanceof CastNumberInstruction cast
                && cast.getSourceType() == NumericOperandType.DOUBLE) {
            if (cast.getTargetType() == NumericOperandType.INT) {
                cast.replace(Instructions.call(
                        operation("toInt", double.class, int.class), cast.getReceiver(), cast.getValue()));
            } else if (cast.getTargetType() == NumericOperandType.LONG) {
                cast.replace(Instructions.call(
                        operation("toLong", double.class, long.class), cast.getReceiver(), cast.getValue()));
            }
        } else if (instruction instanceof InvokeInstruction call
                && call.getMethod().getClassName().equals(Words.class.getName())
                && WORDS.contains(call.getMethod().getName())) {
            call.setMethod(new MethodReference(
                    JsOperations.class.getName(), call.getMethod().getDescriptor()));
        }
    }

    private static MethodReference operation(String name, Class<?>... signature) {
        return new MethodReference(JsOperations.class, name, signature);
    }
}
