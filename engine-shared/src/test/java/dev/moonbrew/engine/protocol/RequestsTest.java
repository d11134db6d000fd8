package dev.moonbrew.engine.protocol;

import static dev.moonbrew.engine.Bench.json;
import static dev.moonbrew.engine.protocol.Client.assertHas;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.moonbrew.engine.json.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What the protocol refuses, and that a refusal harms nothing. */
class RequestsTest {
    @Test
    void aMalformedLineGetsAnErrorAndTheNextLineWorks() {
        Client game = Client.walker();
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
        codes.put("{'cmd':'call','name':'x','component':'t'}", "no_command_handler");

        codes.forEach((line, code) -> {
            Json reply = game.send(line);
            assertHas("{'ok':false,'frame':0,'requires_reset':false}", reply);
            assertEquals(code == null ? null : Json.of(code), reply.get("code"), reply::toString);
        });

        assertHas("{'id':7}", game.send("{'cmd':'nothing','id':7}"));
        game.ok("{'cmd':'step'}");
        assertEquals(
                Json.of(0), game.walkerProperties().get("steps"), "a refused request must not have pressed its keys");
    }

    @Test
    void anyValueOfAnyParameterGetsAReply() {
        Json sound = json(
                "{'actor':'hero','component':'ai','property':'jumps','value':1,'type':'Walker','key':'b','name':'x',"
                        + "'max_frames':1,'until':[{'event':'a'}],'checkpoint':'cp-1','types':['Walker']}");
        Json values =
                json("[null,true,-1,1.5,1e300,'','hero',[],[[]],[null],['a'],{},{'x':[]},[{}],99999999999999999999]");
        Json schema = Client.walker().ok("{'cmd':'describe'}").require("command_schema");
        for (Json command : schema.require("commands").items()) {
            Json parameters = command.require("params");
            for (String name : parameters.require("properties").keys()) {
                for (Json value : values.items()) {
                    Client game = Client.walker();
                    game.ok("{'cmd':'checkpoint'}");
                    Json request = Json.object().put("cmd", command.require("name"));
                    for (Json required : parameters.require("required").items())
                        request.put(required.asString(), sound.require(required.asString()));
                    String line = request.put(name, value).toString();

                    assertDoesNotThrow(() -> game.send(line), line);

                    assertHas("{'ok':true,'frame':0}", game.send("{'cmd':'reset'}"));
                }
            }
        }
    }

    @Test
    void aRefusedEditChangesNothing() {
        Client game = Client.walker();
        game.ok("{'cmd':'add_component','actor':'hero','component':'b','type':'Walker'}");
        List<Json> before = game.components();

        for (String refused : List.of(
                "'set_property','component':'b','property':'key','value':'x'",
                "'set_property','component':'t','property':'x','value':'far'",
                "'rename_component','component':'b','key':'ai'",
                "'add_component','type':'Wlaker'",
                "'add_component','component':'ai','type':'Walker'",
                "'remove_component','component':'zz'")) {
            assertHas("{'code':'invalid_argument'}", game.send("{'actor':'hero','cmd':" + refused + "}"));
        }

        assertEquals(before, game.components());
    }
}
