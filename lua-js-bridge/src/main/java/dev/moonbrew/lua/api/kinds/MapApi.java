package dev.moonbrew.lua.api.kinds;

import static dev.moonbrew.lua.bind.Type.BOOLEAN;
import static dev.moonbrew.lua.bind.Type.INTEGER;
import static dev.moonbrew.lua.bind.Type.NUMBER;
import static dev.moonbrew.lua.bind.Type.STRING;
import static dev.moonbrew.lua.bind.Type.TABLE;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.format.veduta.VmapFile;
import dev.moonbrew.engine.kinds.KindMap;
import dev.moonbrew.lua.bind.Call;
import dev.moonbrew.lua.bind.FunctionDeclaration;
import dev.moonbrew.lua.bind.Module;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;

/** {@code map}. */
final class MapApi {
    private static final String FIRST = "The first by default.";
    private static final String ALL = "All by default.";

    private final LuaKinds script;
    private final Module module;

    private MapApi(LuaKinds script) {
        this.script = script;
        module = script.host
                .api()
                .module("map", "The scene's grid of terrains. Cells count from (0, 0) at the top left.");
    }

    static void declare(LuaKinds script) {
        MapApi api = new MapApi(script);
        api.declareWhole();
        api.declareCells();
        api.declareObjects();
    }

    private void declareWhole() {
        module.function("name")
                .doc("The map's name; nil if there is none.")
                .returnsOptional(STRING, "")
                .body(call -> {
                    script.kinds.checkScene();
                    KindMap map = script.kinds.map();
                    call.resultString(map == null ? null : map.name);
                });
        module.function("load")
                .doc("Swaps the map, keeping the entities.")
                .optional("name", STRING, "Nil removes the map.")
                .writes()
                .body(call -> {
                    script.kinds.checkScene();
                    script.kinds.scenes.loadMap(call.string(1, ""));
                });
        module.function("size")
                .doc("How many cells it has.")
                .returns(INTEGER, "Columns.")
                .returns(INTEGER, "Rows.")
                .body(call -> {
                    call.resultInteger(map().file.columns);
                    call.resultInteger(map().file.rows);
                });
        module.function("tile")
                .doc("The side of a cell, in metres.")
                .returns(NUMBER)
                .body(call -> call.resultFloat(map().file.tile));
        module.function("layers")
                .doc("The names of its layers, bottom first.")
                .returns(TABLE.named("string[]"))
                .body(call -> call.result(script.strings(map().layerNames())));
        module.function("cell")
                .doc("The cell under a point of the world, which may be off the map.")
                .param("x", NUMBER)
                .param("y", NUMBER)
                .returns(INTEGER, "Its column.")
                .returns(INTEGER, "Its row.")
                .body(call -> {
                    call.resultInteger(map().grid.nearColumn(call.number(1)));
                    call.resultInteger(map().grid.nearRow(call.number(2)));
                });
    }

    private void declareCells() {
        ofCell("center", "The point of the world at a cell's middle.")
                .returns(NUMBER, "x")
                .returns(NUMBER, "y")
                .body(call -> {
                    call.resultFloat(map().grid.xAt(call.integer(1) + 0.5));
                    call.resultFloat(map().grid.yAt(call.integer(2) + 0.5));
                });
        ofCell("inside", "Whether the cell is on the map.")
                .returns(BOOLEAN)
                .body(call -> call.result(map().grid.inside(call.integer(1), call.integer(2))));
        ofCell("get", "The name of a cell's terrain; nil if it is empty or off the map.")
                .optional("layer", STRING, FIRST)
                .returnsOptional(STRING, "")
                .body(call -> {
                    VmapFile.Terrain terrain = map().get(call.integer(1), call.integer(2), layer(call, 3, 0));
                    call.resultString(terrain == null ? null : terrain.name());
                });
        ofCell("set", "Changes a cell until the scene or the map is loaded again.")
                .optional("terrain", STRING, "Nil empties it.")
                .optional("layer", STRING, FIRST)
                .writes()
                .body(call -> {
                    script.kinds.checkScene();
                    map().set(call.integer(1), call.integer(2), call.string(3, ""), layer(call, 4, 0));
                });
        ofCell("has", "Whether a cell's terrain has a tag.")
                .param("tag", STRING)
                .optional("layer", STRING, ALL)
                .returns(BOOLEAN)
                .body(call -> call.result(map().has(
                                call.integer(1), call.integer(2), call.string(3), layer(call, 4, KindMap.ALL_LAYERS))));
        ofCell("tags", "The tags of a cell's terrain, sorted.")
                .optional("layer", STRING, ALL)
                .returns(TABLE.named("string[]"))
                .body(call -> call.result(script.strings(
                        map().tags(call.integer(1), call.integer(2), layer(call, 3, KindMap.ALL_LAYERS)))));
    }

    private void declareObjects() {
        module.function("objects")
                .doc("The map's objects in the file's order, each a new table of name, x, y, w, h, tags and props.")
                .optional("tag", STRING, "Only those with this tag.")
                .returns(TABLE.named("table[]"))
                .body(call -> {
                    LuaValue list = script.host.lua().newTable();
                    for (VmapFile.Marker marker : map().file.objects) {
                        if (!call.has(1) || marker.tags().contains(call.string(1))) {
                            Tables.append(list, toLua(marker));
                        }
                    }
                    call.result(list);
                });
        module.function("object")
                .doc("The object of that name.")
                .param("name", STRING)
                .returnsOptional(TABLE, "")
                .body(call -> {
                    for (VmapFile.Marker marker : map().file.objects) {
                        if (marker.name().equals(call.string(1))) {
                            call.result(toLua(marker));
                            return;
                        }
                    }
                    call.resultNil();
                });
    }

    private FunctionDeclaration ofCell(String name, String doc) {
        return module.function(name).doc(doc).param("column", INTEGER).param("row", INTEGER);
    }

    private KindMap map() {
        script.kinds.checkScene();
        KindMap map = script.kinds.map();
        if (map == null) {
            throw new GameError("there is no map now; a scene's map arrives after its entities' init");
        }
        return map;
    }

    private int layer(Call call, int position, int fallback) {
        return call.has(position) ? map().layer(call.string(position)) : fallback;
    }

    private LuaValue toLua(VmapFile.Marker marker) {
        LuaValue table = script.host.lua().newTable();
        Tables.set(table, "name", Values.of(marker.name()));
        Tables.set(table, "x", Values.ofInteger(marker.x()));
        Tables.set(table, "y", Values.ofInteger(marker.y()));
        Tables.set(table, "w", Values.ofInteger(marker.width()));
        Tables.set(table, "h", Values.ofInteger(marker.height()));
        Tables.set(table, "tags", script.strings(marker.tags()));
        Tables.set(table, "props", script.host.json.toLua(marker.props()));
        return table;
    }
}
