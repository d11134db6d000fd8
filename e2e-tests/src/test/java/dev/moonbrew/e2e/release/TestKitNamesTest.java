package dev.moonbrew.e2e.release;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.host.Replay;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A user's tests that compiled against the released kit still compile. */
class TestKitNamesTest {
    /** Classes of other modules that the kit takes and gives, and that its users therefore import. */
    private static final List<Class<?>> BORROWED =
            List.of(Json.class, Json.Kind.class, GameFolder.class, MemoryGame.class, Replay.class);

    @Test
    void everyPublicClassAndMemberIsKept() {
        List<String> names = new ArrayList<>();
        for (JavaClass type : new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .importPackages("dev.moonbrew.testkit")) {
            if (isVisible(type.reflect())) addClass(names, type.reflect());
        }
        BORROWED.forEach(type -> addClass(names, type));

        Release.assertKept("test-kit", names);
    }

    private static boolean isVisible(Class<?> type) {
        return type == null || Modifier.isPublic(type.getModifiers()) && isVisible(type.getEnclosingClass());
    }

    private static void addClass(List<String> names, Class<?> type) {
        String name = type.getName();
        names.add(name);
        if (AutoCloseable.class.isAssignableFrom(type)) names.add(name + " is AutoCloseable");
        for (Field field : type.getFields())
            names.add(name + "." + field.getName() + ": " + brief(field.getGenericType()));
        for (Executable constructor : type.getConstructors()) names.add(name + parameters(constructor));
        for (Method method : type.getMethods()) {
            if (method.isSynthetic() || !method.getDeclaringClass().getName().startsWith("dev.moonbrew.")) continue;
            names.add(name + "." + method.getName() + parameters(method) + ": " + brief(method.getGenericReturnType())
                    + (Modifier.isStatic(method.getModifiers()) ? ", static" : ""));
        }
    }

    private static String parameters(Executable executable) {
        return Stream.of(executable.getGenericParameterTypes())
                .map(TestKitNamesTest::brief)
                .collect(Collectors.joining(", ", "(", executable.isVarArgs() ? "...)" : ")"));
    }

    /** Without packages, which the classes' own lines hold. */
    private static String brief(Type type) {
        return type.getTypeName().replaceAll("\\b([a-z]\\w*\\.)+", "");
    }
}
