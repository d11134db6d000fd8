package dev.moonbrew.e2e.maps;

import static dev.moonbrew.e2e.maps.Maps.layer;
import static dev.moonbrew.e2e.maps.Maps.quoted;
import static dev.moonbrew.e2e.maps.Maps.tmx;
import static dev.moonbrew.e2e.page.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.testkit.Actor;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.NoPage;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Moonbrew.class)
class MapsInGamesTest {
    private static final String OBJECTS = """
            <objectgroup>
             <object id='1' name='bat' type='Enemy' x='4' y='8' width='8' height='4'><properties>
              <property name='speed' type='float' value='3'/><property name='Enemy.prey' type='object' value='2'/></properties></object>
             <object id='2' name='cheese' gid='1' x='0' y='4' width='4' height='4' rotation='90'/>
            </objectgroup>""";

    /** Runs the statements in each tick, with {@code map} and {@code floor(x)}, the height that a ray from above meets. */
    private static MemoryGame probing(MemoryGame game, String statements) {
        return game.put("systems/probe.lua", """
                return {{ name = "probe", run = function(db)
                  local map = Actor.Find("cave"):GetComponent("Tilemap")
                  local function floor(x)
                    local hit = Physics.Raycast(Vector2(x, -5), Vector2(0, 1), 20)
                    return hit and string.format("%%.2f", hit.point.y) or "none"
                  end
                  local function say(...) local t = table.pack(...) for i = 1, t.n do t[i] = tostring(t[i]) end Debug.Log(table.concat(t, " ")) end
                  %s
                end }}""".formatted(statements));
    }

    private static String last(GameDriver game) {
        int errors = game.frame() == 0 ? 0 : game.errors().size();
        List<String> log = game.step().log();
        assertEquals(errors, game.errors().size(), game.errors().toString());
        return log.get(log.size() - 1);
    }

    @NoPage
    @Test
    void shapesMarksAndObjectsBlock(Games games) {
        String map = tmx(
                8,
                2,
                layer("deco", 8, 2, "1,0,0,0,0,0,0,0, 0,2,2147483650,3,0,0,0,0")
                        + layer("Collisions", 8, 2, "0,0,0,0,0,0,0,0, 1,0,0,0,0,0,0,0")
                        + "<objectgroup name='solid'><object id='1' name='pit' x='16' y='-4'><polygon points='0,0 4,0 4,8 8,8 8,0 12,0 12,12 0,12'/></object></objectgroup>");
        GameDriver game = games.start(probing(Maps.game("maps/cave.tmx", map), """
                say(floor(0.5), floor(1.25), floor(2.25), floor(3.5), floor(4.5), floor(5.5), floor(7.5), map:GetCell("deco", 2, 1), map:GetTileProperties("deco", 3, 1).grip)
                map:SetCell("deco", 1, 1, 0)
                map:SetCell("Collisions", 7, 0, 2)
                if Actor.Find("pit") then Actor.Destroy(Actor.Find("pit")) end"""));

        assertEquals("1.00 1.75 1.25 1.00 -1.00 1.00 none 2 1.0", last(game));
        assertEquals("1.00 none 1.25 1.00 none none 0.50 2 1.0", last(game));
    }

    @NoPage
    @Test
    void anIsometricCellIsADiamond(Games games) {
        String map = tmx(2, 2, layer("solid", 2, 2, "0,1,0,0"))
                .replace("orthogonal", "isometric")
                .replace("tilewidth='4'", "tilewidth='8'");
        GameDriver game = games.start(
                probing(
                        Maps.game("maps/cave.tmx", map),
                        "local cell = map:WorldToCell(3.5, 1) say(floor(1.5), floor(2.5), floor(3), cell.x, cell.y, map:GetCellCenter(0, 1).x)"));

        assertEquals("none 0.75 0.50 1.0 0.0 1.0", last(game));
    }

