package dev.moonbrew.e2e.page;

import static dev.moonbrew.e2e.page.Fixtures.assertContains;
import static dev.moonbrew.e2e.page.Fixtures.json;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.NoPage;
import dev.moonbrew.testkit.Pictures;
import dev.moonbrew.testkit.StartOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The protocol where it meets Lua, the loader or the renderer. The rest is tested in {@code engine-shared}. */
@ExtendWith(Moonbrew.class)
class ProtocolTest {
    private static final String COMMANDS = """
            Hero = { gold = 0 }
            function Hero:OnAgentObserve() if self.gold > 99 then error("too rich") end return { gold = self.gold, at = Vector2(1, 2), me = self.actor } end
            function Hero:OnAgentCommand(name, args)
              if name == "add" then self.gold = self.gold + args.amount Event.Publish("paid", args) return math.type(args.amount) end
              if name == "fail" then self.gold = -1 error("no") end
              if name == "wide" then local t = {} for i = 1, 40 do t[i] = i end return { t, ("x"):rep(300), { { { {} } } }, print, 0 / 0 } end
              if name == "nan" then self.gold = 0 / 0 end
              if name == "load" then Scene.Load("absent") end
              if name == "quit" then Application.Quit() end
              if name == "save" then return Save.Write("slot", 1, { gold = self.gold }).ok end
              if name == "read" then local saved = Save.Read("slot") return saved.ok and saved.data.gold end
            end
            """;

    private static Json send(GameDriver game, String request) {
        return game.send(request.replace('\'', '"'));
    }

    private static void assertHas(String members, Json reply) {
        json(members)
                .members()
                .forEach((key, value) -> assertEquals(value, reply.get(key), () -> key + " of " + reply));
    }

    @NoPage
    @Test
    void anObservationShowsAScriptsFieldsLogAndEvents(Games games) {
        GameDriver game = games.start(
                Fixtures.game("Hero = { hp = 4 } function Hero:OnUpdate() Debug.Log('tick') Event.Publish('b') end"),
                StartOptions.defaults().seed(7));

        Json reply = send(game, "{'cmd':'step','events':true}");

        assertHas(
                "{'seed':7,'diagnostics':[{'level':'info','category':'script','frame':0,'message':'tick'}],"
                        + "'events':[{'frame':0,'type':'b','payload':null}]}",
                reply);
        Json hero = reply.require("actors").items().get(0);
        assertEquals(
                json("{'key':'ai','type':'Hero','properties':{'enabled':true,'hp':4}}"),
                hero.require("components").items().get(0));
        assertHas("{'code':'no_command_handler'}", send(game, "{'cmd':'call','name':'x'}"));
    }

    @NoPage
    @Test
    void aCommandMaySaveLoadASceneAndQuit(Games games) {
        GameDriver game = games.start(Fixtures.game(COMMANDS));
        game.set("hero", "ai", "gold", 1).call("save");
        send(game, "{'cmd':'reset'}");
        assertEquals(Json.of(1), game.call("read"));

        game.call("load");
        assertHas("{'code':'scene_load_failed'}", send(game, "{'cmd':'step'}"));

        game.call("quit");
        assertHas("{'ok':true,'running':false}", send(game, "{'cmd':'observe'}"));
    }

    @NoPage
    @Test
    void mangledRequestsNeverBreakTheSession(Games games) {
        GameDriver game = games.start(Fixtures.game(COMMANDS));
        List<String> values = List.of(
                "null",
                "true",
                "-1",
                "1.5",
                "1e400",
                "''",
                "'hero'",
                "'ai'",
                "[]",
                "[[]]",
                "[null]",
                "['a']",
                "{}",
                "{'x':[]}",
                "[{}]",
                "99999999999999999999");
        Random random = new Random(1);
        List<String> lines = new ArrayList<>();
        for (Json command : send(game, "{'cmd':'describe'}")
                .require("command_schema")
                .require("commands")
                .items()) {
            List<String> names =
                    List.copyOf(command.require("params").require("properties").keys());
            for (int i = 0; i < 12 && !names.isEmpty(); i++) {
                StringBuilder line = new StringBuilder("{'cmd':" + command.get("name"));
                int required =
                        command.require("params").require("required").items().size();
                for (int n = 0; n < names.size(); n++) {
                    if (n < required || random.nextInt(names.size()) == 0)
                        line.append(",'" + names.get(n) + "':" + values.get(random.nextInt(values.size())));
                }
                lines.add(line + "}");
            }
        }

        for (String line : lines) assertFalse(send(game, line).toString().contains("internal error"), line);

        assertHas("{'ok':true,'frame':0}", send(game, "{'cmd':'reset'}"));
    }

