package dev.moonbrew.teavm;

import java.util.List;
import org.teavm.backend.javascript.TeaVMJavaScriptHost;
import org.teavm.jso.impl.JSOPlugin;
import org.teavm.model.ClassHolder;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.vm.spi.After;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/**
 * Runs inside TeaVM, and makes both targets compute the same bits in all of our code and JBox2D's. It comes after the
 * plugins that write code, so that it sees theirs too.
 */
@After({JSOPlugin.class, Box2dPlugin.class})
public final class ArithmeticPlugin implements TeaVMPlugin {
    /** How the names of the simulation's classes begin. A library that a tick runs belongs here. */
    private static final List<String> OURS = List.of("dev.moonbrew.", "org.jbox2d.");

    static boolean isOurs(String className) {
        return OURS.stream().anyMatch(className::startsWith);
    }

    @Override
    public void install(TeaVMHost host) {
        TeaVMJavaScriptHost javaScript = host.getExtension(TeaVMJavaScriptHost.class);
        if (javaScript != null) JsArithmetic.install(javaScript);
        host.add(new HostMath());
        host.add((type, context) -> transform(type, javaScript != null));
    }

    private static void transform(ClassHolder type, boolean javaScript) {
        if (!isOurs(type.getName()) || type.getName().equals(JsOperations.class.getName())) return;
        new WideFloats(javaScript).widen(type);
        for (MethodHolder method : type.getMethods()) {
            for (Instruction instruction : Instructions.of(method)) {
                HostMath.redirect(type, instruction);
                if (javaScript) JsArithmetic.mend(instruction);
                else WasmArithmetic.mend(instruction);
            }
        }
    }
}
