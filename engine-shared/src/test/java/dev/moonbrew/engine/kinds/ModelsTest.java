package dev.moonbrew.engine.kinds;

import static dev.moonbrew.engine.kinds.KindBench.CAMERA;
import static dev.moonbrew.engine.kinds.KindBench.floats;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.engine.Bench;
import dev.moonbrew.engine.draw.Mesh;
import dev.moonbrew.engine.draw.MeshList;
import dev.moonbrew.engine.draw.Stage;
import dev.moonbrew.engine.files.ValueReaders;
import dev.moonbrew.engine.mesh.model.Model;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelsTest {
    private final KindBench world = new KindBench();

    /** A closed shape's volume is positive only if all its faces look outward. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'shape':'box','size':[2,4,6] | [-1,-2,-3,1,2,3] | 48
            'shape':'box','size':[2,4,6],'flip_normals':true | [-1,-2,-3,1,2,3] | -48
            'shape':'box','size':[2,4,6],'scale':[-2,1,1],'rotation_deg':[0,90,0],'position':[10,0,0] | [7,-2,-2,13,2,2] | 96
            'shape':'plane','size':[2,6],'position':[0,1,0] | [-1,1,-3,1,1,3] | 4
            'shape':'cylinder','radius':1,'height':3,'segments':4 | [-1,-1.5,-1,1,1.5,1] | 6
            'shape':'cylinder','radius':2,'height':1,'segments':3 | [-1.732,-0.5,-1,1.732,0.5,2] | 5.196
            'shape':'sphere','radius':1,'segments':4,'rings':2 | [-1,-1,-1,1,1,1] | 1.333
            'shape':'extrude','profile':[[0,0],[2,0],[2,2],[1,1],[0,2]],'depth':2 | [0,0,-1,2,2,1] | 6
            'shape':'extrude','profile':[[0,2],[1,1],[2,2],[2,0],[1,0],[0,0]],'depth':2 | [0,0,-1,2,2,1] | 6
            'shape':'lathe','profile':[[0,0],[1,0],[0,3]],'segments':4 | [-1,0,-1,1,3,1] | 2
            'shape':'lathe','profile':[[1,0],[1,1],[2,1],[2,0],[1,0]],'segments':4 | [-2,0,-2,2,1,2] | 6
            """)
    void shapesHaveTheirBoundsAndFaceOut(String part, String bounds, double volume) {
        Model model = model("'parts':[{" + part + "}]");
        assertArrayEquals(ValueReaders.vector(Bench.json(bounds), 6), model.bounds, 1e-3f);
        assertEquals(volume, volume(model.mesh(0, 0)), 1e-3);
    }

    /** The vertex at a point, whose normal leans that way, has these texture coordinates. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'shape':'box','size':[2,4,6] | [-1,2,3, 0,0,1, 0,0]
            'shape':'box','size':[2,4,6] | [-1,-2,-3, 0,0,-1, 2,4]
            'shape':'box','size':[2,4,6] | [1,2,-3, 1,0,0, 6,0]
            'shape':'box','size':[2,4,6] | [-1,2,3, -1,0,0, 6,0]
            'shape':'box','size':[2,4,6] | [1,2,3, 0,1,0, 2,6]
            'shape':'box','size':[2,4,6] | [1,-2,-3, 0,-1,0, 2,6]
            'shape':'box','size':[1,1,1],'scale':[4,2,2],'rotation_deg':[0,0,90] | [1,2,1, 0,0,1, 4,2]
            'shape':'box','size':[2,4,1],'uv':'planar' | [1,-2,-0.5, 0,0,-1, 2,4]
            'shape':'plane','size':[2,6] | [1,0,3, 0,1,0, 2,6]
            'shape':'cylinder','radius':2,'height':2 | [0,-1,2, 0,0,1, 6.283,2]
            'shape':'cylinder','radius':2,'height':2 | [0,1,-2, 0,0,-1, 12.566,0]
            'shape':'cylinder','radius':2,'height':2 | [0,1,-2, 0,0,-1, 0,0]
            'shape':'cylinder','radius':2,'height':2 | [0,1,2, 0,1,0, 2,4]
            'shape':'sphere','radius':2 | [2,0,0, 1,0,0, 9.425,3.142]
            """)
    void verticesHaveNormalsAndCoordinatesInMetres(String part, String vertex) {
        float[] wanted = ValueReaders.vector(Bench.json(vertex), Mesh.STRIDE);
        float[] all = model("'parts':[{" + part + "}]").mesh(0, 0).vertices;
        boolean found = false;
        for (int at = 0; at < all.length; at += Mesh.STRIDE) {
            boolean same = true;
            for (int i = 0; i < Mesh.STRIDE; i++) {
                same &= Math.abs(all[at + i] - wanted[i]) < 2e-3;
            }
            found |= same;
        }
        assertTrue(found, Arrays.toString(all));
    }

    @Test
    void aMirrorReflectsAFinishedPartBeforeThePivotMoves() {
        String parts =
                "'parts':[{'shape':'box','size':[1,2,1],'position':[3,5,1],'material':'m'},{'shape':'mirror','axis':'x','of':0}]";
        Model model = model(parts + ",'pivot':'bottom-center'");
        assertArrayEquals(floats(-3.5, 0, -0.5, 3.5, 2, 0.5), model.bounds);
        assertEquals(2, volume(model.mesh(1, 0)), 1e-4);
        assertEquals("m", model.materialOf(1));
        assertArrayEquals(floats(-3.5, -1, -0.5, 3.5, 1, 0.5), model(parts + ",'pivot':'center'").bounds);
    }

    @Test
    void theSmoothingAngleAndTheLevelOfDetailSetTheVertices() {
        String tube = "'parts':[{'shape':'lathe','profile':[[1,0],[1,1]]}]";
        assertEquals(34, model(tube).mesh(0, 0).vertexCount());
        assertEquals(64, model(tube + ",'smooth_angle_deg':10").mesh(0, 0).vertexCount());
        assertEquals(4 * 6, model(tube).mesh(0, 2).indices.length);
    }

    @Test
    void repeatedModelsFormBatchesAndWhatIsOutOfSightIsLeftOut() {
        List<String> entities = new ArrayList<>();
        for (int i = 0; i < 20; i++) {
            entities.add("{'name':'e" + i + "','kind':'static','model':'quad','material':'m" + i % 2 + "','position':["
                    + i + ",0,0]}");
        }
        entities.add("{'name':'behind','kind':'static','model':'quad','position':[0,0,12]}");
        world.file("assets/scenes/main.vscene", "{" + CAMERA + ",'entities':[" + String.join(",", entities) + "]}");
        MeshList meshes = Stage.of(world.start(false).bench.game).frame().meshes;
        assertEquals(
                List.of(5, 4), meshes.batches.stream().map(batch -> batch.count).toList());
    }

    @Test
    void modelsBlendBetweenTicksInAGameThatInterpolates() {
        world.file("game.config", "{'script':'main.lua','initial_scene':'main','y_axis':'up'}")
                .file(
                        "assets/scenes/main.vscene",
                        "{" + CAMERA + ",'entities':[{'name':'e','kind':'mob','model':'quad'}]}");
        world.onUpdate = figure -> figure.move(0, 2);
        Stage.of(world.start(false).bench.game).frame(0);
        assertEquals(0.5, Stage.of(world.bench.tick(1).game).frame(0.25).meshes.instances[3]);
    }

    private static double volume(Mesh mesh) {
        double sum = 0;
        float[] v = mesh.vertices;
        for (int i = 0; i < mesh.indices.length; i += 3) {
            for (int axis = 0; axis < 3; axis++) {
                int b = mesh.indices[i + 1] * Mesh.STRIDE;
                int c = mesh.indices[i + 2] * Mesh.STRIDE;
                sum += v[mesh.indices[i] * Mesh.STRIDE + axis]
                        * (v[b + (axis + 1) % 3] * v[c + (axis + 2) % 3]
                                - v[b + (axis + 2) % 3] * v[c + (axis + 1) % 3]);
            }
        }
        return sum / 6;
    }

    private Model model(String members) {
        return world.file("assets/models/m.vmodel", "{" + members + "}")
                .open()
                .library
                .model("m");
    }
}
