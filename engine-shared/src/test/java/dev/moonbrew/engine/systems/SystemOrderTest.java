package dev.moonbrew.engine.systems;

import static dev.moonbrew.engine.Bench.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.engine.base.GameError;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SystemOrderTest {
    private final Map<String, List<SystemSpec>> units = new LinkedHashMap<>();

    @Test
    void afterMayNameASystemOrAUnit() {
        units.put("draw", List.of(system("sprites", "physics"), system("first")));
        units.put("physics", List.of(system("collide", "move"), system("move")));
        assertEquals(List.of("first", "move", "collide", "sprites"), order());
    }

    @Test
    void aNameOfBothMeansTheUnitExceptWithinIt() {
        units.put("a", List.of(system("late", "move")));
        units.put("move", List.of(system("clamp", "move"), system("move"), system("wrap", "clamp")));
        assertEquals(List.of("move", "clamp", "wrap", "late"), order());
    }

    @Test
    void unknownAndRepeatedNamesAreRefused() {
        units.put("u", List.of(system("move"), system("draw", "mvoe")));
        assertRefused(
                "system 'draw' runs after 'mvoe', which is not among the systems and units: move, draw, u",
                this::order);
        units.put("u", List.of(system("move"), system("move")));
        assertRefused("two systems named 'move'", this::order);
    }

    @Test
    void anyGraphGivesAValidOrderOrNamesOneOfItsCycles() {
        int cycles = 0;
        for (int seed = 0; seed < 2000; seed++) {
            Random random = new Random(seed);
            int count = 1 + random.nextInt(9);
            Map<String, List<String>> after = new LinkedHashMap<>();
            for (int i = 0; i < count; i++) {
                after.put(
                        "s" + i,
                        random.ints(random.nextInt(5) / 2, 0, count)
                                .mapToObj(other -> "s" + other)
                                .toList());
            }
            units.put(
                    "unit",
                    after.keySet().stream()
                            .map(name -> system(name, after.get(name).toArray(String[]::new)))
                            .toList());
            try {
                assertEachIsTheFirstFreeOne(after, order());
            } catch (GameError refusal) {
                cycles++;
                String[] cycle = refusal.getMessage().split(": ")[1].split(" after ");
                assertTrue(cycle.length > 1 && cycle[0].equals(cycle[cycle.length - 1]), refusal.getMessage());
                for (int i = 1; i < cycle.length; i++)
                    assertTrue(after.get(cycle[i - 1]).contains(cycle[i]), refusal.getMessage());
            }
        }
        assertTrue(cycles > 200 && cycles < 1800, cycles + " cycles");
    }

    private static void assertEachIsTheFirstFreeOne(Map<String, List<String>> after, List<String> order) {
        List<String> done = new ArrayList<>();
        for (int i = 0; i < after.size(); i++) {
            done.add(after.keySet().stream()
                    .filter(name -> !done.contains(name) && done.containsAll(after.get(name)))
                    .findFirst()
                    .orElseThrow());
        }
        assertEquals(done, order);
    }

    private List<String> order() {
        return SystemOrder.of(units).stream().map(SystemSpec::name).toList();
    }

    private static SystemSpec system(String name, String... after) {
        return new SystemSpec(name, List.of(after), "", false, params -> {});
    }
}
