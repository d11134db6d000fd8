package dev.moonbrew.e2e;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.moonbrew.testkit.NoPage;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each module uses only what the table in docs/contributing.md allows it. */
@NoPage
class ModulesTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .importPackages(Stream.of("engine", "lua", "webgl", "web", "importers", "host", "testkit", "cli")
                    .map(name -> "dev.moonbrew." + name)
                    .toList());

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            engine  |                     | org.jbox2d
            lua     | engine              | org.teavm.jso org.teavm.interop org.jbox2d.common
            webgl   | engine              | org.teavm.jso org.teavm.interop
            web     | engine lua webgl    | org.teavm.jso
            importers | engine            | javax.xml javax.imageio io.airlift.compress org.brotli.dec
            host    | engine importers    | com.sun.net.httpserver
            testkit | engine host         | com.microsoft.playwright org.junit javax.imageio com.sun.net.httpserver
            cli     | engine host testkit | com.microsoft.playwright org.junit picocli io.modelcontextprotocol reactor.core
            """)
    void aModuleUsesOnlyWhatItMay(String module, String modules, String libraries) {
        Stream<String> ours = Stream.of((modules == null ? module : module + " " + modules).split(" "))
                .map(name -> "dev.moonbrew." + name);
        String[] allowed = Stream.concat(ours, Stream.of((libraries + " java org.jspecify").split(" ")))
                .map(name -> name + "..")
                .toArray(String[]::new);

        classes()
                .that()
                .resideInAPackage("dev.moonbrew." + module + "..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed)
                .check(SOURCE);
    }
}
