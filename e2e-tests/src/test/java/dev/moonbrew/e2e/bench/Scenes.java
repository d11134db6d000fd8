package dev.moonbrew.e2e.bench;

import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.testkit.Pictures;
import java.awt.image.BufferedImage;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The games that {@link SpriteRows} times. Every kind of mover does the same arithmetic, as do those of the peers. */
final class Scenes {
    private static final String STEP = """
            local x, y = m.x + m.vx, m.y + m.vy
            m.vy = m.vy + 0.75
            if x < 0 then x, m.vx = 0, -m.vx elseif x > 960 then x, m.vx = 960, -m.vx end
            if y > 540 then y, m.vy = 540, m.vy * -0.85 elseif y < 0 then y, m.vy = 0, 0 end
            m.x, m.y = x, y
            """;
    private static final String PLACE = "x / 100 - 4.8, y / 100 - 2.7";
    private static final String MOVE = STEP + "m.transform:SetLocalPosition(" + PLACE + ")\n";
    private static final String LAUNCH =
            "function launch(m, i) m.x, m.y, m.vx, m.vy = 0, 0, i * 37 % 1000 / 100, i * 91 % 1000 / 200 - 2.5 return m end\n";
    private static final String MOVER = """
            Mover = { x = 0, y = 0, vx = 0, vy = 0 }
            function Mover:OnStart() self.transform = self.actor:GetComponent("Transform") end
            """;
    private static final String SPAWN =
            "function spawn(i) return launch(Actor.Instantiate('Mover'):GetComponent('Mover'), i) end\n";
    private static final String RESPAWN = """
            local live, made = {}, 0
            function spawn()
              made = made + 1
              local slot = made % COUNT + 1
              Actor.Destroy(live[slot])
              live[slot] = Actor.Instantiate("Mover")
              launch(live[slot]:GetComponent("Mover"), made)
              local sprite = live[slot]:GetComponent("SpriteRenderer")
              sprite.sprite, sprite.r, sprite.auto_sorting_order = tostring(made % 16), made % 256, true
            end
            function tick() for _ = 1, made >= COUNT and COUNT // 100 or 0 do spawn() end end
            """;

    private Scenes() {}

    static MemoryGame game(String scene, int count) {
        MemoryGame game = common();
        String lua =
                switch (scene) {
                    case "plain" -> movers(game, "function Mover.OnUpdate(m) " + MOVE + "end") + SPAWN;
                    case "varied" ->
                        movers(game, "function Mover.OnUpdate(m) " + MOVE + "m.transform.rotation = x end") + RESPAWN;
                    case "batch" ->
                        movers(
                                        game,
                                        "function Mover.OnUpdateBatch(all) for i = 1, #all do local m = all[i] " + MOVE
                                                + "end end")
                                + SPAWN;
                    case "kinds" -> kinds(game);
                    case ModelRows.SCENE -> ModelRows.keepers(game);
                    case "widgets" -> """
   UI.SetTheme { size = 8 }
   local labels = {}
   function spawn(i) labels[i] = "Item " .. i end
   local function buttons() for i = 1, #labels do UI.Button(labels[i]) end end
   function tick() UI.Panel(function() UI.Grid({ columns = 14 }, buttons) end) end
   """;
                    case "system" -> system(game);
                    case "drawn" ->
                        "local all = {} function spawn(i) all[i] = launch({}, i) end function tick() for i = 1, #all do local m = all[i] "
                                + STEP + "Image.DrawEx('0', " + PLACE
                                + ", 0, 1, 1, 0.5, 0.5, 255, 255, 255, 255, 0) end end";
                    case "tiles" -> tiles(game, false);
                    case "imported" -> tiles(game, true);
                    case "particles" -> particles(game);
                    case "shapes" ->
                        """
    local all, pen = {}, { color = "#ff8000" }
    function spawn(i) all[i] = launch({}, i) end
    function tick() for i = 1, #all do local m = all[i]
    """ + STEP + "if i % 2 == 0 then Shape.Circle(" + PLACE + ", 0.08, pen) else Shape.Rect("
                                + PLACE + ", 0.16, 0.16, pen) end end end";
                    case "lights64" -> lights(game, 64);
                    case "lights1024" -> lights(game, 1024);
                    default -> throw new IllegalArgumentException(scene);
                };
        return game.put("component_types/Main.lua", (LAUNCH + lua + """

                Main = { made = 0 }
                function Main:OnUpdate()
                  for _ = 1, spawn and math.min(10000, COUNT - self.made) or 0 do
                    self.made = self.made + 1
                    spawn(self.made)
                  end
                  if tick then tick(Application.GetFrame()) end
                end""").replace("COUNT", "" + count));
    }