    @NoPage
    @Test
    void inputIsHeldUntilChangedAndEdgesFallOnTheFirstTick(Games games) {
        GameDriver game = games.start(
                Fixtures.game("""
                Hero = {}
                function Hero:OnStart() Event.Subscribe("skin", self, function(_, skin) Debug.Log("skin " .. skin.color) end) end
                function Hero:OnUpdate()
                  local m, seen = Input.GetMousePosition(), {}
                  local function note(name, on) if on then seen[#seen + 1] = name end end
                  note("held", Input.GetKey("e")) note("down", Input.GetKeyDown("e")) note("up", Input.GetKeyUp("e"))
                  note("click" .. m.x, Input.GetMouseButton(3)) note("wheel", Input.GetMouseScrollDelta() == 2)
                  note("lean" .. Input.GetActionValue("lean"), Input.GetAction("lean"))
                  note("pad", Input.GetGamepadButton(1, "a") and Input.GetGamepadAxis(1, "left_x") == -0.5)
                  note("touch", Input.GetTouches()[1])
                  Debug.Log(table.concat(seen, " "))
                end
                """)
                        .put(
                                "actions.json",
                                "{\"version\":1,\"actions\":{\"lean\":{\"type\":\"axis\",\"negative\":[\"j\"],\"positive\":[\"l\"]}}}"));

        for (String members : List.of(
                "'keys':['E'],'mouse':{'x':5,'buttons':[3],'wheel':2},'frames':2",
                "'mouse':{'buttons':[]},'actions':{'lean':-7}",
                "'keys':[],'actions':{}",
                "'taps':['e'],'publish':[{'type':'skin','payload':{'color':'red'}}]",
                "'gamepads':[{'buttons':['a'],'axes':{'left_x':-0.5}}],'touches':[{'x':1,'y':2}]")) {
            assertHas("{'ok':true}", send(game, "{'cmd':'step'," + members + "}"));
        }

        assertEquals(
                List.of(
                        "held down click5.0 wheel",
                        "held click5.0",
                        "held lean-1.0",
                        "up",
                        "skin red",
                        "down up",
                        "pad touch"),
                game.log());
    }

    @Test
    void anImageIsAPngOfTheSizeAskedFor(Games games) {
        Json reply = send(games.start(Fixtures.walker()).step(), "{'cmd':'observe','image':{'width':32,'height':9}}");

        assertEquals(32, Pictures.of(reply).getWidth());
        assertHas("{'frame':1}", reply);
    }

    @NoPage
    @Test
    void callsAndObserversGiveBoundedValues(Games games) {
        GameDriver game = games.start(Fixtures.game(COMMANDS));

        assertHas(
                "{'frame':0,'call':{'name':'add','results':[{'actor_uid':'1','key':'ai','value':'integer'}]},'events':[{'frame':0,'type':'paid','payload':{'amount':5}}],"
                        + "'game':[{'actor_uid':'1','key':'ai','value':{'gold':5,'at':{'x':1,'y':2},'me':{'actor_uid':'1'}}}]}",
                send(
                        game,
                        "{'cmd':'call','name':'add','args':{'amount':5,'none':null},'actor':'hero','component':'ai','events':true,'game':true}"));
        List<Json> wide = game.call("wide").items();
        assertEquals(
                List.of(32, 256),
                List.of(wide.get(0).items().size(), wide.get(1).asString().length()));
        assertContains("<table>", wide.get(2));
        assertEquals(List.of(Json.of("<function>"), Json.NULL), wide.subList(3, 5));
        assertContains(
                "too rich",
                send(game, "{'cmd':'call','name':'add','args':{'amount':500},'game':true}")
                        .get("game"));

        Json failed = send(game, "{'cmd':'call','name':'fail'}");
        assertHas("{'ok':false,'code':'agent_command_failed','requires_reset':false}", failed);
        assertHas(
                "{'value':null}",
                failed.require("call").require("results").items().get(0));
        assertEquals(-1, game.actor("hero").number("ai", "gold"));
        assertContains(
                "ai.gold is not a finite number",
                send(game, "{'cmd':'call','name':'nan'}").get("error"));
    }

