package dev.moonbrew.engine.component;

import static dev.moonbrew.engine.Bench.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.engine.Bench;
import dev.moonbrew.engine.Spy;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.scene.Spawner;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.engine.world.WorldTransform;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class LifecycleTest {
    private final Bench bench =
            new Bench().file("actor_templates/T.template", "{'name':'t','components':{'k':{'type':'Spy'}}}");

    private static String spy(String name, String... keys) {
        return "{'name':'" + name + "','components':{"
                + String.join(
                        ",",
                        Arrays.stream(keys)
                                .map(key -> "'" + key + "':{'type':'Spy'}")
                                .toList()) + "}}";
    }

    private Component add(Entity entity, String type) {
        Component component = Spawner.of(bench.game).create(entity, bench.game.types.get(type));
        bench.game.lifecycle.add(component);
        return component;
    }

    @Test
    void aWholeSceneWakesThenStartsThenUpdatesInActorAndKeyOrder() {
        bench.scene("{'uid':9,'name':'b','components':{'a':{'type':'Spy','late':1}}}", spy("a", "a", "Z", "2", "10"));
        assertEquals("b.a awake, a.10 awake, a.2 awake, a.Z awake, a.a awake", bench.takeCalls());
        assertEquals(
                "b.a start, a.10 start, a.2 start, a.Z start, a.a start, b.a update, a.10 update, a.2 update, a.Z update, a.a update, b.a late",
                bench.tick(1).takeCalls());
    }

    @Test
    void whatIsMadeInAStartWakesAtOnceAndStartsNextTick() {
        bench.hooks.put("a.k start", spy -> {
            Spawner.of(bench.game).instantiate("T");
            add(spy.entity, "Spy");
        });
        bench.scene(spy("a", "k"), spy("b", "k")).takeCalls();
        assertEquals(
                "a.k start, t.k awake, a.r0 awake, b.k start, a.k update, b.k update",
                bench.tick(1).takeCalls());
        assertEquals(
                "t.k start, a.r0 start, a.k update, a.r0 update, b.k update, t.k update",
                bench.tick(1).takeCalls());
    }

    @Test
    void anActorMadeBetweenTicksUpdatesATickAfterItStarts() {
        Spawner.of(bench.scene().tick(1).game).instantiate("T");
        assertEquals("t.k awake, t.k start", bench.tick(1).takeCalls());
        assertEquals("t.k update", bench.tick(1).takeCalls());
    }

    @Test
    void aDisabledComponentWakesThenWaitsAndStartsOnlyOnce() {
        bench.hooks.put("a.k start", spy -> bench.get("b", Spy.class).setEnabled(true));
        bench.scene(spy("a", "k"), "{'name':'b','components':{'k':{'type':'Spy','enabled':false}}}");
        assertEquals(
                "a.k awake, b.k awake, a.k start, a.k update", bench.tick(1).takeCalls());
        assertEquals("b.k start, a.k update, b.k update", bench.tick(1).takeCalls());
        bench.get("b", Spy.class).setEnabled(false);
        assertEquals("a.k update", bench.tick(1).takeCalls());
        bench.get("b", Spy.class).setEnabled(true);
        assertEquals("a.k update, b.k update", bench.tick(1).takeCalls());
    }

    @Test
    void destructionHidesAtOnceAndRunsLaterByKeyUntilNoneIsLeft() {
        bench.scene(
                        spy("a", "k"),
                        spy("b", "1", "2"),
                        "{'name':'c','parent_uid':2,'components':{'k':{'type':'Spy','enabled':false}}}")
                .tick(1)
                .takeCalls();
        Entity b = bench.actor("b");
        bench.hooks.put("a.k update", spy -> {
            bench.game.lifecycle.remove(Components.byKey(b, "2"));
            bench.game.lifecycle.destroy(b);
            bench.game.lifecycle.destroy(b);
            assertNull(bench.actor("b"));
            assertFalse(Components.of(b)[0].enabled());
            assertNull(bench.actor("c").parent());
        });
        bench.hooks.put("b.1 destroy", spy -> bench.game.lifecycle.destroy(bench.actor("c")));

        assertEquals(
                "a.k update, b.1 destroy, b.2 destroy, c.k destroy",
                bench.tick(1).takeCalls());
        assertEquals(Entity.NO_ROW, b.row);
    }

    @Test
    void addedKeysCountForTheWholeRunAndRenamingReorders() {
        bench.scene(spy("a", "r1"), spy("b")).tick(1);
        assertEquals("r0", add(bench.actor("b"), "Spy").key());
        Component second = add(bench.actor("a"), "Spy");
        assertEquals("r2", second.key());
        bench.tick(2).takeCalls();

        assertRefused("already has", () -> bench.game.lifecycle.rename(second, "r1"));
        bench.game.lifecycle.rename(second, "r10");
        bench.game.lifecycle.rename(Components.byKey(bench.actor("a"), "r1"), "r2");
        assertEquals("a.r10 update, a.r2 update, b.r0 update", bench.tick(1).takeCalls());
    }

    @Test
    void activityIsInheritedAndFollowsReparenting() {
        bench.scene(spy("a", "k"), "{'name':'b','parent_uid':1,'components':{'k':{'type':'Spy'}}}")
                .takeCalls();
        bench.game.lifecycle.setActive(bench.actor("a"), false);
        assertEquals("", bench.tick(1).takeCalls());
        bench.game.lifecycle.setParent(bench.actor("b"), null, true);
        assertEquals("b.k start, b.k update", bench.tick(1).takeCalls());
    }

    @Test
    void aChildTurnsRigidlyAndKeepsItsWorldPoseWhenReparented() {
        bench.scene(
                "{'name':'p','components':{'t':{'type':'Transform','x':1,'y':2,'rotation':90}}}",
                "{'name':'c','parent_uid':1,'components':{'t':{'type':'Transform','x':3,'rotation':5}}}",
                "{'name':'q','components':{'t':{'type':'Transform','x':1,'rotation':180}}}");
        WorldTransform pose = new WorldTransform(bench.game.world).of(bench.actor("c"));
        assertArrayEquals(new double[] {1, 5, 95}, new double[] {pose.x, pose.y, pose.roll}, 1e-6);

        assertFalse(bench.game.lifecycle.setParent(bench.actor("p"), bench.actor("c"), true));
        assertTrue(bench.game.lifecycle.setParent(bench.actor("c"), bench.actor("q"), true));
        Transform local = bench.get("c", Transform.class);
        assertArrayEquals(new double[] {0, -5, -85}, new double[] {local.x(), local.y(), local.rotation()}, 1e-6);
    }

    @Test
    void theFirstTransformByKeyIsThePoseAndADeadOneKeepsItsValues() {
        bench.scene("{'name':'a','components':{'1':{'type':'Transform','x':0.3},'2':{'type':'Transform','x':7}}}");
        Entity actor = bench.actor("a");
        Transform first = Transform.of(actor);
        WorldTransform pose = new WorldTransform(bench.game.world);
        assertEquals(0.3f, pose.of(actor).x);

        bench.game.lifecycle.remove(first);
        first.setPosition(first.x(), 9);
        assertEquals(List.of(7.0, 0.0, (double) 0.3f), List.of(pose.of(actor).x, pose.y, first.x()));
    }

    @Test
    void liveEditsShareTheRulesOfSceneOverrides() {
        bench.scene("{'name':'a','components':{'k':{'type':'Spy'},'t':{'type':'Transform'},'m':{'type':'Tilemap'}}}");
        Spy spy = bench.get("a", Spy.class);
        PropertyValues.write(spy, "v", Bench.json("[1.5,4]"));
        assertEquals("{\"v\":[1.5,4.0]}", spy.properties().toString());
        assertRefused("32-bit integer", () -> PropertyValues.write(spy, "v", Bench.json("[4,1.5]")));
        assertRefused("set by the engine", () -> PropertyValues.write(spy, "key", Json.of("x")));
        assertRefused(
                "read-only",
                () -> PropertyValues.write(Components.byKey(bench.actor("a"), "m"), "map_resource", Json.of("x")));
    }

    @Test
    void rowsAreReusedAndTheWorldHasALimit() {
        bench.scene();
        for (int round = 0; round < 5; round++) {
            for (int i = 0; i < 1000; i++) {
                Spawner.of(bench.game).instantiate("T");
            }
            bench.game.world.findAll("t").forEach(bench.game.lifecycle::destroy);
            bench.tick(1);
        }
        assertEquals(1037, bench.game.world.poses.capacity());
        assertRefused("1,000,000", () -> bench.game.world.checkRoom(1_000_001));
    }
}