    /** The plain movers for LÖVE, in a sprite batch. */
    static MemoryGame love(int count) {
        return GameFolder.inMemory()
                .put("0.png", picture(26, 37, 0))
                .put("conf.lua", "function love.conf(t) t.window.width, t.window.height = 960, 540 end")
                .put("main.lua", (LAUNCH + "local function move(m) " + STEP + """
                        end
                        local all, batch = {}, love.graphics.newSpriteBatch(love.graphics.newImage("0.png"), COUNT, "stream")
                        for i = 1, COUNT do all[i] = launch({}, i) end
                        function love.update() for i = 1, #all do move(all[i]) end end
                        function love.draw()
                          batch:clear()
                          for i = 1, #all do batch:add(all[i].x - 13, all[i].y - 18) end
                          love.graphics.draw(batch)
                        end""").replace("COUNT", "" + count));
    }

    private static MemoryGame common() {
        MemoryGame game = GameFolder.inMemory().put("images/tiles.png", picture(64, 64, 0));
        for (int i = 0; i < 16; i++) {
            game.put("images/" + i + ".png", picture(26, 37, i));
        }
        put(game, "game.config", "{'initial_scene': 'main'}");
        put(game, "rendering.config", "{'x_resolution': 960, 'y_resolution': 540}");
        put(game, "scenes/main.scene", "{'actors': [{'components': {'m': {'type': 'Main'}}}]}");
        return game;
    }

    private static String movers(MemoryGame game, String update) {
        game.put("component_types/Mover.lua", MOVER + update);
        put(
                game,
                "actor_templates/Mover.template",
                "{'components': {'m': {'type': 'Mover'}, 's': {'type': 'SpriteRenderer', 'sprite': '0'}}}");
        return "";
    }

    private static String kinds(MemoryGame game) {
        put(game, "game.config", "{'initial_scene': 'main', 'script': 'main.lua'}");
        game.put(
                "main.lua",
                "kinds.mover = { update = function(e) local m = e.state " + STEP + "e:set_position(" + PLACE
                        + ", 0) end }");
        return "function spawn(i) local e = scene.spawn { kind = 'mover' } launch(e.state, i) e.actor:AddComponent('SpriteRenderer').sprite = '0' end";
    }

    private static String system(MemoryGame game) {
        put(game, "actor_templates/Mover.template", "{'components': {'s': {'type': 'SpriteRenderer', 'sprite': '0'}}}");
        game.put(
                "systems/move.lua",
                "return { { name = 'move', run = function(db) for _, m, transform in db:query('Motion', 'Transform') do "
                        + STEP + "transform:SetLocalPosition(" + PLACE + ") end end } }");
        return "function spawn(i) db:set(Actor.Instantiate('Mover'):GetUUID(), 'Motion', launch({}, i)) end";
    }

