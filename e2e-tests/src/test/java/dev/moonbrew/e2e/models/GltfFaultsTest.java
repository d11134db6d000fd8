package dev.moonbrew.e2e.models;

import static dev.moonbrew.e2e.page.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.engine.files.GameFiles;
import dev.moonbrew.engine.files.ImportProblem;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.testkit.NoPage;
import java.nio.charset.StandardCharsets;
import java.util.Random;
import org.junit.jupiter.api.Test;

@NoPage
class GltfFaultsTest {
    private static String problems(String name, byte[] model) {
        GameFiles files = new GameFiles();
        GameFolder.inMemory()
                .put("models/" + name, model)
                .shipped()
                .forEach(entry -> files.put(entry.path(), entry.read()));
        return ImportProblem.read(files).stream()
                .map(problem -> problem.fault.getMessage())
                .toList()
                .toString();
    }

    private static void assertNamed(String expected, String sound, String damaged) {
        String text = Squares.slider().text(null);
        assertContains(Squares.json(sound), text);
        String told = problems(
                "a.gltf",
                text.replace(Squares.json(sound), Squares.json(damaged)).getBytes(StandardCharsets.UTF_8));
        assertContains("models/a.gltf:", told);
        assertContains(expected, told);
    }

    @Test
    void eachFaultIsNamedWithItsPlace() {
        assertNamed("export the model as glTF 2.0", "'2.0'", "'1.0'");
        assertNamed(
                "KHR_draco_mesh_compression, which Moonbrew lacks; export it without Draco",
                "'asset'",
                "'extensionsRequired':['KHR_draco_mesh_compression'],'asset'");
        assertNamed("nodes[0].mesh is 7, but the file has 1 meshes", "'mesh':0", "'mesh':7");
        assertNamed("its own ancestor", "'mesh':0", "'children':[0]");
        assertNamed("accessors[0] reaches past the end", "'VEC3','count':4", "'VEC3','count':5");
        assertNamed("limit of 2,000,000 vertices", "'VEC3','count':4", "'VEC3','count':2000001");
        assertNamed("has an index past its 3 vertices", "'count':4", "'count':3");
        assertNamed("is outside the game", "data:application", "../../application");
        assertNamed("is missing", "data:application", "application");
        assertNamed("is not base64", "base64,", "base64,!");
        assertNamed("points and lines are not drawn", "'indices'", "'mode':1,'indices'");
        assertNamed("morph targets are not animated", "'translation'", "'weights'");
        assertContains("models/a.glb: this is not a GLB file", problems("a.glb", new byte[0]));
    }

    @Test
    void noChangeOfAByteGetsPastAsACrash() {
        byte[] sound = Squares.slider().bytes();
        assertEquals("[]", problems("a.glb", sound));
        Random random = new Random(1);
        int named = 0;
        for (int at = 0; at < sound.length; at++) {
            byte[] damaged = sound.clone();
            damaged[at] = (byte) (Character.isDigit(sound[at]) ? '0' + random.nextInt(10) : random.nextInt());
            if (problems("a.glb", damaged).contains("models/a.glb")) named++;
        }
        assertTrue(named > sound.length / 2);
    }
}
