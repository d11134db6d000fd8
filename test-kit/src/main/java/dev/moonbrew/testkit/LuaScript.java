package dev.moonbrew.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.Route;
import dev.moonbrew.host.GameException;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URI;
import java.net.URLDecoder;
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
 * A plain Lua file, to run on the engine's Lua in a browser. It can read the files in and below its own folder; what it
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

    private static final String ROUTE = "**/script/*";

    /** Lua cannot wait, so files and output go by synchronous requests, which Playwright answers. */
    private static final String RUN = """
            async (options) => {
              const request = (path, body) => {
                const xhr = new XMLHttpRequest();
                xhr.open("POST", "script/" + path, false);
                xhr.send(body);
                return xhr.status === 200 ? xhr.responseText : null;
              };
              let pending = "", stream = "out", sentAt = performance.now();
              const flush = () => {
                if (pending !== "") request(stream, btoa(pending));
                [pending, sentAt] = ["", performance.now()];
              };
              const status = await Moonbrew.runScript({
                ...options,
                read(path) {
                  const text = request("read?" + encodeURIComponent(path));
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
        Page page = browser.sharedPage(target);
        List<String> all = new ArrayList<>(arguments);
        all.add(0, file.toString());
        Map<String, Object> options = Map.of(
                "arguments", all, "tier", tier.name().toLowerCase(Locale.ROOT), "explain", explain, "target", target);
        page.route(ROUTE, route -> answer(route, out, err));
        try {
            int status = page.evaluate(RUN, options) instanceof Number number ? number.intValue() : 1;
            page.unroute(ROUTE);
            return status;
        } catch (PlaywrightException e) {
            page.close();
            throw new GameException(file + ": the browser gave up (" + GameBrowser.gist(e) + ")", e);
        }
    }

    private void answer(Route route, PrintStream out, PrintStream err) {
        URI address = URI.create(route.request().url());
        byte[] content = new byte[0];
        if (address.getPath().endsWith("/read")) {
            content = read(URLDecoder.decode(address.getRawQuery() == null ? "" : address.getRawQuery(), UTF_8));
        } else {
            PrintStream stream = address.getPath().endsWith("/err") ? err : out;
            stream.writeBytes(Base64.getDecoder().decode(route.request().postData()));
            stream.flush();
        }
        route.fulfill(
                content == null
                        ? new Route.FulfillOptions().setStatus(204)
                        : new Route.FulfillOptions().setBody(Base64.getEncoder().encodeToString(content)));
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
