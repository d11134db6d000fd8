package dev.moonbrew.testkit;

import com.microsoft.playwright.PlaywrightException;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.GameException;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A plain Lua file, to run on the engine's Lua. It can read the files in and below its own folder; what it
 * writes to files stays in memory.
 *
 * @param explain whether to write what the compiler generated, or why it declined, to standard error
 */
public record LuaScript(Path file, List<String> arguments, Tier tier, boolean explain) {
    /** How Lua runs. {@code EAGER} compiles everything almost at once, to test the compiler. */
    public enum Tier {
        COMPILE,
        EAGER,
        INTERPRET
    }

    /** Lua cannot wait, so files and output go by synchronous requests. */
    private static final String PAGE_REQUEST = """
            (path, body) => {
              const xhr = new XMLHttpRequest();
              xhr.open("POST", "script/" + path, false);
              xhr.send(body);
              return xhr.status === 200 ? xhr.responseText : null;
            }""";

    private static final String RUN = """
            async (options, { request }) => {
              let pending = "", stream = "out", sentAt = performance.now();
              const flush = () => {
                if (pending !== "") request(stream, btoa(pending));
                [pending, sentAt] = ["", performance.now()];
              };
              const status = await Moonbrew.runScript({
                ...options,
                pulse: () => pending !== "" && performance.now() - sentAt > 50 && flush(),
                read(path) {
                  const text = request("read", path);
                  return text === null ? null : Int8Array.from(atob(text), (c) => c.charCodeAt(0));
                },
                write(bytes, toStderr) {
                  if (stream !== (toStderr ? "err" : "out")) flush();
                  stream = toStderr ? "err" : "out";
                  for (let i = 0; i < bytes.length; i++) pending += String.fromCharCode(bytes[i] & 255);
                  if (pending.length > 1 << 20 || performance.now() - sentAt > 250) flush();
                },
              });
              flush();
              return status;
            }""";

    public LuaScript(Path file, Tier tier) {
        this(file, List.of(), tier, false);
    }

    /** Runs it on the target {@code js} or {@code wasm}, and returns its exit status. */
    public int run(GameBrowser browser, String target, PrintStream out, PrintStream err) {
        try {
            String run = "(options) => (" + RUN + ")(options, { request: " + PAGE_REQUEST + " })";
            return browser.tabs.run(run, options(target), target, (request, body) -> answer(request, body, out, err));
        } catch (PlaywrightException e) {
            throw new GameException(file + ": the browser gave up (" + GameBrowser.gist(e) + ")", e);
        }
    }

    int run(NodeEngine node, PrintStream out, PrintStream err) {
        Json status = node.call(RUN, options("js"), (request, body) -> answer(request, body, out, err));
        return (int) status.asLong();
    }

    private Map<String, Object> options(String target) {
        List<String> all = new ArrayList<>(arguments);
        all.add(0, file.toString());
        return Map.of(
                "arguments", all, "tier", tier.name().toLowerCase(Locale.ROOT), "explain", explain, "target", target);
    }

    /** The request is {@code read} with a path, or {@code out} or {@code err} with bytes in Base64. */
    private byte @Nullable [] answer(String request, String body, PrintStream out, PrintStream err) {
        if (request.equals("read")) return read(body);
        PrintStream stream = request.equals("err") ? err : out;
        stream.writeBytes(Base64.getDecoder().decode(body));
        stream.flush();
        return new byte[0];
    }

    /** A path counts from the script's folder, or else from the current one, as those made from {@code arg[0]} do. */
    private byte @Nullable [] read(String name) {
        try {
            if (name.equals(file.toString())) return Files.readAllBytes(file);
            Path folder = file.toAbsolutePath().resolveSibling(".").toRealPath();
            for (Path path : List.of(folder.resolve(name), Path.of(name))) {
                if (Files.isRegularFile(path) && path.toRealPath().startsWith(folder)) return Files.readAllBytes(path);
            }
            return null;
        } catch (IOException | InvalidPathException unreadable) {
            return null;
        }
    }
}
