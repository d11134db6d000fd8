package dev.moonbrew.lua.api.tilemap;

import static dev.moonbrew.lua.bind.Type.BOOLEAN;
import static dev.moonbrew.lua.bind.Type.EXACT_INTEGER;
import static dev.moonbrew.lua.bind.Type.INTEGER;
import static dev.moonbrew.lua.bind.Type.NUMBER;
import static dev.moonbrew.lua.bind.Type.STRING;
import static dev.moonbrew.lua.bind.Type.TABLE;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.tilemap.Tilemap;
import dev.moonbrew.lua.bind.Call;
import dev.moonbrew.lua.bind.MethodDeclaration;
import dev.moonbrew.lua.bind.UserClass;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.List;

/** The methods of {@code Tilemap}. */
public final class TilemapApi {
    private static final List<String> NOT_BUILT = List.of(
            "ComputeLight",
            "ComputeMap",
            "RevealMap",
            "IsRevealed",
            "SaveRevealed",
            "LoadRevealed",
            "SetLiquid",
            "GetLiquid",
            "GetLiquidAmount",
            "GetLiquids",
            "SaveLiquid",
            "LoadLiquid",
            "StepLiquid",
            "LiquidFromTerrain",
            "ComputeLiquid");

    private final LuaGame host;
    private final UserClass<Tilemap> type;

    private TilemapApi(LuaGame host) {
        this.host = host;
        type = host.components.declare(
                Tilemap.NAME, "Layers of tiles. Cells count from 0, and writes show after this tick's updates.");
    }

    public static void declare(LuaGame host) {
        TilemapApi api = new TilemapApi(host);
        api.declareGeometry();
        api.declareCells();
        host.components.declareDestroy(api.type);
        api.type.otherGet((map, call) -> call.result(
                NOT_BUILT.contains(call.string(1)) ? host.api().notBuilt("Tilemap:" + call.string(1)) : null));
    }

    private void declareGeometry() {
        type.method("WorldToCell")
                .doc("The cell at a world point, which may be outside the map.")
                .param("x", NUMBER)
                .param("y", NUMBER)
                .returns(host.vectors.type())
                .body((map, call) -> call.result(vector(map.cellAt(call.number(1), call.number(2)))));
        type.method("GetCellCenter")
                .doc("The world point in the middle of a cell.")
                .param("x", EXACT_INTEGER)
                .param("y", EXACT_INTEGER)
                .returns(host.vectors.type())
                .body((map, call) -> call.result(vector(map.centre(call.integer(1), call.integer(2)))));
        type.method("InBounds")
                .doc("Whether the map has that cell.")
                .param("x", EXACT_INTEGER)
                .param("y", EXACT_INTEGER)
                .returns(BOOLEAN)
                .body((map, call) -> call.result(map.inBounds(call.integer(1), call.integer(2))));
        type.method("GetProperties")
                .doc("What the editor gave the map or level.")
                .returns(TABLE)
                .body((map, call) -> call.result(host.json.toLua(map.mapProperties())));
        type.method("GetRevision")
                .doc("Counts the commits that changed a cell.")
                .returns(INTEGER)
                .body((map, call) -> call.resultInteger(map.revision()));
        type.method("GetLayerNames")
                .doc("ground, solid, then the others; for a map from an editor, its tile layers from the bottom.")
                .returns(TABLE.named("string[]"))
                .body((map, call) -> {
                    LuaValue list = host.lua().newTable();
                    for (String name : map.layerNames()) {
                        Tables.append(list, Values.of(name));
                    }
                    call.result(list);
                });
    }

    private void declareCells() {
        atCell("GetCell", "A cell's tile; 0 is empty.")
                .returnsOptional(INTEGER, "Nil outside the map.")
                .body((map, call) -> {
                    int tile = map.cell(call.string(1), call.integer(2), call.integer(3));
                    call.result(tile < 0 ? null : Values.ofInteger(tile));
                });
        atCell("GetCells", "The tiles of a rectangle that is wholly inside the map, row by row.")
                .param("width", EXACT_INTEGER)
                .param("height", EXACT_INTEGER)
                .returns(TABLE.named("integer[]"))
                .body((map, call) -> call.result(cells(map, call)));
        atCell("SetCell", "Changes a cell's tile.")
                .param("tile", EXACT_INTEGER)
                .returns(BOOLEAN, "False outside the map, or for no change.")
                .writes()
                .body((map, call) ->
                        call.result(map.setCell(call.string(1), call.integer(2), call.integer(3), call.integer(4))));
        atCell("GetTileProperties", "What the editor gave a cell's tile.")
                .returnsOptional(TABLE, "Nil where there is no tile from an editor.")
                .body((map, call) -> call.result(
                        host.json.toLua(map.tileProperties(call.string(1), call.integer(2), call.integer(3)))));
        atCell("GetTerrain", "A cell's terrain; empty for none.")
                .returnsOptional(STRING, "Nil outside the map.")
                .body((map, call) -> call.resultString(map.terrain(call.string(1), call.integer(2), call.integer(3))));
        atCell("SetTerrain", "Paints a terrain, or clears for an empty name, and refits the four neighbours.")
                .param("terrain", STRING)
                .returns(BOOLEAN, "Whether a tile changes.")
                .writes()
                .body((map, call) ->
                        call.result(map.setTerrain(call.string(1), call.integer(2), call.integer(3), call.string(4))));
    }

    private MethodDeclaration<Tilemap> atCell(String name, String doc) {
        return type.method(name)
                .doc(doc)
                .param("layer", STRING)
                .param("x", EXACT_INTEGER)
                .param("y", EXACT_INTEGER);
    }

    private LuaValue cells(Tilemap map, Call call) {
        String layer = call.string(1);
        int left = call.integer(2);
        int top = call.integer(3);
        int width = call.integer(4);
        int height = call.integer(5);
        if (map.cell(layer, left, top) < 0
                || width < 1
                || height < 1
                || map.cell(layer, left + width - 1, top + height - 1) < 0) {
            throw new GameError("GetCells needs a rectangle of at least one cell, wholly inside the map");
        }
        LuaValue list = host.lua().newTable();
        for (int i = 0; i < width * height; i++) {
            Tables.set(list, i + 1, Values.ofInteger(map.cell(layer, left + i % width, top + i / width)));
        }
        return list;
    }

    private LuaValue vector(double[] point) {
        return host.vectors.of(point[0], point[1]);
    }
}
