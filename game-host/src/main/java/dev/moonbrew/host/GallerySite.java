package dev.moonbrew.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.moonbrew.engine.json.Json;
import java.util.Arrays;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** The gallery page and the example games. */
public final class GallerySite implements Site {
    private static final String FIRST = "moonwell";

    private final Site site;

    public GallerySite(boolean wasm, boolean interpret) {
        Site all = Site.engine().with("", Site.packed("static/gallery"));
        Json games = Json.array();
        for (String name : Packed.list("static/games").stream()
                .sorted(Comparator.comparing(name -> !name.equals(FIRST)))
                .toList()) {
            GameFolder game = GameFolder.open(Packed.path("static/games/" + name));
            all = all.with("games/" + name + "/game/", new GameSite(game));
            Json card = Json.object().put("name", name).put("title", Manifest.title(game));
            card.put("namespace", Manifest.read(game).saveNamespace);
            GameFolder.Entry about = game.scan().get("README.md");
            games.add(card.put("about", about == null ? "" : firstParagraph(new String(about.read(), UTF_8))));
        }
        byte[] list = Json.object()
                .put("target", wasm ? "wasm" : "js")
                .put("interpret", interpret)
                .put("games", games)
                .toString()
                .getBytes(UTF_8);
        site = all.with("", path -> path.equals("games.json") ? list : null);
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
