package dev.moonbrew.e2e.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.host.check.EngineNames;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.NoPage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** What {@code check} finds in a script's syntax tree, and what it leaves alone. */
@ExtendWith(Moonbrew.class)
class ScriptCheckTest {
    @TempDir
    Path folder;

    private List<String> check(Games games, MemoryGame game, int status) {
        Fixtures.write(game, folder);
        return new Cli(games)
                .run("check", folder)
                .expect(status)
                .out()
                .replace("component_types/", "")
                .lines()
                .toList();
    }

    @Test
    void misspeltNamesAreWarningsWithTheNearestName(Games games) {
        MemoryGame game = Fixtures.game("""
    Hero = {}
    function Hero:OnUpdte() end
    function Hero:OnCollision() end
    function Hero:Start() end
    function Hero:jump(speed)
      local dt <const> = Tme.Delta() * sped
      local body = self.actor:GetComponent "Rigidbody"
      body:GetWidht() body:SetVelocty() body:GetName()
      self:jupm() other():GetCompnent() math.flor(math.hug)
      local tools = require("lib.tols")
      tools.clmap()
      local look, name = self.actor:AddComponent("SpriteRenderer", { sprite = "sqare" }), "squar"
      look.sprite = name self.actor:AddComponent("Model").model = "fox"
    end
    function other() end
    """).put("lib/tools.lua", "return { clamp = function() end }");

        assertLinesMatch(
                List.of(
                        "Hero.lua:2:15: warning: 'OnUpdte' is no callback of the engine, and no script calls it; did you mean 'OnUpdate'?",
                        "Hero.lua:3:15: warning: 'OnCollision' is no callback of the engine, and no script calls it",
                        "Hero.lua:4:15: warning: 'Start' .*'OnStart'.",
                        "Hero.lua:6:22: warning: the global 'Tme' is never set; did you mean 'Time'?",
                        "Hero.lua:6:36: warning: the global 'sped' .*'speed'.",
                        "Hero.lua:8:8: warning: Rigidbody has no method 'GetWidht'",
                        "Hero.lua:8:24: warning: Rigidbody .*'SetVelocity'.",
                        "Hero.lua:8:42: warning: Rigidbody has no method 'GetName'.*",
                        "Hero.lua:9:8: warning: .* method 'jupm'; did you mean 'jump'.",
                        "Hero.lua:9:23: warning: .*'GetComponent'.",
                        "Hero.lua:9:42: warning: math has no function 'flor'; did you mean 'floor'?",
                        "Hero.lua:9:52: warning: math has no field 'hug'; did you mean 'huge'?",
                        "Hero.lua:10:25: warning: no script is the module 'lib.tols'; did you mean 'lib.tools'?",
                        "Hero.lua:11:9: warning: .* function 'clmap'; did you mean 'clamp'.",
                        "Hero.lua:12:75: warning: image 'sqare' .*'square'.",
                        "Hero.lua:12:87: warning: image 'squar' .*'square'.",
                        "Hero.lua:13:63: warning: .*'fox'.*"),
                check(games, game, 0));
    }

    @Test
    void theCallbacksOfKindsAreKnownToo(Games games) {
        MemoryGame game = Fixtures.kinds("""
    kinds.bat = { updte = function() end, on_hit = function() end, flap = function() end }
    function kinds.bat.on_tuch(e) scene.find("a"):despwan() scene.spawn { model = "qaud" } end
    function game.drw() hud.txt() end
    """);

        assertLinesMatch(
                List.of(
                        "main.lua:1:15: .*'update'.",
                        "main.lua:1:39: .*'on_hit'.*",
                        "main.lua:2:20: .*'on_touch'.",
                        "main.lua:2:47: warning: Entity .*'despawn'.",
                        "main.lua:2:79: warning: model 'qaud'.*",
                        "main.lua:3:15: .*'draw'.",
                        "main.lua:3:25: .*'text'."),
                check(games, game, 0));
    }

