package dev.moonbrew.engine.scene;

import static dev.moonbrew.engine.Bench.assertRefused;
import static dev.moonbrew.engine.Bench.json;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.engine.Bench;
import dev.moonbrew.engine.Spy;
import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.component.Transform;
import dev.moonbrew.engine.physics.Rigidbody;
import dev.moonbrew.engine.world.Entity;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneTest {
    private static final String SPY = "'components':{'k':{'type':'Spy'}}";

    private final Bench bench = new Bench();

    private static String layout(Entity entity) {
        return String.join(
                " ",
                Arrays.stream(Components.of(entity))
                        .map(c -> c.key() + ":" + c.type.name)
                        .toList());
    }

    @Test
    void uidsAreTheLowestFreeInFileOrderAndSpawnsStayAboveThem() {
        bench.file("actor_templates/T.template", "{'uid':5,'parent_uid':9}")
                .scene("{}", "{'uid':2}", "{'uid':0}", "{'uid':18446744073709551615}");
        assertEquals(
                List.of("1", "2", "3", "18446744073709551615"),
                bench.game.world.entities().stream().map(Entity::uidText).toList());
        assertEquals(10_000, Spawner.of(bench.game).instantiate("T").uid());
        assertEquals(
                20_001,
                Spawner.of(bench.scene("{'uid':20000}").game).instantiate("T").uid());
    }

    @Test
    void aRecordIsMergedOverItsTemplate() {
        bench.file(
                        "actor_templates/T.template",
                        "{'name':'t','components':{'1':{'type':'Spy','a':1,'list':[1,2]},'gone':{'type':'Spy'},'swap':{'type':'Spy','x':3}}}")
                .scene(
                        "{'template':'T','name':'','components':{'1':{'list':[9],'b':true},'gone':{'type':'__editor_deleted__'},'new':{'type':'Spy'},'swap':{'type':'Rigidbody'}}}",
                        "{'name':'own','template':'T'}",
                        "{'name':'bare'}");

        assertEquals("1:Spy 2:Transform new:Spy swap:Rigidbody", layout(bench.actor("t")));
        assertEquals(
                json("{'a':1,'list':[9],'b':true}"), bench.get("t", Spy.class).properties());
        assertEquals(3, bench.get("t", Rigidbody.class).position().x);
        assertEquals(json("{'a':1,'list':[1,2]}"), bench.get("own", Spy.class).properties());
        assertEquals("", layout(bench.actor("bare")));
    }

    @Test
    void theImplicitTransformMakesWayForWhatASceneWrites() {
        bench.file("actor_templates/T.template", "{'components':{'1':{'type':'Spy'}}}")
                .scene(
                        "{'name':'a','template':'T','components':{'2':{'type':'Spy'}}}",
                        "{'name':'b','template':'T','components':{'t':{'type':'Transform','x':4}}}",
                        "{'name':'c','template':'T','components':{'2':{'x':5}}}");

        assertEquals("1:Spy 2:Spy 3:Transform", layout(bench.actor("a")));
        assertEquals("1:Spy t:Transform", layout(bench.actor("b")));
        assertEquals(5, bench.get("c", Transform.class).x());
    }

    @Test
    void templatesMayBeEmptyOrBuiltOnOthersButNotOnThemselves() {
        bench.file("actor_templates/Empty.template", " ")
                .file("actor_templates/Base.template", "{'name':'b'," + SPY + "}")
                .file("actor_templates/Top.template", "{'template':'base','components':{'k':{'hp':2}}}")
                .file("actor_templates/Loop.template", "{'template':'Loop'}")
                .file("actor_templates/Broken.template", "{'components':{'k':{'type':'Spy'},'z':{'type':'Absent'}}}")
                .start();

        assertEquals("1:Transform", layout(Spawner.of(bench.game).instantiate("Empty")));
        assertEquals(
                json("{'hp':2}"),
                Components.first(Spawner.of(bench.game).instantiate("Top"), Spy.class)
                        .properties());
        bench.takeCalls();
        assertRefused("built on itself", () -> Spawner.of(bench.game).instantiate("Loop"));
        assertRefused(
                "Broken.template:1:47: unknown component type 'Absent'",
                () -> Spawner.of(bench.game).instantiate("Broken"));
        assertEquals(2, bench.game.world.count());
        assertEquals("b.k start, b.k update", bench.tick(2).takeCalls());
    }

    @Test
    void fieldValuesKeepTheirKinds() {
        bench.scene(
                "{'name':'a','components':{'k':{'type':'spy','i':2,'f':2.0,'big':2147483648,'mixed':[1.5,4],'none':{'__array_type':'int','items':[]},'floats':{'__array_type':'double','items':[1]},'o':{'x':1}}}}");
        assertEquals(
                "{'i':2,'f':2.0,'big':2.147483648E9,'mixed':[1.5,4.0],'none':[],'floats':[1.0],'o':{'x':1}}"
                        .replace('\'', '"'),
                bench.get("a", Spy.class).properties().toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {'uid':1},{'uid':1} | actors[1].uid is used by an earlier actor
            {'uid':-1} | 0 or more
            {'parent_uid':7} | names no actor
            {'uid':1,'parent_uid':2},{'uid':2,'parent_uid':1} | cycle
            {'template':'Nope'} | main.scene:1:24: template 'Nope' is missing
            {'components':{'':{'type':'Spy'}}} | 1 to 256 bytes
            {'components':{'k':{}}} | needs "type"
            {'components':{'k':{'type':'Transfrom'}}} | did you mean 'Transform'?
            {'components':{'k':{'type':'Spy','actor':1}}} | 'actor' is set by the engine
            {'components':{'k':{'type':'Spy','key':'x'}}} | 'key' is set by the engine
            {'components':{'k':{'type':'Spy','v':null}}} | cannot be null
            {'components':{'k':{'type':'Spy','v':[]}}} | empty array
            {'components':{'k':{'type':'Spy','v':[[1]]}}} | v[0] must be a boolean, number or string
            {'components':{'k':{'type':'Spy','v':[4,1.5]}}} | v[1] must be a 32-bit integer
            {'components':{'k':{'type':'Spy','v':['a',1]}}} | must be a string
            {'components':{'k':{'type':'Transform','z':1}}} | Transform has no field 'z'
            {'components':{'k':{'type':'Transform','x':'1'}}} | main.scene:1:55: Transform.x must be of type number
            {'components':{'k':{'type':'Transform','x':1e39}}} | finite
            {'components':{'k':{'type':'Tilemap','width':1}}} | read-only
            """)
    void aBadRecordRejectsTheScene(String records, String message) {
        assertRefused(message, () -> bench.scene(records));
    }

    @Test
    void theLastLoadWinsAndKeptActorsComeFirst() {
        bench.file("scenes/next.scene", "{'actors':[{'name':'new'," + SPY + "}]}")
                .scene("{'name':'kept'," + SPY + "}", "{'name':'old'," + SPY + "}")
                .tick(1)
                .takeCalls();
        bench.actor("kept").keep();
        Scenes.of(bench.game).queue("absent");
        Scenes.of(bench.game).queue("next");
        assertEquals("main", Scenes.of(bench.game).current());

        assertEquals(
                "old.k destroy, new.k awake, new.k start, kept.k update, new.k update",
                bench.tick(1).takeCalls());
        assertEquals("next", Scenes.of(bench.game).current());
        assertEquals(2, bench.actor("new").uid());
        assertEquals(2, bench.game.frame());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {'actors':[{'uid':1}]} | parent | belongs to an actor kept
            {} | child | its parent 'parent' is not
            {'actors':[{'components':{'k':{'type':'Spy'}}},{'template':'Nope'}]} | parent | template 'Nope'
            {'actors': | parent | expected a value
            """)
    void aRefusedChangeLeavesTheOldSceneRunning(String next, String kept, String reason) {
        bench.file("scenes/next.scene", next)
                .scene("{'name':'parent'," + SPY + "}", "{'name':'child','parent_uid':1}")
                .tick(1)
                .takeCalls();
        bench.actor(kept).keep();
        Scenes.of(bench.game).queue("next");

        assertEquals("parent.k update", bench.tick(1).takeCalls());
        assertTrue(Scenes.of(bench.game).takeRefusal().contains(reason), bench.logText());
        assertNull(Scenes.of(bench.game).takeRefusal());
        assertEquals("main", Scenes.of(bench.game).current());
    }

    @Test
    void templatesAreCachedUntilTheNextSceneLoad() {
        Spawner.of(bench.file("actor_templates/T.template", "{'name':'one'}").scene().game)
                .instantiate("T");
        bench.file("actor_templates/T.template", "{'name':'two'}");
        assertEquals("one", Spawner.of(bench.game).instantiate("T").name);
        Scenes.of(bench.game).queue("main");
        assertEquals("two", Spawner.of(bench.tick(1).game).instantiate("T").name);
    }
}
