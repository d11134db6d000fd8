package dev.moonbrew.testkit.suite;

import dev.moonbrew.engine.base.Text;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.GameException;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.Manifest;
import dev.moonbrew.testkit.Pictures;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The hashes and pictures in {@code tests/golden}, which a scenario that has passed is then held to. */
final class Goldens {
    private static final String FOLDER = "tests/golden/";

    /** In a Veduta project, lists the pictures that Moonbrew drew. The others come from another rasteriser. */
    private static final String OURS = FOLDER + "drawn-by-moonbrew.txt";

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

    void check(String name, String hash, Path picture, TestResult result) {
        if (update) {
            rewrite(name, hash, picture);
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
        String expected =
                storedHash == null ? hash : Text.decode(storedHash.read()).strip();
        if (!expected.equals(hash)) result.failures.add("the hash differs: expected " + expected + ", actual " + hash);
        if (storedPicture != null) compare(storedPicture, picture, result);
        result.golden = result.failed() ? "mismatch" : storedHash == null ? "new" : "match";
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

    private synchronized void rewrite(String name, String hash, Path picture) {
        Path root = game.directory()
                .orElseThrow(() -> new GameException("goldens can be updated only in a folder, not in a zip"));
        Disk.write(root.resolve(FOLDER + name + ".hash"), hash + "\n");
        Disk.write(root.resolve(FOLDER + name + ".png"), Disk.read(picture));
        if (Manifest.isVeduta(game) && ours.add(name)) Disk.write(root.resolve(OURS), String.join("\n", ours) + "\n");
    }
}
