package dev.moonbrew.web;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.engine.session.Setup;

/** The options of {@code Moonbrew.start} that Java acts on. */
final class PageOptions {
    final boolean headless;
    final boolean manual;

    /** Whether the first run waits for a {@code reset}. */
    final boolean idle;

    final boolean interpret;

    final boolean touchControls;
    /** Whether the page has the inspector and the timeline. */
    final boolean devTools;

    private final Json all;

    PageOptions(String json) {
        all = JsonReader.readStrict("", json);
        headless = flag("headless");
        idle = headless && flag("idle");
        manual = headless || flag("manual");
        interpret = flag("interpret");

        touchControls = flag("touchControls");
        devTools = flag("devTools");
    }

    /** Whether saves go to the browser's storage. */
    boolean savesLast() {
        return !headless && !all.has("saves");
    }

    /** What stands before each key in the browser's storage. */
    String storagePrefix() {
        return all.has("saveScope") ? "moonbrew:" + all.require("saveScope").asString() + ":" : "";
    }

    /** How the first run starts. A played game without any seed differs from visit to visit. */
    Setup setup() {
        Setup setup = new Setup();
        if (all.has("seed"))
            setup.seed = Long.valueOf(
                    JsonReader.readStrict("", all.require("seed").asString()).asUnsigned());
        else if (!manual) setup.fallbackSeed = (int) (Math.random() * Integer.MAX_VALUE);
        setup.storage = all.get("saves");
        return setup;
    }

    private boolean flag(String name) {
        return Json.of(true).equals(all.get(name));
    }
}
