package dev.moonbrew.e2e.lua;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.cli.Main;
import dev.moonbrew.cli.Terminal;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** {@code moonbrew lua}, and where our Lua differs from {@code lua5.4} on purpose. */
@ExtendWith(Moonbrew.class)
class LuaCommandTest {
    private static final String HOT =
            "local function f(t) return t['\"); alert(1)//'] or 'secret text' end for _ = 1, 9000 do f({}) end";

    @TempDir
    Path folder;

    @Test
    void aScriptGetsItsArgumentsItsFolderAndARealClock(Games games) throws IOException {
        Files.createDirectories(folder.resolve("lib"));
        Files.writeString(folder.resolve("lib/answer.lua"), "return 42");
        Scripts.Result result = run(games, """
                #!/usr/bin/lua
                local start = os.clock() repeat until os.clock() > start
                io.stderr:write("aside")
                print(require "lib.answer", arg[0]:match("%w+%.lua$"), #arg, ...)
                os.exit(3)
                print("not reached")""", "two words", "-x", "--interpret");
        assertEquals(new Scripts.Result(3, "42\tmain.lua\t2\ttwo words\t-x\n", "aside"), result);
    }

    @Test
    void anErrorGivesItsPlaceAndTracebackAndStatusOne(Games games) throws IOException {
        Scripts.Result result = run(games, "print('before')\nlocal function f() error('boom') end\nf()");
        assertEquals(1, result.status());
        assertEquals("before\n", result.out());
        assertTrue(
                result.err()
                        .matches("(?s)lua: .*main.lua:2: boom\nstack traceback:.*in local 'f'.*:3: in main chunk\n"),
                result.err());
        assertTrue(run(games, "\nx = = 1").err().endsWith("main.lua:2: unexpected symbol near '='\n"));
    }

    @Test
    void sourceIsBytesUnlessItHasAByteOrderMark(Games games) throws IOException {
        assertEquals("4\tcafé\n", run(games, "print(#'café', 'café')").out());
        assertEquals("5\n", run(games, "print(#'café')".getBytes(UTF_16)).out());
        assertEquals("1\n", run(games, "ï»¿print(1)").out());
    }

    @Test
    void filesOutsideItsFolderAreAbsentAndWritesStayInMemory(Games games) throws IOException {
        Files.writeString(folder.resolve("outside.txt"), "x");
        folder = Files.createDirectory(folder.resolve("inner"));
        Scripts.Result result = run(games, """
                print((io.open("../outside.txt")))
                io.open("made.txt", "w"):write("a", 1):close()
                io.open("made.txt", "a"):write("b"):close()
                print(io.open("made.txt"):read("a"), os.remove("made.txt"), (io.open("made.txt")))""");
        assertEquals("nil\na1b\ttrue\tnil\n", result.out());
        assertFalse(Files.exists(folder.resolve("made.txt")));
    }

    @Test
    void explainShowsGeneratedCodeWithoutTheScriptsText(Games games) throws IOException {
        String explained = run(games, HOT, "--explain").err();
        assertTrue(explained.matches("(?s).*main.lua:\\d: loop, version 1: compiled:.* ENTER .*"), explained);
        assertFalse(explained.contains("alert") || explained.contains("secret"), explained);
        assertEquals("", run(games, HOT, "--explain", "--interpret").err());
    }

    @Test
    void explainSaysWhyAFunctionWasDeclined(Games games) throws IOException {
        String source =
                "local function f(n) goto b ::a:: n = n + 1 ::b:: if n < 3 then goto a end end for _ = 1, 900 do f(0) end";
        assertTrue(run(games, source, "--explain").err().contains("declined: a goto enters the middle of a loop"));
    }

    @Test
    void pairsGivesTheSequenceThenTheOtherKeysInOrderOfInsertion(Games games) throws IOException {
        String source = """
                local t = { z = 1, [10] = 1, y = 1, "a" }
                t[true], t[2] = 1, "b"
                t.x = 1 t["not a " .. "name"] = 1 t[0.5] = 1 t.w = 1 t.y = nil t.y = 2
                for key in pairs(t) do io.write(tostring(key), ",") end""";
        assertEquals("1,2,z,10,y,true,x,not a name,0.5,w,", run(games, source).out());
    }

    @Test
    void whatIsLeftOutSaysSo(Games games) throws IOException {
        Scripts.Result result = run(games, """
                print(load("\\27Lua", "=binary"))
                print(pcall(string.dump, print))
                print(pcall(debug.getlocal, 1, 1))
                print(pcall(function() local s = "x" while true do s = s .. s end end))
                print(os.execute, io.popen, package.loadlib, os.getenv("HOME"))
                warn("@on") warn("told")""");
        assertEquals("""
                nil\tbinary: attempt to load a binary chunk (Moonbrew loads source text only)
                false\tunable to dump given function (Moonbrew has no binary chunks)
                false\tdebug.getlocal is not available in Moonbrew
                false\tnot enough memory
                nil\tnil\tnil\tnil
                """, result.out());
        assertEquals("Lua warning: told\n", result.err());
    }

    private Scripts.Result run(Games games, String source, String... arguments) throws IOException {
        return run(games, source.getBytes(ISO_8859_1), arguments);
    }

    private Scripts.Result run(Games games, byte[] source, String... arguments) throws IOException {
        Path file = Files.write(folder.resolve("main.lua"), source);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(
                InputStream.nullInputStream(),
                new PrintStream(out),
                new PrintStream(err),
                games::browser,
                browser -> {});
        int status = Main.run(
                terminal,
                Stream.concat(Stream.of("lua", file.toString()), Stream.of(arguments))
                        .toArray(String[]::new));
        return new Scripts.Result(status, out.toString(ISO_8859_1), err.toString(ISO_8859_1));
    }
}
