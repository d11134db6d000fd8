package dev.moonbrew.testkit.suite;

import dev.moonbrew.engine.base.Text;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.GameException;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.Manifest;
import dev.moonbrew.host.Replay;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Pictures;
import dev.moonbrew.testkit.ReplayPlayer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The hashes, pictures and replays in {@code tests/golden}, which a scenario that has passed is then held to. */
final class Goldens {
    private static final String FOLDER = "tests/golden/";

    /** In a Veduta project, lists the pictures that Moonbrew drew. The others come from another rasteriser. */
    static final String OURS = FOLDER + "drawn-by-moonbrew.txt";

    /** The bytes a tick for naming what differs. A scenario is often long, and its golden is committed. */
    private static final int DETAIL = 24;

    private final GameFolder game;
    private final Map<String, GameFolder.Entry> files;
    private final boolean update;
    private final Set<String> ours = new TreeSet<>();

    Goldens(GameFolder game, boolean update) {
        this.game = game;
        this.update = update;
        files = game.scan();
        GameFolder.Entry list = files.get(OURS);
        if (list != null) ours.addAll(Text.decode(list.read()).lines().toList());
    }

    /** The replay, which older versions did not write, comes first. */
    static List<String> filesOf(String name) {
        return Stream.of(".jsonl", ".hash", ".png")
                .map(suffix -> FOLDER + name + suffix)
                .toList();
    }

    /** The driver has just played the scenario. */
    void check(String name, String hash, Path picture, GameDriver driver, TestResult result) {
        if (update) {
            rewrite(name, hash, picture, playOf(driver));
            result.golden = "updated";
            return;
        }
        GameFolder.Entry storedHash = files.get(FOLDER + name + ".hash");
        GameFolder.Entry storedPicture = files.get(FOLDER + name + ".png");
        if (storedPicture != null && Manifest.isVeduta(game) && !ours.contains(name)) {
            result.notes.add(storedPicture.path()
                    + " was not drawn by Moonbrew and is not compared; --update-golden replaces it");
            storedPicture = null;
        }
        GameFolder.Entry storedPlay = files.get(FOLDER + name + ".jsonl");
        if (storedPlay != null) {
            Json verdict = ReplayCheck.compare(Replay.parse(storedPlay.path(), storedPlay.read()), driver);
            if (!Jsons.ok(verdict)) result.failures.add(Jsons.text(verdict, "error"));
        }
        String expected =
                storedHash == null ? hash : Text.decode(storedHash.read()).strip();
        if (!expected.equals(hash))
            result.failures.add("the hash differs: expected " + expected + ", actual " + hash
                    + (storedPlay == null ? "; " + Migration.ADVICE : ""));
        if (storedPicture != null) compare(storedPicture, picture, result);
        boolean none = storedHash == null && storedPlay == null;
        result.golden = result.failed() ? "mismatch" : none ? "new" : "match";
        if (result.failed()) {
            result.verdict = "fail";
            if (storedPlay != null) result.notes.add("if the change is meant, --update-golden approves it");
        } else if (none) {
            result.notes.add("it has no golden, and none was written; --update-golden writes one");
        }
    }

    private Replay playOf(GameDriver driver) {
        Json history = driver.tool("history", Json.NULL);
        if (history.has("error"))
            throw new GameException("there is no golden, because " + Jsons.text(history, "error"));
        Json start = Json.object().put("seed", JsonReader.readStrict("", Jsons.text(history, "seed")));
        Replay inputs = Replay.begin("", "", history.require("saves"), start);
        for (Json request : Jsons.items(history, "requests"))
            inputs.add(JsonReader.readStrict("", request.asString()), Json.object());
        return ReplayPlayer.recordAgain(driver, inputs, game.digest(), DETAIL);
    }

    private static void compare(GameFolder.Entry stored, Path picture, TestResult result) {
        Pictures.Comparison comparison = Pictures.compare(
                Pictures.read(stored.path(), stored.read()), Pictures.read(picture.toString(), Disk.read(picture)));
        if (comparison.matches()) return;
        Path diff = Disk.write(picture.resolveSibling("diff.png"), Pictures.png(comparison.diff()));
        result.pictures.put("Expected", Disk.write(picture.resolveSibling("expected.png"), stored.read()));
        result.pictures.put("Difference", diff);
        result.details.put("diff", diff.toString());
        result.failures.add("the picture differs from " + stored.path() + " in " + comparison.differing() + " of "
                + comparison.total() + " pixels; see " + diff);
    }

    private synchronized void rewrite(String name, String hash, Path picture, Replay play) {
        Path root = game.directory()
                .orElseThrow(() -> new GameException("goldens can be updated only in a folder, not in a zip"));
        Disk.write(root.resolve(FOLDER + name + ".hash"), hash + "\n");
        Disk.write(root.resolve(FOLDER + name + ".png"), Disk.read(picture));
        play.save(root.resolve(FOLDER + name + ".jsonl"));
        if (Manifest.isVeduta(game) && ours.add(name)) Disk.write(root.resolve(OURS), String.join("\n", ours) + "\n");
    }
}
