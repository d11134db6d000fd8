package dev.moonbrew.engine.protocol;

import static dev.moonbrew.engine.Bench.json;
import static dev.moonbrew.engine.protocol.Client.assertHas;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.moonbrew.engine.json.Json;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** What a reply shows, and the options that narrow or widen it. */
class ObservationTest {
    private static Client noisy() {
        return new Client(Client.scene(
                        "{'name':'hero','components':{'ai':{'type':'Walker','noisy':true},'t':{'type':'Transform'}}}")
                .files);
    }

    @Test
    void anObservationHasTheDocumentedShape() {
        Json reply = noisy().send("{'cmd':'step','id':'a'}");

        assertHas(
                "{'ok':true,'protocol':2,'frame':1,'seed':7,'scene':'main','running':true,'id':'a','diagnostics_dropped':0,"
                        + "'diagnostics':[{'level':'info','category':'script','frame':0,'message':'tick'}]}",
                reply);
        Json hero = reply.require("actors").items().get(0);
        assertHas("{'uid':'1','name':'hero','parent_uid':'0','position':{'x':0,'y':0,'rotation':0}}", hero);
        assertEquals(
                json(
                        "{'key':'ai','type':'Walker','properties':{'enabled':true,'jumps':0,'noisy':true,'steps':0,'ticks':1}}"),
                hero.require("components").items().get(0));
    }

    @Test
    void diagnosticsAreCapped() {
        Json reply = noisy().send("{'cmd':'step','frames':40}");

        assertEquals(32, reply.require("diagnostics").items().size());
        assertHas("{'diagnostics_dropped':8}", reply);
    }

    @Test
    void eventsAreFilteredAndCapped() {
        Client game = noisy();

        Json reply = game.send("{'cmd':'step','frames':300,'events':['b']}");

        assertEquals(256, reply.require("events").items().size());
        assertEquals(
                json("{'frame':255,'type':'b','payload':null}"),
                reply.require("events").items().get(255));
        assertHas("{'events_dropped':44}", reply);
    }

    @Test
    void selectNarrowsTheActors() {
        Client game = new Client(Client.scene(
                        "{'uid':9,'name':'a','components':{'t':{'type':'Transform','x':2}}}",
                        "{'uid':10,'name':'a','components':{'h':{'type':'Walker'}}}",
                        "{'uid':3,'name':'b','components':{'t':{'type':'Transform'}}}")
                .files);
        Function<String, String> uids =
                select -> game.send("{'cmd':'observe','select':" + select + "}").require("actors").items().stream()
                        .map(actor -> actor.require("uid").asString())
                        .collect(Collectors.joining(" "));

        assertEquals("3 9 10", uids.apply("{'names':[]}"));
        assertEquals("9", uids.apply("{'names':['a'],'types':['Transform']}"));
        assertEquals("3 10", uids.apply("{'uids':['10','3']}"));
        assertEquals("9", uids.apply("{'region':{'min_x':2,'min_y':0,'max_x':2,'max_y':0}}"));
        assertHas(
                "{'actors_matched':2,'actors':[{'uid':'9','name':'a','parent_uid':'0','position':{'x':2,'y':0,'rotation':0}}]}",
                game.send("{'cmd':'observe','select':{'names':['a'],'limit':1,'components':false}}"));
    }

    @Test
    void theImageAndTilemapViewsChangeNothing() {
        Client game = new Client(Client.scene("{'name':'map','components':{'m':{'type':'Tilemap','map_resource':"
                        + "'a.tilemap.json'},'t':{'type':'Transform'}}}")
                .image("images/square.png", 20, 20)
                .file("maps/a.tilemap.json", """
                        {'version':1,'width':2,'height':1,'cell_size':1,
                         'atlas':{'image':'square.png','columns':1,'rows':1,'tile_width_px':20,'tile_height_px':20},
                         'layers':{'ground':{'sorting_order':0,'cells':[0,1]},'solid':{'sorting_order':0,'cells':[0,0]}}}""")
                .files);
        game.ok("{'cmd':'step'}");

        Json reply = game.send("{'cmd':'observe','image':{'width':32,'height':9},"
                + "'tilemaps':[{'actor_uid':'1','component_key':'m','layer':'ground','cells':[[1,0],[2,0]]}]}");

        assertHas(
                "{'frame':1,'image':{'width':32,'height':9,'format':'png','encoding':'base64','data':'32x9'}}", reply);
        assertHas(
                "{'layer':'ground','cells':[{'x':1,'y':0,'tile':1},{'x':2,'y':0,'tile':null}]}",
                reply.require("tilemaps").items().get(0));
    }
}