    private static String tiles(MemoryGame game, boolean fromTiled) {
        String cells = IntStream.range(0, 1024 * 1024)
                .mapToObj(i -> "" + ((i % 1024 * 7 + i / 1024) % 16 + 1))
                .collect(Collectors.joining(","));
        if (fromTiled)
            put(
                    game,
                    "maps/big.tmx",
                    "<map orientation='orthogonal' width='1024' height='1024' tilewidth='16' tileheight='16'>"
                            + "<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='../images/tiles.png'/></tileset>"
                            + "<layer name='ground' width='1024' height='1024'><data encoding='csv'>" + cells
                            + "</data></layer>"
                            + "<layer name='solid' width='1024' height='1024'><data encoding='csv'>"
                            + "0,".repeat(1024 * 1024 - 1) + "0</data></layer></map>");
        else
            put(
                    game,
                    "maps/big.tilemap.json",
                    "{'version': 1, 'width': 1024, 'height': 1024, 'cell_size': 0.16, 'atlas': {'image': 'tiles.png',"
                            + "'columns': 4, 'rows': 4, 'tile_width_px': 16, 'tile_height_px': 16}, 'layers': {'ground': {'sorting_order': 0, 'cells': ["
                            + cells + "]}, 'solid': {'sorting_order': 1, 'cells': [" + "0,".repeat(1024 * 1024 - 1)
                            + "0]}}}");
        put(
                game,
                "actor_templates/Map.template",
                "{'components': {'m': {'type': 'Tilemap', 'map_resource': '"
                        + (fromTiled ? "big.tmx" : "big.tilemap.json") + "'}}}");
        return "function tick(frame) if frame == 0 then Actor.Instantiate('Map') end Camera.SetPosition(4.8 + frame * 0.07, 2.7 + frame * 0.05) end";
    }

    /** Moving lights among pillars, which stand alike on a map of any size. */
    private static String lights(MemoryGame game, int side) {
        String cells = IntStream.range(0, side * side)
                .mapToObj(i -> i % side % 5 == 0 && i / side % 4 == 0 ? "1" : "0")
                .collect(Collectors.joining(","));
        put(
                game,
                "maps/lit.tmx",
                ("<map orientation='orthogonal' width='N' height='N' tilewidth='16' tileheight='16'>"
                                        + "<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='../images/tiles.png'/></tileset>"
                                        + "<layer name='solid' width='N' height='N'><data encoding='csv'>")
                                .replace("N", "" + side)
                        + cells + "</data></layer></map>");
        put(
                game,
                "actor_templates/Map.template",
                "{'components': {'m': {'type': 'Tilemap', 'map_resource': 'lit.tmx'}}}");
        movers(game, "function Mover.OnUpdate(m) " + MOVE + "end");
        return """
    function spawn(i)
      local actor = Actor.Instantiate("Mover")
      launch(actor:GetComponent("Mover"), i)
      actor:AddComponent("Light", { radius = 1.5, shadows = true })
    end
    function tick(frame)
      if frame == 0 then Actor.Instantiate("Map"):AddComponent("Transform", { x = -4.8, y = -2.7 }) Screen.SetAmbient "#202020" end
    end
    """;
    }

    private static String particles(MemoryGame game) {
        put(
                game,
                "actor_templates/Spray.template",
                "{'components': {'p': {'type': 'ParticleSystem', 'image': '0', 'burst_quantity': 2000,"
                        + "'duration_frames': 50, 'start_speed_min': 0.01, 'start_speed_max': 0.04, 'gravity_scale_y': 0.0005,"
                        + "'start_scale_min': 0.3, 'start_scale_max': 0.3, 'end_scale': 0.1, 'end_color_a': 0}}}");
        return "function tick(frame) if frame == 0 then Actor.Instantiate('Spray') end end";
    }

    private static void put(MemoryGame game, String path, String json) {
        game.put(path, json.replace('\'', '"'));
    }

    private static byte[] picture(int width, int height, int variant) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < width * height; i++) {
            image.setRGB(i % width, i / width, i % width < 3 ? 0 : 0xff000000 | (i + variant * 4000) * 250);
        }
        return Pictures.png(image);
    }
}
