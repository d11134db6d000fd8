package dev.moonbrew.engine.state;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.engine.json.Json;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class StateTreeTest {
    private static String digest(Consumer<StateNode> state) {
        StateTree tree = new StateTree();
        state.accept(tree.root);
        tree.finish();
        return tree.digest();
    }

    @Test
    void orderEmptyBranchesAndUsualValuesAddNothing() {
        assertEquals(digest(root -> root.put("a", 1).put("b", "x")), digest(root -> {
            root.at("lights").at("ambient");
            root.put("b", "x")
                    .put("scale", 1, 1)
                    .put("off", false)
                    .putColor("tint", -1)
                    .put("a", 1);
        }));
    }

    @Test
    void theLastBitAndThePlaceOfAValueCount() {
        String digest = digest(root -> root.put("a", 1).put("b", 2));

        assertNotEquals(digest, digest(root -> root.put("a", Math.nextUp(1.0)).put("b", 2)));
        assertNotEquals(digest, digest(root -> root.put("a", 2).put("b", 1)));
    }

    @Test
    void aLongBusyRecordKeepsToItsAllowanceAndStillNamesANumber() {
        StateTree recorded = new StateTree();
        StateTree played = new StateTree();
        LookWriter writer = new LookWriter(200);
        int bytes = 0;
        for (int tick = 1; tick <= 3000; tick++) {
            for (int i = 0; i < 300; i++) {
                recorded.root.at(i).set(tick + i / 7.0);
                played.root.at(i).set(tick == 3000 && i == 250 ? 0.5 : tick + i / 7.0);
            }
            recorded.finish();
            played.finish();
            Json look = writer.write(recorded);
            bytes += look.toString().length();
            assertEquals(
                    tick < 3000 ? null : new Mismatch("/250", Json.of(3000 + 250 / 7.0), Json.of(0.5)),
                    Mismatch.find(played, look));
        }
        assertTrue(bytes < 900_000, bytes + " bytes");
    }
}
