package dev.moonbrew.e2e.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Page;
import com.sun.net.httpserver.HttpServer;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.GameSite;
import dev.moonbrew.host.Site;
import dev.moonbrew.testkit.StartOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;

/** A static web host on loopback, with whatever headers and faults a test asks for. */
public final class Host implements AutoCloseable {
    /** Sets {@code frame(ms)}, which runs one animation frame at that time. No others come. */
    public static final String HAND_CRANKED = """
            let waiting = new Map(), id = 0;
            window.requestAnimationFrame = (callback) => (waiting.set(++id, callback), id);
            window.cancelAnimationFrame = (which) => waiting.delete(which);
            window.frame = (now) => { const due = waiting; waiting = new Map(); due.forEach((callback) => callback(now)); };
            window.frames60 = (count) => { for (let i = 0; i < count; i++) frame((window.clock = (window.clock ?? 0) + 1000 / 60)); };
            """;

    /** The target of this run of the tests. */
    public static final String TARGET = StartOptions.defaults().target();

    public static final String SCRIPT_TAG =
            "<script src=\"moonbrew.js\" data-game=\"game/\" data-target=" + TARGET + "></script>";

    final Map<String, String> headers = new ConcurrentHashMap<>();
    public final List<String> requests = new CopyOnWriteArrayList<>();
    volatile int missing = 404;
    public volatile Predicate<String> hidden = path -> false;

    private final HttpServer server;
    private final Map<String, byte[]> files = new ConcurrentHashMap<>();
    private volatile Site site = path -> files.get(path);

    public Host() {
        System.setProperty("sun.net.httpserver.nodelay", "true");
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", exchange -> {
            String path = exchange.getRequestURI().getPath().substring(1);
            requests.add(path);
            byte[] content = hidden.test(path) ? null : site.get(path);
            headers.forEach(exchange.getResponseHeaders()::set);
            exchange.getResponseHeaders().set("Content-Type", Site.mediaType(path));
            exchange.sendResponseHeaders(content == null ? missing : 200, content == null ? -1 : 0);
            if (content != null) exchange.getResponseBody().write(content);
            exchange.close();
        });
        server.start();
    }

    /** Puts the engine and the game under a folder, as an export would. */
    public Host game(String folder, GameFolder game) {
        site = site.with(folder, Site.engine()).with(folder + "game/", new GameSite(game));
        return this;
    }

    public Host folder(Path root) {
        site = site.with("", path -> Files.isRegularFile(root.resolve(path)) ? Disk.read(root.resolve(path)) : null);
        return this;
    }

    public Host file(String path, byte[] content) {
        files.put(path, content);
        return this;
    }

    public Host page(String path, String body) {
        return file(
                path, ("<!doctype html><meta charset=utf-8><link rel=icon href=data:,><body>" + body).getBytes(UTF_8));
    }

    public String url(String path) {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/" + path;
    }

    /** Opens a page of this host with that body, beside the game. */
    public Page open(Page page, GameFolder game, String body) {
        game("", game).page("index.html", body);
        page.navigate(url("index.html"));
        return page;
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