    @NoPage
    @Test
    void anObjectBecomesItsTemplateAndIsDataForSystems(Games games) {
        GameDriver game = games.start(probing(
                        Maps.game(
                                "maps/cave.tmx",
                                tmx(4, 4, OBJECTS.replace("name='cheese'", "name='cheese' type='Food'"))),
                        """
                        local bat = Actor.Find("bat")
                        local enemy = bat:GetComponent("Enemy")
                        for id in db:query("Food") do say(enemy.speed, enemy.prey == db:actor(id), bat.properties.speed, bat.object.width, enemy.width) end""")
                .put("actor_templates/Enemy.template", quoted("{'components': {'e': {'type': 'Enemy'}}}"))
                .put("component_types/Enemy.lua", "Enemy = { speed = 1, width = 9 }"));

        assertEquals("3.0 true 3.0 2.0 2.0", last(game));
        assertEquals(
                List.of(2.0, 2.5),
                List.of(game.actor("bat").x(), game.actor("bat").y()));
        Actor cheese = game.actor("cheese");
        assertEquals(List.of(0.5, 1.5, 90.0), List.of(cheese.x(), cheese.y(), cheese.rotation()));
    }

    @NoPage
    @Test
    void anObjectBecomesItsKindOrPrefab(Games games) {
        GameDriver game = games.start(Maps.game(
                        "maps/cave.tmx", tmx(4, 4, OBJECTS.replace("name='cheese'", "name='cheese' type='Food'")))
                .put("game.config", quoted("{'initial_scene': 'cave', 'pixels_per_unit': 4, 'script': 'main.lua'}"))
                .put(
                        "assets/prefabs/food.vprefab",
                        quoted(
                                "{'footprint': [1, 1], 'entities': [{'name': 'bit', 'kind': 'static', 'tags': ['tasty']}]}"))
                .put("main.lua", """
                        kinds.enemy = { init = function(e)
                          Debug.Log(e.name .. " " .. e.x .. " " .. e.properties.speed .. " " .. tostring(e.properties["Enemy.prey"].entity == scene.tagged("tasty")[1]))
                        end }"""));

        assertEquals("bat 2.0 3.0 true", last(game));
    }

    @NoPage
    @Test
    void aSavedMapIsSwappedInAndABrokenOneIsNot(Games games) {
        MemoryGame files = probing(Maps.game("maps/cave.tmx", tmx(2, 1, layer("solid", 2, 1, "1,0") + OBJECTS)), """
                local bat = Actor.Find("bat")
                bat.properties.age = (bat.properties.age or 0) + 1
                if bat.properties.age == 1 then map:SetCell("solid", 0, 0, 0) end
                say(bat.properties.age, floor(0.5), floor(1.25), #Actor.FindAll("cheese"), #Actor.FindAll("ham"))""");
        files.imports().keepLastGood();
        GameDriver game = games.start(files);
        assertEquals("1 0.00 none 1 0", last(game));

        files.put("maps/cave.tmx", tmx(2, 1, layer("solid", 2, 1, "1,2") + OBJECTS.replace("cheese", "ham")));
        assertEquals("applied", game.reload().require("outcome").asString());
        assertEquals("2 none 0.75 0 1", last(game));

        files.put("maps/t.tsx", Maps.TILESET.substring(0, 150));
        assertContains("maps/t.tsx:2:", game.reload().require("message"));
        assertEquals("3 none 0.75 0 1", last(game));

        files.put("maps/t.tsx", Maps.TILESET.replace("4,-4 4,0", "4,-2 4,0"));
        assertEquals("applied", game.reload().require("outcome").asString());
        assertEquals("4 none 0.88 0 1", last(game));
    }

    @NoPage
    @Test
    void aWorldPlacesItsMapsAndTheirCells(Games games) {
        GameDriver game = games.start(
                probing(
                        Maps.game(
                                        "maps/cave.world",
                                        "{'maps': [{'fileName': 'a.tmx', 'x': -8, 'y': 0}], 'patterns': [{'regexp': 'b(.)_(.)', 'multiplierX': 8, 'multiplierY': 4}]}")
                                .put("maps/a.tmx", tmx(1, 1, layer("solid", 1, 1, "1")))
                                .put("maps/b1_2.tmx", tmx(1, 1, layer("solid", 1, 1, "4"))),
                        "say(floor(0.5), floor(2.5), floor(4.5), map:GetCell('solid', 4, 2), map:GetCell('solid', 2, 0), map.width)"));

        assertEquals("0.00 none 2.00 4 0 5", last(game));
    }

