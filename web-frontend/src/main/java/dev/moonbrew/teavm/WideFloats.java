package dev.moonbrew.teavm;

import static org.teavm.model.instructions.NumericOperandType.DOUBLE;
import static org.teavm.model.instructions.NumericOperandType.FLOAT;

import dev.moonbrew.engine.math.Floats;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.teavm.model.ClassHolder;
import org.teavm.model.FieldHolder;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.ArrayElementType;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.CastNumberInstruction;
import org.teavm.model.instructions.DoubleConstantInstruction;
import org.teavm.model.instructions.FloatConstantInstruction;
import org.teavm.model.instructions.GetElementInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NegateInstruction;
import org.teavm.model.instructions.NumericOperandType;
import org.teavm.model.instructions.PutElementInstruction;
import org.teavm.model.instructions.PutFieldInstruction;

/**
 * Turns each {@code float} variable, field and parameter into a {@code double}, as JavaScript holds it anyway. Rounding
 * after each operation would slow JavaScript instead. A value is rounded only where it enters a {@code float[]} or
 * Java's library.
 */
final class WideFloats {
    private static final MethodReference ROUND = new MethodReference(Floats.class, "round", double.class, double.class);

    /** The library's methods that are called in their form for doubles. */
    private static final Set<String> TWINS = Set.of("abs", "min", "max", "signum", "copySign", "round");

    private final boolean javaScript;

    WideFloats(boolean javaScript) {
        this.javaScript = javaScript;
    }

    void widen(ClassHolder type) {
        for (FieldHolder field : type.getFields()) {
            field.setType(wide(field.getType()));
            if (field.getInitialValue() instanceof Float value) field.setInitialValue(value.doubleValue());
        }
        for (MethodHolder method : List.copyOf(type.getMethods())) {
            Instructions.of(method).forEach(this::widen);
            MethodDescriptor descriptor = wide(method.getDescriptor());
            if (!descriptor.equals(method.getDescriptor())) redeclare(type, method, descriptor);
        }
    }

    private static void redeclare(ClassHolder type, MethodHolder method, MethodDescriptor descriptor) {
        if (type.getMethod(descriptor) != null) {
            throw new IllegalStateException(method.getReference() + " has a twin for doubles; keep only that one");
        }
        MethodHolder wide = new MethodHolder(descriptor);
        wide.setLevel(method.getLevel());
        wide.getModifiers().addAll(method.getModifiers());
        method.getAnnotations().all().forEach(wide.getAnnotations()::add);
        Program program = method.getProgram();
        method.setProgram(null);
        wide.setProgram(program);
        type.removeMethod(method);
        type.addMethod(wide);
    }

    private void widen(Instruction instruction) {
        if (instruction instanceof FloatConstantInstruction constant) {
            DoubleConstantInstruction wide = new DoubleConstantInstruction();
            wide.setConstant(constant.getConstant());
            wide.setReceiver(constant.getReceiver());
            constant.replace(wide);
        } else if (instruction instanceof BinaryInstruction binary && binary.getOperandType() == FLOAT) {
            BinaryInstruction wide = new BinaryInstruction(binary.getOperation(), DOUBLE);
            wide.setFirstOperand(binary.getFirstOperand());
            wide.setSecondOperand(binary.getSecondOperand());
            wide.setReceiver(binary.getReceiver());
            binary.replace(wide);
        } else if (instruction instanceof NegateInstruction negate && negate.getOperandType() == FLOAT) {
            NegateInstruction wide = new NegateInstruction(DOUBLE);
            wide.setOperand(negate.getOperand());
            wide.setReceiver(negate.getReceiver());
            negate.replace(wide);
        } else if (instruction instanceof CastNumberInstruction cast) {
            cast.replace(
                    cast(wide(cast.getSourceType()), wide(cast.getTargetType()), cast.getValue(), cast.getReceiver()));
        } else if (instruction instanceof GetFieldInstruction get) {
            get.setFieldType(wide(get.getFieldType()));
        } else if (instruction instanceof PutFieldInstruction put) {
            put.setFieldType(wide(put.getFieldType()));
        } else if (instruction instanceof GetElementInstruction get && get.getType() == ArrayElementType.FLOAT) {
            get.setReceiver(convertAfter(get, FLOAT, DOUBLE, get.getReceiver()));
        } else if (instruction instanceof PutElementInstruction put && put.getType() == ArrayElementType.FLOAT) {
            put.setValue(narrowBefore(put, put.getValue()));
        } else if (instruction instanceof InvokeInstruction call) {
            widenCall(call);
        }
    }

    private void widenCall(InvokeInstruction call) {
        MethodReference method = call.getMethod();
        String owner = method.getClassName();
        MethodDescriptor wide = wide(method.getDescriptor());
        if (wide.equals(method.getDescriptor())) return;
        if (HostMath.isMath(owner) && method.getName().equals("round")) {
            call.setMethod(new MethodReference(Math.class, "round", double.class, long.class));
            if (call.getReceiver() != null) {
                call.setReceiver(
                        convertAfter(call, NumericOperandType.LONG, NumericOperandType.INT, call.getReceiver()));
            }
        } else if (ArithmeticPlugin.isOurs(owner) || (HostMath.isMath(owner) && TWINS.contains(method.getName()))) {
            call.setMethod(new MethodReference(owner, wide));
        } else {
            Variable[] arguments = call.getArguments().toArray(Variable[]::new);
            for (int i = 0; i < arguments.length; i++) {
                if (method.parameterType(i) != ValueType.FLOAT) continue;
                arguments[i] = narrowBefore(
                        call, javaScript ? Instructions.callBefore(call, ROUND, arguments[i]) : arguments[i]);
            }
            call.setArguments(arguments);
            if (method.getReturnType() == ValueType.FLOAT && call.getReceiver() != null) {
                call.setReceiver(convertAfter(call, FLOAT, DOUBLE, call.getReceiver()));
            }
        }
    }

    private static Variable narrowBefore(Instruction user, Variable value) {
        Variable narrow = user.getProgram().createVariable();
        user.insertPrevious(cast(DOUBLE, FLOAT, value, narrow));
        return narrow;
    }

    /** Returns the variable that the instruction must write instead of {@code receiver}. */
    private static Variable convertAfter(
            Instruction source, NumericOperandType from, NumericOperandType to, Variable receiver) {
        Variable raw = source.getProgram().createVariable();
        source.insertNext(cast(from, to, raw, receiver));
        return raw;
    }

    private static Instruction cast(NumericOperandType from, NumericOperandType to, Variable value, Variable receiver) {
        if (from == to) {
            AssignInstruction copy = new AssignInstruction();
            copy.setAssignee(value);
            copy.setReceiver(receiver);
            return copy;
        }
        CastNumberInstruction cast = new CastNumberInstruction(from, to);
        cast.setValue(value);
        cast.setReceiver(receiver);
        return cast;
    }

    private static MethodDescriptor wide(MethodDescriptor method) {
        return new MethodDescriptor(
                method.getName(),
                Arrays.stream(method.getSignature()).map(WideFloats::wide).toArray(ValueType[]::new));
    }

    private static ValueType wide(ValueType type) {
        return type == ValueType.FLOAT ? ValueType.DOUBLE : type;
    }

    private static NumericOperandType wide(NumericOperandType type) {
        return type == FLOAT ? DOUBLE : type;
    }
}
