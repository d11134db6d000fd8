package dev.moonbrew.host.check;

import dev.moonbrew.engine.asset.DamagedFileException;
import dev.moonbrew.engine.asset.ImageHeader;
import dev.moonbrew.engine.files.FileKind;
import dev.moonbrew.host.GameFolder;
import java.util.Locale;
import java.util.regex.Pattern;

/** Finds the files that the engine would refuse for their size, before any is sent to it. */
public final class FileLimits {
    private static final Pattern JSON = Pattern.compile(
            "(?s).*\\.(scene|template|config|v(scene|prefab|mat|tex|model|map))"
                    + "|.*\\.(animation|tilemap|scene|prefab|mat|tex|model|map)\\.json|(actions|veduta|(\\.pocketengine/)?spritesheets)\\.json");

    private FileLimits() {}

    /** Reads no file. Returns whether all are within their limits. */
    public static boolean checkSizes(GameFolder game, Findings findings) {
        boolean within = true;
        for (GameFolder.Entry entry : game.shipped()) {
            String path = entry.path().toLowerCase(Locale.ROOT);
            boolean lua = path.endsWith(".lua");
            int mebibytes = lua ? 8 : 64;
            if (entry.size() > (long) mebibytes << 20
                    && (lua || JSON.matcher(path).matches())) {
                findings.add(
                        entry.path(),
                        1,
                        1,
                        true,
                        "the file is over the limit of " + mebibytes + " MiB of " + (lua ? "Lua" : "JSON"));
                within = false;
            }
        }
        return within;
    }

    /** An image past the limit is an error. One that is only damaged is a warning, since a game plays on without it. */
    public static void checkImages(GameFolder game, Findings findings) {
        for (GameFolder.Entry entry : game.shipped()) {
            if (!ProjectCheck.is(FileKind.IMAGE, entry.path().toLowerCase(Locale.ROOT))) continue;
            try {
                ImageHeader.read(entry.read());
            } catch (DamagedFileException e) {
                findings.add(entry.path(), 1, 1, e.reason().contains("limit"), e.reason());
            }
        }
    }
}