    @Test
    void soundLuaRaisesNoAlarm(Games games) {
        MemoryGame game = Fixtures.game("""
    Hero = { Poke = function() end }
    local unpack = table.unpack or unpack
    local m = math
    function m.clamp() end
    function string:trim() return self:match "^%s*(.-)%s*$" end
    _G.Shared = 0x1p-2 // 3e+1 .. [==[ Tme.Delta() ]] ]==] --[[ Tme.Delta()
    ]] rawset(_G, "Raw", 'it\\'s')
    for _, side in ipairs { "Left", "Right" } do Hero["Go" .. side] = function() end end
    function Hero:OnHurt() end
    function Hero:OnUpdate()
      if DEBUG and Input.Later then Input.Later(DEBUG) end
      repeat local done = math.clamp(Shared, Raw, Elsewhere) until done
      do local Image = { Draw = print } Image.Draw("none") end
      local function again(...) goto out; ::out:: return again(...) end
      Event.Subscribe("hurt", self, self.OnHurt)
      if self.on_done then self:on_done() end
      self:GoLeft() self:Poke(); ("a"):trim():upper() io.open("f"):close()
      return pcall(require, "absent"), require "lib", require "lib/init", require "string"
    end
    """).put("lib/init.lua", "\uFEFF#!lua\r\nElsewhere = 1\r\n");

        assertEquals(List.of(), check(games, game, 0));
    }

    @Test
    void aSyntaxErrorOrAHugeExpressionBringsNoOtherFinding(Games games) {
        MemoryGame game = Fixtures.game("Hero = {} function Hero:OnUpdate() Later:Go() end")
                .put("broken.lua", "x = = 1 Later = { Go = print }")
                .put("deep.lua", "x = " + "(".repeat(5000))
                .put("long.lua", "local a = 1 x = a" + " + a".repeat(20_000) + " x = a" + ".b".repeat(20_000));

        assertLinesMatch(List.of("broken.lua:1:1: unexpected symbol.*", "deep.lua:1:.*"), check(games, game, 1));
    }

    @Test
    void theParserReadsAllOfTheConformanceScripts(Games games) throws IOException {
        MemoryGame game = Fixtures.game("Hero = {}");
        List<Path> scripts;
        try (Stream<Path> files = Files.list(Fixtures.ROOT.resolve("lua-js-bridge/src/test/lua/conformance"))) {
            scripts = files.filter(file -> file.toString().endsWith(".lua")).toList();
        }
        // The warning at the end shows that the parser got there.
        for (Path script : scripts)
            game.put("lib/" + script.getFileName(), "do " + Files.readString(script) + "\nend math.flooor()");

        assertEquals(
                scripts.size(),
                check(games, game, 0).stream()
                        .filter(line -> line.contains("'flooor'"))
                        .count());
    }

    @NoPage
    @Test
    void theListOfTheStandardLibraryIsTheRuntimes(Games games) {
        GameDriver game = games.start(Fixtures.game("""
    Hero = {}
    for library, members in pairs(package.loaded) do
      for name, value in pairs(members) do
        if library ~= "_G" or (name:find "^%l" and type(value) == "function") then print(library .. "." .. name) end
      end
    end"""));
        Set<String> listed = new TreeSet<>();
        EngineNames.STANDARD.forEach((library, names) -> names.forEach(name -> listed.add(library + "." + name)));
        listed.removeAll(List.of("_G._G", "_G._VERSION"));

        assertEquals(listed, new TreeSet<>(game.log()));
    }

    @NoPage
    @Test
    void theListOfCallbacksHasEachThatTheEngineNames() throws IOException {
        Set<String> named = new TreeSet<>();
        for (String module : List.of("engine-shared", "lua-js-bridge")) {
            try (Stream<Path> files = Files.walk(Fixtures.ROOT.resolve(module + "/src/main/java"))) {
                for (Path file : files.filter(Files::isRegularFile).toList())
                    Pattern.compile("\\(\"(On[A-Z]\\w+)\"\\)")
                            .matcher(Files.readString(file))
                            .results()
                            .forEach(name -> named.add(name.group(1)));
            }
        }

        assertEquals(
                named,
                new TreeSet<>(EngineNames.CALLBACKS.stream()
                        .filter(name -> name.startsWith("On"))
                        .toList()));
    }

    @Test
    void theGuidesScriptHasTheFourMistakesOfItsPicture(Games games) {
        Cli cli = new Cli(games);
        cli.run("new", folder).expect(0);
        Fixtures.write(Shell.filesIn("docs/check.md"), folder);

        Cli.Result result = cli.run("check", folder).expect(1);

        assertLinesMatch(
                List.of(".*'OnUpdate'.", ".*'SetVelocity'.", ".*'Time'.", ".*'moth'.*"),
                result.out().lines().toList());
        ToolPictures.keepTerminal("check", games, "$ moonbrew check my-game\n" + result.out() + result.err());
    }
}
