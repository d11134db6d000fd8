package dev.moonbrew.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.moonbrew.engine.json.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Writes a new game from a template, with what editors need to understand it. */
public final class NewGame {
    public static final List<String> TEMPLATES = List.of("components", "platformer", "kinds", "systems");

    /** The files that each schema in {@code static/schemas} describes. */
    public static final Map<String, String> SCHEMAS = new TreeMap<>(Map.ofEntries(
            Map.entry("game", "game.config"),
            Map.entry("rendering", "rendering.config"),
            Map.entry("actions", "actions.json"),
            Map.entry("scene", "*.scene"),
            Map.entry("template", "*.template"),
            Map.entry("animation", "*.animation.json"),
            Map.entry("tilemap", "*.tilemap.json"),
            Map.entry("spritesheets", "spritesheets.json"),
            Map.entry("task", "*.scenario.json"),
            Map.entry("veduta", "veduta.json"),
            Map.entry("vscene", "*.vscene"),
            Map.entry("vprefab", "*.vprefab"),
            Map.entry("vmat", "*.vmat"),
            Map.entry("vtex", "*.vtex"),
            Map.entry("vmodel", "*.vmodel"),
            Map.entry("vmap", "*.vmap"),
            Map.entry("vscenario", "*.vscenario")));

    private NewGame() {}

    /** The folder must be new or empty. */
    public static void create(Path folder, String template) {
        String[] present = folder.toFile().list((parent, name) -> !name.equals(".git") && !name.equals(".DS_Store"));
        if (Files.exists(folder) && (present == null || present.length > 0)) {
            throw new GameException(folder + ": this exists and is not an empty folder, so it is left alone");
        }
        String name = String.valueOf(folder.toAbsolutePath().normalize().getFileName());
        files(template).scan().forEach((path, entry) -> Disk.write(folder.resolve(path), entry.read()));
        String config = new String(Disk.read(folder.resolve("game.config")), UTF_8);
        Disk.write(
                folder.resolve("game.config"),
                config.replace("\"new-game\"", Json.of(namespace(name)).toString())
                        .replace("\"New game\"", Json.of(name).toString()));
        Disk.write(folder.resolve(".gitignore"), "out/\n");
        writeEditorFiles(folder);
    }

    /** A template as a whole game. */
    static GameFolder files(String template) {
        MemoryGame game = GameFolder.inMemory();
        // The kinds and the platformer have assets of their own.
        for (String part :
                List.of("kinds", "platformer").contains(template) ? List.of(template) : List.of("sprites", template)) {
            GameFolder.open(Packed.path("static/templates/" + part))
                    .scan()
                    .forEach((path, entry) -> game.put(path, entry.read()));
        }
        return game;
    }

    /** Games on one site share its storage, and two people may choose one name, so the namespace ends at random. */
    private static String namespace(String name) {
        String plain = Normalizer.normalize(name, Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-")
                .replaceAll("^-|-$", "");
        String stem = plain.isEmpty() ? "game" : plain.substring(0, Math.min(55, plain.length()));
        return stem + "-" + HexFormat.of().toHexDigits(new SecureRandom().nextInt());
    }

    private static void writeEditorFiles(Path folder) {
        Disk.write(folder.resolve(".moonbrew/moonbrew.lua"), Packed.read("static/stubs/moonbrew.lua"));
        Disk.write(folder.resolve(".luarc.json"), """
                {
                  "runtime.version": "Lua 5.4",
                  "workspace.library": [".moonbrew"]
                }
                """);
        List<String> associations = new ArrayList<>();
        List<String> schemas = new ArrayList<>();
        SCHEMAS.forEach((schema, files) -> {
            String path = "schemas/" + schema + ".schema.json";
            Disk.write(folder.resolve(".moonbrew/" + path), Packed.read("static/" + path));
            // The engine allows comments in all of them.
            associations.add("    \"" + files + "\": \"jsonc\"");
            schemas.add("    {\"fileMatch\": [\"" + files + "\"], \"url\": \"./.moonbrew/" + path + "\"}");
        });
        Disk.write(
                folder.resolve(".vscode/settings.json"),
                "{\n  \"files.associations\": {\n" + String.join(",\n", associations)
                        + "\n  },\n  \"json.schemas\": [\n" + String.join(",\n", schemas) + "\n  ]\n}\n");
    }
}
