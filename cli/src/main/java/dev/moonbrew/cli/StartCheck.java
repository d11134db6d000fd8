package dev.moonbrew.cli;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.EngineEdition;
import dev.moonbrew.host.GameException;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.Manifest;
import dev.moonbrew.host.check.FileLimits;
import dev.moonbrew.host.check.Findings;
import dev.moonbrew.host.check.ProjectCheck;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.NodeEngine;
import dev.moonbrew.testkit.StartOptions;
import java.util.Locale;

/** Finds, with no browser, what would keep a game from starting for its players. */
final class StartCheck {
    private StartCheck() {}

    static Findings run(GameFolder game, boolean wasm) {
        Findings findings = new Findings();
        if (!FileLimits.checkSizes(game, findings)) return findings;
        Manifest.checkStart(game);
        FileLimits.checkImages(game, findings);
        NodeEngine node;
        try {
            node = NodeEngine.launchBundled();
        } catch (GameException e) {
            findings.add("game.config", 0, 0, false, "the scripts were not tried: " + e.getMessage());
            return findings;
        }
        try (node;
                GameDriver driver = node.open(
                        game, StartOptions.defaults().wasm(false).edition(EngineEdition.shippedWith(game, wasm)))) {
            for (String path : ProjectCheck.scripts(
                    game.shipped().stream().map(GameFolder.Entry::path).toList())) {
                Json error = driver.tool("syntax", Json.of(path));
                // Any other script may be unused. If the start needs it, the start fails below.
                boolean loaded = path.toLowerCase(Locale.ROOT).matches("(?s)(component_types|systems)/.*");
                if (!error.is(Json.Kind.NULL))
                    findings.addMessage(path, loaded, error.require("message").asString());
            }
            Json start = driver.send("{\"cmd\":\"reset\",\"select\":{\"limit\":0}}");
            if (start.has("requires_reset") && start.has("error"))
                findings.addMessage("game.config", true, start.require("error").asString());
            checkNotEmpty(driver, findings);
        }
        return findings;
    }

    /** For a game that has just been reset. */
    static void checkNotEmpty(GameDriver driver, Findings findings) {
        Json lack = driver.tool("missing_start", Json.NULL);
        if (!lack.is(Json.Kind.NULL)) findings.addMessage("game.config", true, lack.asString());
    }
}
