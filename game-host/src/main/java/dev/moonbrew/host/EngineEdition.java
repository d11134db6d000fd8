package dev.moonbrew.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.format.FeatureName;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** One build of {@code moonbrew.js}, and the labels of the features that it lacks. */
public record EngineEdition(String name, List<String> without) {
    public static final EngineEdition WHOLE = new EngineEdition("whole", List.of());

    /** Those that this build of Moonbrew has, from the smallest to the whole. */
    public static List<EngineEdition> all() {
        List<EngineEdition> editions = new ArrayList<>();
        for (Json edition : JsonReader.readStrict(
                        "editions.json", new String(Packed.read("bundle/editions.json"), UTF_8))
                .items()) {
            editions.add(new EngineEdition(
                    edition.require("name").asString(),
                    edition.require("without").items().stream()
                            .map(Json::asString)
                            .toList()));
        }
        editions.add(WHOLE);
        return editions;
    }

    /** The one that an export of the game has. WebAssembly is built only whole, and what it falls back on must match. */
    public static EngineEdition shippedWith(GameFolder game, boolean wasm) {
        if (wasm) return WHOLE;
        List<String> needed = needed(game);
        return all().stream()
                .filter(edition -> Collections.disjoint(edition.without, needed))
                .findFirst()
                .orElseThrow();
    }

    private static List<String> needed(GameFolder game) {
        try {
            List<String> stated = Manifest.read(game).features;
            return stated != null
                    ? stated
                    : FeatureNeeds.of(game).keySet().stream()
                            .map(feature -> feature.label)
                            .toList();
        } catch (GameError reportedWhenTheGameStarts) {
            return FeatureName.labels();
        }
    }

    /** A line for each feature that the game's files name and that this edition lacks, as the {@code features} setting can bring about. */
    List<String> warnings(GameFolder game) {
        if (without.isEmpty()) return List.of();
        return FeatureNeeds.of(game).entrySet().stream()
                .filter(need -> without.contains(need.getKey().label))
                .map(need -> "it seems that " + need.getKey().lack(need.getValue()))
                .toList();
    }

    /** Its name among the bundles. In an export it is always {@code moonbrew.js}. */
    public String file() {
        return equals(WHOLE) ? "moonbrew.js" : "moonbrew-" + name + ".js";
    }

    /** Its second file, if it has one: the protocol, reloading and playback, which a page fetches when it first needs them. */
    public List<String> toolFiles() {
        return equals(WHOLE) ? List.of() : List.of("moonbrew-" + name + "-tools.js");
    }

    public byte[] read() {
        return Packed.read("bundle/" + file());
    }
}
