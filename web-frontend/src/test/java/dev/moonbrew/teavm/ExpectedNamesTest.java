package dev.moonbrew.teavm;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.moonbrew.engine.math.Elementary;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import org.jbox2d.common.MathUtils;
import org.jbox2d.common.Timer;
import org.junit.jupiter.api.Test;
import org.teavm.backend.javascript.JavaScriptTarget;
import org.teavm.diagnostics.Problem;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.ClasspathClassHolderSource;
import org.teavm.parsing.ClasspathResourceProvider;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMBuilder;
import org.teavm.vm.spi.TeaVMPlugin;

/** Runs TeaVM on small programs, to see which of a plugin's names stop the build. */
class ExpectedNamesTest {

    @Test
    void everyNameOfBox2dPluginIsExpected() {
        assertEquals(
                List.of(
                        "$assertionsDisabled",
                        "Body.pxf",
                        "Contact.oldManifold",
                        "FAST_ABS",
                        "Fixture.displacement",
                        "Fixture.pool1",
                        "Fixture.pool2",
                        "Island",
                        "Island.report",
                        "MathUtils.<clinit>",
                        "SINCOS_LUT_ENABLED",
                        "Timer.getMilliseconds",
                        "Timer.reset",
                        "org.jbox2d.dynamics.contacts.ContactSolver"),
                missing(new Box2dPlugin(), Empty.class, ""));
    }

    @Test
    void aWrongMethodFailsAndARightOneDoesNot() {
        List<String> missing = missing(new Box2dPlugin(Set.of("Timer.reset", "Timer.restart")), Physics.class, "");

        assertEquals(
                List.of("Timer.restart"),
                missing.stream().filter(name -> name.startsWith("Timer")).toList());
    }

    @Test
    void aBuildThatLeavesOutPhysicsExpectsNoneOfItsNames() {
        assertEquals(List.of(), missing(new Box2dPlugin(), Empty.class, "kinds,physics"));
    }

    @Test
    void aCallOfTheHostsInexactMathFails() {
        assertEquals(
                List.of("exact Math.sin"),
                missing(new ArithmeticPlugin(), Waves.class, "").stream()
                        .sorted()
                        .toList());
    }

    /** The names in the errors of a build. The program is too small to need TeaVM's own plugins. */
    private static List<String> missing(TeaVMPlugin plugin, Class<?> main, String without) {
        ClassLoader loader = main.getClassLoader();
        ClasspathResourceProvider resources = new ClasspathResourceProvider(loader);
        TeaVM vm = new TeaVMBuilder(new JavaScriptTarget())
                .setClassLoader(loader)
                .setResourceProvider(resources)
                .setClassSource(new ClasspathClassHolderSource(resources, new ReferenceCache(), loader))
                .build();
        Properties properties = new Properties();
        properties.setProperty("moonbrew.without", without);
        vm.setProperties(properties);
        plugin.install(vm);
        vm.setEntryPoint(main.getName());
        vm.build(name -> new ByteArrayOutputStream(), "out");
        String lead = plugin.getClass().getSimpleName() + " found no ";
        return vm.getProblemProvider().getSevereProblems().stream()
                .map(Problem::getText)
                .filter(text -> text.startsWith(lead))
                .map(text -> text.substring(lead.length(), text.indexOf(';')))
                .toList();
    }

    static final class Empty {
        public static void main(String[] args) {}
    }

    static final class Waves {
        static double value;

        public static void main(String[] args) {
            value = Math.sqrt(Math.sin(value)) + StrictMath.sqrt(value) + Elementary.cos(value) + MathUtils.atan2(1, 2);
        }
    }

    static final class Physics {
        public static void main(String[] args) {
            new Timer().reset();
        }
    }
}
