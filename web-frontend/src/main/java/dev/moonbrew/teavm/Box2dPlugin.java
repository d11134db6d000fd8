package dev.moonbrew.teavm;

import dev.moonbrew.engine.physics.LeanSolver;
import dev.moonbrew.engine.physics.Scratch;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.FieldHolder;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NullConstantInstruction;
import org.teavm.model.instructions.PutFieldInstruction;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Runs inside TeaVM, for both targets. It takes from JBox2D the work that changes no result. */
public final class Box2dPlugin implements TeaVMPlugin {
    private static final String ASSERTIONS_OFF = "$assertionsDisabled";
    private static final String SOLVER = "org.jbox2d.dynamics.contacts.ContactSolver";
    private static final String LEAN_SOLVER = LeanSolver.class.getName();
    private static final String SOLVER_OWNER = "Island";

    /** It fills the table of sines, which is switched off. */
    private static final String SINES = "MathUtils.<clinit>";

    /** Static switches that inner loops read, with the values that they always have in a game. */
    private static final Map<String, Integer> SWITCHES =
            Map.of(ASSERTIONS_OFF, 1, "FAST_ABS", 1, "SINCOS_LUT_ENABLED", 0);

    /** The profiler's clock, read some ten times for each island, and the impulses for a callback that is empty. */
    private static final Set<String> UNUSED = Set.of("Timer.reset", "Timer.getMilliseconds", "Island.report");

    /** The fields that {@link Scratch} fills. */
    private static final Set<String> SCRATCH =
            Set.of("Contact.oldManifold", "Fixture.pool1", "Fixture.pool2", "Fixture.displacement", "Body.pxf");

    private final ExpectedNames names = new ExpectedNames(Box2dPlugin.class);
    private final Set<String> unused;

    public Box2dPlugin() {
        this(UNUSED);
    }

    Box2dPlugin(Set<String> unused) {
        this.unused = unused;
    }

    @Override
    public void install(TeaVMHost host) {
        if (!ExpectedNames.leavesOutPhysics(host)) {
            names.expect(List.of(SOLVER, SOLVER_OWNER, SINES));
            names.expect(SWITCHES.keySet());
            names.expect(unused);
            names.expect(SCRATCH);
        }
        host.add(names);
        host.add(this::transform);
    }

    private void transform(ClassHolder type, ClassHolderTransformerContext context) {
        if (!type.getName().startsWith("org.jbox2d.")) {
            return;
        }
        String name = type.getName().substring(type.getName().lastIndexOf('.') + 1);
        for (MethodHolder method : List.copyOf(type.getMethods())) {
            String methodName = name + "." + method.getName();
            if (unused.contains(methodName)) {
                names.met(methodName);
                empty(method, context);
            } else if (methodName.equals(SINES)
                    || (method.getName().equals("<clinit>") && setsOnlyAssertions(method))) {
                // Every call into a class that has an initializer checks that it has run.
                names.met(methodName);
                type.removeMethod(method);
            } else {
                for (Instruction instruction : Instructions.of(method)) {
                    foldSwitch(instruction);
                    if (instruction instanceof PutFieldInstruction put
                            && SCRATCH.contains(name + "." + put.getField().getFieldName())) {
                        names.met(name + "." + put.getField().getFieldName());
                        shareScratch(put);
                    }
                    if (name.equals(SOLVER_OWNER)) {
                        names.met(SOLVER_OWNER);
                        swapSolver(instruction);
                    }
                }
            }
        }
        for (FieldHolder field : type.getFields()) {
            if (field.getType().isObject(SOLVER)) {
                field.setType(ValueType.object(LEAN_SOLVER));
            }
        }
    }

    private static void empty(MethodHolder method, ClassHolderTransformerContext context) {
        ProgramEmitter body = ProgramEmitter.create(method, context.getHierarchy());
        if (method.getResultType() == ValueType.VOID) {
            body.exit();
        } else {
            body.constant(0f).returnValue();
        }
    }

    private static boolean setsOnlyAssertions(MethodHolder initializer) {
        return Instructions.of(initializer).stream()
                .allMatch(instruction -> !(instruction instanceof PutFieldInstruction put)
                        || put.getField().getFieldName().equals(ASSERTIONS_OFF));
    }

    private void foldSwitch(Instruction instruction) {
        if (instruction instanceof GetFieldInstruction get) {
            Integer value = SWITCHES.get(get.getField().getFieldName());
            if (value != null) {
                names.met(get.getField().getFieldName());
                IntegerConstantInstruction constant = new IntegerConstantInstruction();
                constant.setConstant(value);
                constant.setReceiver(get.getReceiver());
                get.replace(constant);
            }
        }
    }

    private static void shareScratch(PutFieldInstruction put) {
        InvokeInstruction shared = new InvokeInstruction();
        shared.setType(InvocationType.SPECIAL);
        shared.setMethod(
                new MethodReference(Scratch.class.getName(), put.getField().getFieldName(), put.getFieldType()));
        shared.setReceiver(put.getProgram().createVariable());
        put.insertPrevious(shared);
        put.setValue(shared.getReceiver());
    }

    private void swapSolver(Instruction instruction) {
        if (instruction instanceof ConstructInstruction construct
                && construct.getType().equals(SOLVER)) {
            names.met(SOLVER);
            construct.setType(LEAN_SOLVER);
        } else if (instruction instanceof InvokeInstruction call
                && call.getMethod().getClassName().equals(SOLVER)) {
            call.setMethod(new MethodReference(LEAN_SOLVER, call.getMethod().getDescriptor()));
        } else if (instruction instanceof PutFieldInstruction put
                && put.getFieldType().isObject(SOLVER)) {
            put.setFieldType(ValueType.object(LEAN_SOLVER));
        } else if (instruction instanceof GetFieldInstruction get
                && get.getFieldType().isObject(SOLVER)) {
            get.setFieldType(ValueType.object(LEAN_SOLVER));
        } else if (instruction instanceof GetFieldInstruction get
                && get.getField().getClassName().equals(SOLVER)) {
            // Only Island.report is given a field of the solver.
            NullConstantInstruction nothing = new NullConstantInstruction();
            nothing.setReceiver(get.getReceiver());
            get.replace(nothing);
        }
    }
}
