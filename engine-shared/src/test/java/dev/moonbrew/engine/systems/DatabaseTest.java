package dev.moonbrew.engine.systems;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.engine.Bench;
import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.scene.Spawner;
import dev.moonbrew.engine.world.Entity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DatabaseTest {
    private static final List<String> NAMES = List.of("A", "B", "Transform");

    private final Bench bench = new Bench().start();
    private final Game game = bench.game;
    private final Database db = Database.of(game);

    @Test
    void queriesEqualANaiveModelUnderRandomEdits() {
        Random random = new Random(6);
        Map<Entity, Map<String, Object>> model = new LinkedHashMap<>();
        for (int edit = 0; edit < 20_000; edit++) {
            Entity entity = model.isEmpty() ? null : new ArrayList<>(model.keySet()).get(random.nextInt(model.size()));
            String name = NAMES.get(random.nextInt(3));
            switch (entity == null ? 0 : random.nextInt(model.size() > 30 ? 1 : 0, 8)) {
                case 0 ->
                    model.put(
                            random.nextBoolean()
                                    ? db.create()
                                    : Spawner.of(game).spawnBare("a"),
                            new HashMap<>());
                case 1, 2, 3 -> {
                    db.set(entity, name, edit);
                    model.get(entity).put(name, edit);
                }
                case 4 -> {
                    db.set(entity, name, null);
                    model.get(entity).remove(name);
                }
                case 5 -> toggleTransform(entity);
                case 6 -> bench.tick(1);
                default -> {
                    if (random.nextBoolean()) {
                        db.destroy(entity);
                        model.remove(entity);
                    }
                }
            }
            List<String> names = random.ints(1 + random.nextInt(3), 0, 3)
                    .mapToObj(NAMES::get)
                    .toList();
            List<List<Object>> expected = new ArrayList<>();
            model.forEach((each, data) -> {
                List<Object> row = new ArrayList<>(List.of(each));
                names.forEach(wanted -> row.add(data.getOrDefault(wanted, Components.named(each, wanted))));
                if (!row.contains(null)) expected.add(row);
            });
            Matches matches = db.query(names);
            assertEquals(expected, living(rows(matches)), "after edit " + edit);
            if (matches.mirror == null) matches.mirror = new Shadow(matches, new ArrayList<>(rows(matches)));
            assertEquals(expected, living(((Shadow) matches.mirror).rows), "the mirror after edit " + edit);
        }
    }

    @Test
    void aQueryMakesNoUuidsAndIsFoundAgainOnlyAfterAChange() {
        Entity actor = Spawner.of(game).spawnBare("a");
        toggleTransform(actor);
        Matches matches = db.query(List.of("Transform"));
        db.set(db.create(), "Other", 1);
        assertSame(matches, db.query(List.of("Transform")));
        assertSame(actor, matches.entity(0));
        assertNull(actor.uuid);
    }

    @Test
    void uuidsAreWellFormedDistinctAndTheSameInEveryRun() {
        Set<String> seen = new HashSet<>();
        Database other = Database.of(new Bench().start().game);
        for (int i = 0; i < 20_000; i++) {
            String uuid = db.uuid(db.create());
            assertTrue(
                    uuid.matches("[\\da-f]{8}-[\\da-f]{4}-4[\\da-f]{3}-[89ab][\\da-f]{3}-[\\da-f]{12}")
                            && seen.add(uuid),
                    uuid);
            assertEquals(uuid, other.uuid(other.create()));
        }
    }

    @Test
    void aLaterUuidNeverRepeatsOneRestoredFromAnotherRun() {
        Database longer = Database.of(new Bench().start().game);
        for (int i = 0; i < 50; i++) {
            Entity entity = longer.create();
            longer.uuid(entity);
            if (i < 45) longer.destroy(entity);
        }
        db.restore(longer.contents());
        Set<String> restored = db.contents().keySet();
        restored.forEach(uuid -> db.destroy(db.find(uuid)));
        for (int i = 0; i < 100; i++) assertFalse(restored.contains(db.uuid(db.create())));
    }

    @Test
    void anActorOfAnotherRunGetsItsDataBackAndNeverThatOfADataOnlyEntity() {
        db.set(Spawner.of(game).spawnBare("hero"), "Gold", 7);
        db.set(db.create(), "Gold", 1);
        Game next = new Bench().start().game;
        Entity hero = Spawner.of(next).spawnBare("hero");
        Entity second = Spawner.of(next).spawnBare("second");
        Database.of(next).restore(db.contents());
        assertEquals(7, Database.of(next).get(hero, "Gold"));
        assertNull(Database.of(next).get(second, "Gold"));
        assertNotEquals(0, Database.of(next).contents().size());
        assertEquals(db.contents(), Database.of(next).contents());
    }

    /** Knows only what it is told, as a script's rows do. */
    private record Shadow(Matches matches, List<List<Object>> rows) implements Matches.Mirror {
        @Override
        public void changed(int index) {
            List<Object> row = new ArrayList<>(List.of(matches.entity(index)));
            for (int i = 0; i < matches.width(); i++) row.add(matches.value(matches.entity(index), i));
            if (index == rows.size()) rows.add(row);
            else rows.set(index, row);
        }

        @Override
        public Matches.Mirror follow(Matches next) {
            return new Shadow(next, new ArrayList<>(Collections.nCopies(next.size(), null)));
        }

        @Override
        public void handOn(Matches.Mirror next, int from, int to, int count) {
            for (int i = 0; i < count; i++) ((Shadow) next).rows.set(to + i, rows.get(from + i));
        }

        @Override
        public void retired() {}
    }

    private void toggleTransform(Entity entity) {
        if (Components.named(entity, "Transform") != null) {
            game.lifecycle.remove(Components.named(entity, "Transform"));
        } else if (!entity.dataOnly()) {
            game.lifecycle.add(game.types.require("Transform", game.log).create(entity, "t"));
        }
    }

    /** Leaves out the rows of the dead, which must have no value left. */
    private static List<List<Object>> living(List<List<Object>> rows) {
        return rows.stream()
                .filter(row -> ((Entity) row.get(0)).alive() || row.get(1) != null)
                .toList();
    }

    private static List<List<Object>> rows(Matches matches) {
        return IntStream.range(0, matches.size())
                .mapToObj(matches::entity)
                .map(entity -> {
                    List<Object> row = new ArrayList<>(List.of(entity));
                    for (int column = 0; column < matches.width(); column++) row.add(matches.value(entity, column));
                    return row;
                })
                .toList();
    }
}