    @NoPage
    @Test
    void restoreBranchesFromACheckpointWithItsInputEditsAndRandomNumbers(Games games) {
        GameDriver game = games.start(Fixtures.walker(), StartOptions.defaults().seed(3));
        game.hold("right", "space").step(10).set("hero", "ai", "ticks", 1000);
        assertHas("{'checkpoint':'cp-1','frame':10}", send(game, "{'cmd':'checkpoint'}"));
        Json first = game.step(5).tap("space").step().observe();
        send(game, "{'cmd':'reset','seed':4}");

        assertHas(
                "{'frame':10,'seed':3,'restored':{'checkpoint':'cp-1','replayed':2}}",
                send(game, "{'cmd':'restore','checkpoint':'cp-1'}"));

        assertEquals(first, game.step(5).tap("space").step().observe());
        assertEquals(1006, game.actor("hero").number("ai", "ticks"));
    }

    @NoPage
    @Test
    void aLuaErrorStopsTheRequestAfterItsTick(Games games) {
        GameDriver game = games.start(Fixtures.game(
                "Hero = {}\nfunction Hero:OnUpdate() if Application.GetFrame() == 2 then error('ouch') end end"));

        assertHas(
                "{'ok':false,'frame':3,'requires_reset':false,'error':'hero : component_types/Hero.lua:2: ouch'}",
                send(game, "{'cmd':'step','frames':10}"));

        assertHas("{'code':'checkpoint_unavailable'}", send(game, "{'cmd':'checkpoint'}"));
        assertEquals(5, game.step(2).frame());
    }

    @NoPage
    @Test
    void anEndlessTickIsStoppedWithItsPlaceAndPcallCannotHideIt(Games games) {
        GameDriver game = games.start(Fixtures.game(
                "Hero = {}\nfunction Hero:OnUpdate() while true do pcall(function() while true do end end) end end"));

        Json reply = Fixtures.stepOnAFastClock(game);

        assertHas("{'code':'lua_instruction_limit','requires_reset':true}", reply);
        assertContains("Hero.lua:2", reply.get("error"));
        assertHas("{'ok':true}", send(game, "{'cmd':'reset'}"));
    }

    @NoPage
    @Test
    void resetReadsTheProjectAgainAndDescribeWorksWhileItIsBroken(Games games) {
        MemoryGame files = Fixtures.walker();
        GameDriver game = games.start(files);
        Json description = send(game, "{'cmd':'describe'}");
        assertContains("{\"name\":\"jumps\",\"value_type\":\"integer\"}", description.get("component_types"));
        assertContains("\"name\":\"Instantiate\"", description.get("script_api"));
        assertHas("{'simulation_hz':60,'actions':[]}", description);

        files.put("game.config", "{\n \"tick_rate\": 0}");
        assertContains("game.config:2:", send(game, "{'cmd':'reset'}").get("error"));

        assertHas("{'ok':false,'requires_reset':true}", send(game, "{'cmd':'step'}"));
        assertEquals(
                description.get("commands"), send(game, "{'cmd':'describe'}").get("commands"));
        files.put("game.config", "{}");
        assertHas("{'ok':true,'actors':[]}", send(game, "{'cmd':'reset'}"));
    }

    @NoPage
    @Test
    void componentsAreAddedEditedRenamedAndRemoved(Games games) {
        GameDriver game = games.start(
                Fixtures.game("Hero = { list = {1} } function Hero:OnDestroy() Debug.Log('gone ' .. self.key) end"));

        assertHas(
                "{'add_component':{'actor_uid':'1','key':'two'}}",
                send(game, "{'cmd':'add_component','actor':'hero','component':'two','type':'Hero'}"));
        assertHas(
                "{'ok':true}",
                send(
                        game,
                        "{'cmd':'set_property','actor':'hero','component':'two','property':'list','value':[1.5,4]}"));
        assertHas("{'ok':true}", send(game, "{'cmd':'rename_component','actor':'1','component':'two','key':'b'}"));
        assertEquals(json("[1.5,4]"), game.actor("hero").property("b", "list"));
        for (String refused : List.of(
                "'set_property','component':'b','property':'key','value':'x'", "'add_component','type':'Hreo'")) {
            assertHas("{'code':'invalid_argument'}", send(game, "{'actor':'hero','cmd':" + refused + "}"));
        }
        assertHas("{'ok':true}", send(game, "{'cmd':'remove_component','actor':'hero','component':'b'}"));

        assertEquals(List.of("gone b"), game.step().log());
    }
}