    @Test
    void ldtkLevelsLieInLineWithTheirStackedAndLooseTiles(Games games) {
        String level = """
                {'identifier': '%s', 'pxWid': 8, 'pxHei': 4, 'worldX': -1, 'worldY': -1, '__bgColor': '#0000ff', 'layerInstances': [
                 {'__identifier': 'Art', '__type': 'Tiles', '__gridSize': 4, '__cWid': 2, '__cHei': 1, '__tilesetDefUid': 1, 'gridTiles': [%s]}]}""";
        MemoryGame files = Maps.game("maps/cave.ldtk", """
                {'worldLayout': 'LinearHorizontal', 'levels': [%s, {'identifier': 'B', 'externalRelPath': 'cave/B.ldtkl'}],
                 'defs': {'tilesets': [{'uid': 1, 'relPath': '../images/tiles.png', 'tileGridSize': 4, 'padding': 1, 'spacing': 1,
                  'enumTags': [{'enumValueId': 'Solid', 'tileIds': [1]}]}]}}""".formatted(level.formatted(
                        "A", "{'px': [0, 0], 'src': [1, 1]}, {'px': [0, 0], 'src': [6, 1], 'f': 1}")))
                .put("maps/cave/B.ldtkl", quoted(level.formatted("B", "{'px': [-2, 0], 'src': [11, 1]}")))
                .put("rendering.config", quoted("{'x_resolution': 16, 'y_resolution': 4}"));
        GameDriver game = games.start(
                probing(files, "Camera.SetPosition(2, 0.5) say(floor(0.5), floor(2.2), map:GetCell('Art', 0, 0))"));

        assertEquals("0.00 none 1", last(game));
        BufferedImage picture = game.screenshot();
        assertEquals(
                List.of(Maps.texel(9, 1), 0xff0000ff, Maps.texel(13, 1), 0xff0000ff),
                IntStream.of(0, 7, 8, 10).mapToObj(x -> picture.getRGB(x, 0)).toList());
    }

    @Test
    void anObjectsTileTakesItsTransformsScale(Games games) {
        GameDriver game = games.start(probing(
                        Maps.game(
                                "maps/cave.tmx",
                                tmx(
                                        2,
                                        1,
                                        "<objectgroup><object id='1' name='box' gid='1' x='2' y='4' width='4' height='4'/></objectgroup>")),
                        "Camera.SetPosition(1, 0.5) Actor.Find('box'):GetComponent('Transform').scale_x = -2")
                .put("rendering.config", quoted("{'x_resolution': 8, 'y_resolution': 4}")));
        BufferedImage picture = game.step().screenshot();
        assertEquals(List.of(Maps.texel(4, 1), Maps.texel(1, 1)), List.of(picture.getRGB(0, 0), picture.getRGB(7, 0)));
    }

    /** The GPU's look-up draws the first map, and quads the second, which has an animated tile. */
    @Test
    void flipsAndAnimationsAreDrawnAsTiledDrawsThem(Games games) {
        for (int lastTile : new int[] {1, 4}) {
            String cells = IntStream.range(0, 8)
                            .mapToObj(flags -> Integer.toUnsignedString(flags << 29 | 2) + ",")
                            .collect(Collectors.joining())
                    + lastTile;
            GameDriver game = games.start(probing(
                            Maps.game("maps/cave.tmx", tmx(9, 1, layer("ground", 9, 1, cells))),
                            "Camera.SetPosition(4.5, 0.5)")
                    .put("rendering.config", quoted("{'x_resolution': 36, 'y_resolution': 4}")));
            BufferedImage picture = game.step().screenshot();
            for (int i = 0; i < 32 * 4; i++) {
                int flags = i % 32 / 4;
                int u = (flags & 4) != 0 ? 3 - i % 4 : i % 4;
                int v = (flags & 2) != 0 ? 3 - i / 32 : i / 32;
                assertEquals(
                        (flags & 1) != 0 ? Maps.texel(6 + v, 1 + u) : Maps.texel(6 + u, 1 + v),
                        picture.getRGB(i % 32, i / 32),
                        "flags " + flags);
            }
            assertEquals(Maps.texel(5 * lastTile - 4, 1), picture.getRGB(32, 0));
            assertEquals(Maps.texel(1, 1), game.step(6).screenshot().getRGB(32, 0));
            game.close();
        }
    }
}
