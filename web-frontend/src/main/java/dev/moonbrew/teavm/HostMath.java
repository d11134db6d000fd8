package dev.moonbrew.teavm;

import dev.moonbrew.engine.math.Elementary;
import java.util.Set;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.dependency.MethodDependency;
import org.teavm.model.CallLocation;
import org.teavm.model.ClassHolder;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReference;
import org.teavm.model.instructions.InvokeInstruction;

/**
 * Fails the build if anything in it, even Java's library, reaches a function that is each browser's own. Under TeaVM
 * those of {@code StrictMath} are the browser's too.
 */
final class HostMath extends AbstractDependencyListener {
    private static final Set<String> INEXACT = Set.of(
            "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "exp", "expm1", "log",
            "log10", "log1p", "pow", "cbrt", "hypot");

    static boolean isMath(String className) {
        return className.equals("java.lang.Math") || className.equals("java.lang.StrictMath");
    }

    /** A library's calls go to {@link Elementary}. Our own source must name it, so that the JVM's tests run it too. */
    static void redirect(ClassHolder caller, Instruction instruction) {
        if (!caller.getName().startsWith("dev.moonbrew.")
                && instruction instanceof InvokeInstruction call
                && isInexact(call.getMethod())) {
            call.setMethod(new MethodReference(
                    Elementary.class.getName(), call.getMethod().getDescriptor()));
        }
    }

    private static boolean isInexact(MethodReference method) {
        return isMath(method.getClassName()) && INEXACT.contains(method.getName());
    }

    @Override
    public void methodReached(DependencyAgent agent, MethodDependency reached) {
        MethodReference method = reached.getReference();
        if (isInexact(method)) {
            agent.getDiagnostics()
                    .error(
                            new CallLocation(method),
                            "ArithmeticPlugin found no exact Math." + method.getName()
                                    + "; it differs between browsers, so use Elementary");
        }
    }
}
