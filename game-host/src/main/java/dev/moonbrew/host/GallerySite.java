package dev.moonbrew.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.moonbrew.engine.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The gallery, its playground, the example games and the templates. */
public final class GallerySite implements Site {
    private static final String LIST = "games.json";
    private static final String FIRST = "moonwell";
    private static final List<String> BUNDLED = List.of(
            "playground.js", "playground-frame.js", "playground-notices.txt", Packed.NOTICES, Packed.DOCS, Packed.TEXT);

    private final Map<String, GameFolder.Content> pages = new LinkedHashMap<>();
    /** By the address of their folders. */
    private final Map<String, GameFolder> games = new LinkedHashMap<>();

    private final Site site;

    public GallerySite(boolean wasm, boolean interpret) {
        for (String name : Packed.list("static/gallery")) pages.put(name, () -> Packed.read("static/gallery/" + name));
        for (List<String> names : List.of(Packed.bundleNames(wasm), BUNDLED))
            names.forEach(name -> pages.put(name, () -> Packed.read("bundle/" + name)));
        Json examples = Json.array();
        for (String name : Packed.list("static/games").stream()
                .sorted(Comparator.comparing(name -> !name.equals(FIRST)))
                .toList()) {
            GameFolder game = GameFolder.open(Packed.path("static/games/" + name));
            games.put("games/" + name + "/game/", game);
            Json card = Json.object().put("name", name).put("title", Manifest.title(game));
            card.put("namespace", Manifest.read(game).saveNamespace);
            GameFolder.Entry about = game.scan().get("README.md");
            examples.add(card.put("about", about == null ? "" : firstParagraph(new String(about.read(), UTF_8))));
        }
        Json templates = Json.array();
        for (String name : NewGame.TEMPLATES) {
            games.put("templates/" + name + "/game/", NewGame.files(name));
            templates.add(Json.object().put("name", name).put("title", "New game (" + name + ")"));
        }
        Json list = Json.object()
                .put("target", wasm ? "wasm" : "js")
                .put("interpret", interpret)
                .put("games", examples)
                .put("templates", templates);
        pages.put(LIST, () -> list.toString().getBytes(UTF_8));
        Site all = Site.engine().with("", this::page);
        for (Map.Entry<String, GameFolder> game : games.entrySet())
            all = all.with(game.getKey(), new GameSite(game.getValue()));
        site = all;
    }

    /** Writes it for a static host, into a new or empty folder or over an earlier copy. */
    public Path writeTo(Path out) {
        String[] present = out.toFile().list((parent, name) -> !name.startsWith("."));
        if (Files.exists(out)
                && (present == null || present.length > 0)
                && !Files.exists(out.resolve("playground-frame.html")))
            throw new GameException(
                    out + ": this exists and holds no gallery, so it is left alone; choose another name");
        Map<String, GameFolder.Content> files = new LinkedHashMap<>(pages);
        String engine = HostedFiles.version(Packed.read("bundle/moonbrew.js"));
        games.forEach((folder, game) ->
                HostedFiles.of(game, engine).forEach((path, content) -> files.put(folder + path, content)));
        files.forEach((path, content) -> Disk.write(out.resolve(path), read(path, content)));
        return out.resolve("index.html");
    }

    private byte @Nullable [] page(String path) {
        GameFolder.Content content = pages.get(path);
        return content == null ? null : read(path, content);
    }

    private static byte[] read(String path, GameFolder.Content content) {
        try {
            return content.read();
        } catch (IOException e) {
            throw GameException.of(path, e);
        }
    }

    private static String firstParagraph(String markdown) {
        return Arrays.stream(markdown.split("\n\n"))
                .filter(paragraph -> !paragraph.startsWith("#"))
                .findFirst()
                .orElse("")
                .replace('\n', ' ')
                .replace("`", "")
                .strip();
    }

    @Override
    public byte @Nullable [] get(String path) {
        return site.get(path.isEmpty() ? "index.html" : path);
    }
}
