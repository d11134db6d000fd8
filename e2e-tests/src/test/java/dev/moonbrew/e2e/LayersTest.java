package dev.moonbrew.e2e;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.moonbrew.engine.session.GameFactory;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The layers that docs/architecture.md draws. */
class LayersTest {
    private static final String ENGINE = "dev.moonbrew.engine";
    private static final String BRIDGE = "dev.moonbrew.lua";
    private static final String[] FEATURES = {
        "sprite", "tilemap", "particle", "physics", "boxes", "mesh", "systems", "looper", "time", "ui", "light"
    };

    /** From the ground up. "" is the package of {@code Game}. */
    private static final List<List<String>> ENGINE_LAYERS = List.of(
            List.of("base", "math", "json", "log", "files", "state", "world"),
            List.of("", "component", "event"),
            List.of("input", "asset", "audio", "save", "scene", "draw", "grid", "trace", "clip"),
            List.of(FEATURES),
            List.of("kinds", "format", "session", "protocol", "replay", "inspect", "timeline"));

    private static final List<List<String>> BRIDGE_LAYERS = Stream.of(
                    "compiler", "vm", "bind", "script", "glm reload", "api")
            .map(names -> List.of(names.split(" ")))
            .toList();

    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages(ENGINE, BRIDGE);

    /** The name below the module's own package, to that depth. */
    private static String partOf(JavaClass type, String module, int depth) {
        String[] names = type.getPackageName().substring(module.length()).split("\\.");
        return String.join(".", Arrays.copyOfRange(names, 1, Math.min(names.length, depth + 1)));
    }

    private static int layerOf(JavaClass type, String module, List<List<String>> layers) {
        for (int layer = 0; layer < layers.size(); layer++) {
            if (layers.get(layer).contains(partOf(type, module, 1))) {
                return layer;
            }
        }
        throw new AssertionError(type.getPackageName() + " is in no layer");
    }

    private static boolean isIn(JavaClass type, String module) {
        return (type.getPackageName() + ".").startsWith(module + ".");
    }

    private static void assertNoUse(String from, String to, BiPredicate<JavaClass, JavaClass> forbidden) {
        List<Dependency> uses = SOURCE.stream()
                .filter(type -> isIn(type, from))
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(use -> isIn(use.getTargetClass(), to))
                .toList();
        assertFalse(uses.isEmpty());
        assertEquals(
                List.of(),
                uses.stream()
                        .filter(use -> forbidden.test(use.getOriginClass(), use.getTargetClass()))
                        .map(Dependency::getDescription)
                        .toList());
    }

    private static boolean isFeature(JavaClass type) {
        return List.of(FEATURES).contains(partOf(type, ENGINE, 1));
    }

    @Test
    void noPackageUsesALayerAboveItsOwn() {
        assertNoUse(
                ENGINE,
                ENGINE,
                (from, to) -> layerOf(from, ENGINE, ENGINE_LAYERS) < layerOf(to, ENGINE, ENGINE_LAYERS));
        assertNoUse(
                BRIDGE,
                BRIDGE,
                (from, to) -> layerOf(from, BRIDGE, BRIDGE_LAYERS) < layerOf(to, BRIDGE, BRIDGE_LAYERS));
    }

    @Test
    void noPackageIsInACircle() {
        slices().matching("dev.moonbrew.(**)").should().beFreeOfCycles().check(SOURCE);
    }

    @Test
    void noFeatureUsesAnother() {
        assertNoUse(
                ENGINE,
                ENGINE,
                (from, to) -> isFeature(from)
                        && isFeature(to)
                        && !partOf(from, ENGINE, 1).equals(partOf(to, ENGINE, 1)));
        assertNoUse(
                BRIDGE + ".api",
                BRIDGE + ".api",
                (from, to) -> !partOf(from, BRIDGE, 2).equals(partOf(to, BRIDGE, 2)));
    }

    @Test
    void theBridgeReachesAFeatureOnlyThroughItsOwnBindingsOrThoseOfKinds() {
        assertNoUse(
                BRIDGE,
                ENGINE,
                (from, to) -> (isFeature(to) || isIn(to, ENGINE + ".kinds"))
                        && !List.of("api.kinds", "api." + partOf(to, ENGINE, 1)).contains(partOf(from, BRIDGE, 2)));
    }

    @Test
    void eachFeatureIsInTheListThatInstallsThem() {
        Set<String> installed = GameFactory.withAllFeatures().features().stream()
                .map(feature -> feature.getClass().getPackageName().substring(ENGINE.length() + 1))
                .collect(Collectors.toSet());
        assertEquals(Stream.concat(Stream.of(FEATURES), Stream.of("kinds")).collect(Collectors.toSet()), installed);
    }

    @Test
    void aPageInstallsTheSameFeaturesAsTheJvm() {
        JavaClass edition =
                new ClassFileImporter().importPackages("dev.moonbrew.web").get("dev.moonbrew.web.Edition");
        List<String> made = edition.getConstructorCallsFromSelf().stream()
                .sorted(Comparator.comparingInt(call -> call.getLineNumber()))
                .map(call -> call.getTargetOwner().getName())
                .filter(name -> name.endsWith("Feature"))
                .toList();
        assertEquals(
                GameFactory.withAllFeatures().features().stream()
                        .map(feature -> feature.getClass().getName())
                        .toList(),
                made);
    }

    @Test
    void noClassNameStandsTwice() {
        Map<String, Long> counts = new ClassFileImporter()
                        .withImportOption(new ImportOption.DoNotIncludeTests())
                        .importPackages(
                                Stream.of("engine", "lua", "webgl", "web", "importers", "host", "testkit", "cli")
                                        .map(name -> "dev.moonbrew." + name)
                                        .toList())
                        .stream()
                        .filter(type ->
                                type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
                        .collect(Collectors.groupingBy(JavaClass::getSimpleName, Collectors.counting()));
        assertEquals(
                List.of(),
                counts.keySet().stream().filter(name -> counts.get(name) > 1).toList());
    }
}
