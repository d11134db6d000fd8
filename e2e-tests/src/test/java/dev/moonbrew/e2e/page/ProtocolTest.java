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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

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
    void anObservationHasTheDocumentedShape(Games games) {
        GameDriver game = games.start(
                Fixtures.game("Hero = { hp = 4 } function Hero:OnUpdate() Debug.Log('tick') end"),
                StartOptions.defaults().seed(7));

        Json reply = send(game, "{'cmd':'step','id':'a'}");

        assertHas(
                "{'ok':true,'protocol':2,'frame':1,'seed':7,'scene':'main','running':true,'id':'a','diagnostics_dropped':0,"
                        + "'diagnostics':[{'level':'info','category':'script','frame':0,'message':'tick'}]}",
                reply);
        Json hero = reply.require("actors").items().get(0);
        assertHas("{'uid':'1','name':'hero','parent_uid':'0','position':{'x':0,'y':0,'rotation':0}}", hero);
        assertEquals(
                json("{'key':'ai','type':'Hero','properties':{'enabled':true,'hp':4}}"),
                hero.require("components").items().get(0));
        Json later = send(game, "{'cmd':'step','frames':40}");
        assertEquals(32, later.require("diagnostics").items().size());
        assertHas("{'diagnostics_dropped':8}", later);
    }

    @NoPage
    @Test
    void aMalformedLineGetsAnErrorAndTheNextLineWorks(Games games) {
        GameDriver game = games.start(Fixtures.walker());
        Map<String, String> codes = new LinkedHashMap<>();
        for (String line : List.of(
                "",
                "{",
                "[1]",
                "{'cmd':5}",
                "{'cmd':'step','id':1.5}",
                "{'cmd':'step','_bootstrap':1}",
                "{'cmd':'observe','cmd':'step'}",
                "{'cmd':'restore','checkpoint':'cp-9'}",
                "{'cmd':'step','x':'" + "x".repeat(70_000) + "'}",
                "{'cmd':'step','x':" + "[".repeat(70) + "]".repeat(70) + "}")) {
            codes.put(line, "invalid_request");
        }
        for (String line : List.of(
                "{'cmd':'stpe'}",
                "{'cmd':'step','frames':0}",
                "{'cmd':'step','frames':3601}",
                "{'cmd':'step','keys':['lshift']}",
                "{'cmd':'step','mouse':{'buttons':[4]}}")) {
            codes.put(line, null);
        }
        for (String members : List.of(
                "'actions':{'jump':true}",
                "'select':{'limit':-1}",
                "'image':{'width':1921,'height':1}",
                "'events':3",
                "'buttons':['z']",
                "'gamepads':[{'buttons':['zz']}]",
                "'touches':[{}]",
                "'tilemaps':[{'actor_uid':'1','component_key':'t','layer':'a','cells':[]}]")) {
            codes.put("{'cmd':'step','keys':['right']," + members + "}", "invalid_argument");
        }
        codes.put("{'cmd':'run_until','max_frames':5,'until':[]}", "invalid_argument");
        codes.put(
                "{'cmd':'run_until','max_frames':5,'until':[{'actor':'hero','property':'x','op':'<','value':true}]}",
                "invalid_argument");
        codes.put("{'cmd':'call','name':'x'}", "no_command_handler");

        codes.forEach((line, code) -> {
            Json reply = send(game, line);
            assertHas("{'ok':false,'frame':0,'requires_reset':false}", reply);
            assertEquals(code == null ? null : Json.of(code), reply.get("code"), reply::toString);
        });

        assertHas("{'id':7}", send(game, "{'cmd':'nothing','id':7}"));
        assertEquals(
                0, game.step().actor("hero").number("ai", "steps"), "a refused request must not have pressed its keys");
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

    @NoPage
    @Test
    void runUntilNamesWhatStoppedIt(Games games) {
        GameDriver game = games.start(Fixtures.walker());
        String until = "{'cmd':'run_until','keys':['right'],'max_frames':%d,'events':true,'until':[%s]}";

        assertHas(
                "{'run_until':{'reason':'condition','frames':10,'condition':1}}",
                send(
                        game,
                        until.formatted(
                                99,
                                "{'actor_exists':'ghost'},{'actor':'1','component':'ai','property':'steps','op':'>=','value':10}")));
        assertHas(
                "{'run_until':{'reason':'max_frames','frames':5,'condition':null}}",
                send(
                        game,
                        until.formatted(
                                5, "{'actor':'hero','component':'ai','property':'steps','op':'!=','value':'text'}")));
        assertHas(
                "{'run_until':{'reason':'condition','frames':35,'condition':0,'event':{'type':'arrived','frame':49}},"
                        + "'events':[{'frame':49,'type':'arrived','payload':{'ticks':50}}],'events_dropped':0}",
                send(game, until.formatted(99, "{'event':'arrived'}")));
        assertHas(
                "{'frame':51}", send(game, until.formatted(99, "{'actor':'hero','property':'x','op':'>','value':0}")));
    }

    @NoPage
    @Test
    void eventsAreFilteredAndCapped(Games games) {
        GameDriver game = games.start(
                Fixtures.game("Hero = {} function Hero:OnUpdate() Event.Publish('a') Event.Publish('b') end"));

        Json reply = send(game, "{'cmd':'step','frames':300,'events':['b']}");

        assertEquals(256, reply.require("events").items().size());
        assertEquals(
                json("{'frame':255,'type':'b','payload':null}"),
                reply.require("events").items().get(255));
        assertHas("{'events_dropped':44}", reply);
    }

    @NoPage
    @Test
    void selectNarrowsTheActors(Games games) {
        GameDriver game = games.start(Fixtures.game("Hero = {}").put("scenes/main.scene", """
                {"actors": [{"uid": 9, "name": "a", "components": {"t": {"type": "Transform", "x": 2}}},
                  {"uid": 10, "name": "a", "components": {"h": {"type": "Hero"}}}, {"uid": 3, "name": "b", "components": {"t": {"type": "Transform"}}}]}"""));
        Function<String, String> uids =
                select -> send(game, "{'cmd':'observe','select':" + select + "}").require("actors").items().stream()
                        .map(actor -> actor.require("uid").asString())
                        .collect(Collectors.joining(" "));

        assertEquals("3 9 10", uids.apply("{'names':[]}"));
        assertEquals("9", uids.apply("{'names':['a'],'types':['Transform']}"));
        assertEquals("3 10", uids.apply("{'uids':['10','3']}"));
        assertEquals("9", uids.apply("{'region':{'min_x':2,'min_y':0,'max_x':2,'max_y':0}}"));
        assertHas(
                "{'actors_matched':2,'actors':[{'uid':'9','name':'a','parent_uid':'0','position':{'x':2,'y':0,'rotation':0}}]}",
                send(game, "{'cmd':'observe','select':{'names':['a'],'limit':1,'components':false}}"));
    }

    @Test
    void theImageAndTilemapViewsChangeNothing(Games games) {
        GameDriver game = games.start(
                        Fixtures.walker().put("scenes/main.scene", """
                {"actors": [{"name": "map", "components": {"m": {"type": "Tilemap", "map_resource": "a.tilemap.json"}, "t": {"type": "Transform"}}}]}""").put("maps/a.tilemap.json", """
{"version": 1, "width": 2, "height": 1, "cell_size": 1, "atlas": {"image": "square.png", "columns": 1, "rows": 1, "tile_width_px": 20, "tile_height_px": 20},
 "layers": {"ground": {"sorting_order": 0, "cells": [0, 1]}, "solid": {"sorting_order": 0, "cells": [0, 0]}}}"""))
                .step();

        Json reply = send(
                game,
                "{'cmd':'observe','image':{'width':32,'height':9},'tilemaps':[{'actor_uid':'1','component_key':'m','layer':'ground','cells':[[1,0],[2,0]]}]}");

        assertHas("{'width':32,'height':9,'format':'png','encoding':'base64'}", reply.require("image"));
        assertEquals(32, Pictures.of(reply).getWidth());
        assertHas(
                "{'layer':'ground','cells':[{'x':1,'y':0,'tile':1},{'x':2,'y':0,'tile':null}]}",
                reply.require("tilemaps").items().get(0));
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
        for (int i = 0; i < 64; i++) send(game, "{'cmd':'checkpoint'}");
        assertHas("{'code':'invalid_request'}", send(game, "{'cmd':'restore','checkpoint':'cp-1'}"));
        assertHas("{'frame':16}", send(game, "{'cmd':'restore','checkpoint':'cp-2'}"));
    }

    @NoPage
    @Test
    void savesOutliveAResetAndARestoreRewindsThem(Games games) {
        GameDriver game = games.start(Fixtures.game(COMMANDS));
        game.set("hero", "ai", "gold", 1).call("save");
        send(game, "{'cmd':'reset'}");
        send(game, "{'cmd':'checkpoint'}");
        assertEquals(Json.of(1), game.call("read"));
        game.set("hero", "ai", "gold", 2).call("save");

        send(game, "{'cmd':'restore','checkpoint':'cp-1'}");

        assertEquals(Json.of(1), game.call("read"));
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
    void aRefusedSceneIsReportedOnceAndAQuitGameNeedsAReset(Games games) {
        GameDriver game = games.start(Fixtures.game(COMMANDS));
        game.call("load");
        assertHas(
                "{'code':'scene_load_failed','frame':1,'requires_reset':false}",
                send(game, "{'cmd':'step','frames':5}"));
        game.step().call("quit");

        assertHas("{'ok':false,'requires_reset':true}", send(game, "{'cmd':'step'}"));
        assertHas("{'ok':true,'running':false}", send(game, "{'cmd':'observe'}"));
        assertHas("{'ok':true,'running':true,'frame':0}", send(game, "{'cmd':'reset'}"));
        assertEquals(json("{'ok':true,'protocol':2,'running':false,'frame':0}"), send(game, "{'cmd':'quit'}"));
    }

    @NoPage
    @Test
    void anEndlessTickIsStoppedWithItsPlaceAndPcallCannotHideIt(Games games) {
        GameDriver game = games.start(Fixtures.game(
                "Hero = {}\nfunction Hero:OnUpdate() while true do pcall(function() while true do end end) end end"));

        Json reply = send(game, "{'cmd':'step'}");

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
                "'set_property','component':'b','property':'key','value':'x'",
                "'set_property','component':'t','property':'x','value':'far'",
                "'rename_component','component':'b','key':'ai'",
                "'add_component','type':'Hreo'",
                "'add_component','component':'ai','type':'Hero'",
                "'remove_component','component':'zz'")) {
            assertHas("{'code':'invalid_argument'}", send(game, "{'actor':'hero','cmd':" + refused + "}"));
        }
        assertHas("{'ok':true}", send(game, "{'cmd':'remove_component','actor':'hero','component':'b'}"));

        assertEquals(List.of("gone b"), game.step().log());
    }
}
