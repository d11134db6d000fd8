package dev.moonbrew.engine.asset;

import dev.moonbrew.engine.files.FileKind;
import dev.moonbrew.engine.files.GameFiles;
import java.util.ArrayList;
import java.util.List;

/** A sound clip. Its bytes are fetched when it first plays; the simulation needs only its length. */
public final class SoundAsset extends Asset {
    private final List<String> paths;
    private double seconds;

    SoundAsset(String path, GameFiles files) {
        super(path);
        paths = withSiblings(path, files);
    }

    /** A clip's path, then those of the files that differ from it only in being another format of sound. */
    public static List<String> withSiblings(String path, GameFiles files) {
        List<String> found = new ArrayList<>(List.of(path));
        for (String extension : FileKind.AUDIO.extensions) {
            String sibling =
                    path.substring(0, path.lastIndexOf('.') < 0 ? path.length() : path.lastIndexOf('.')) + extension;
            if (!sibling.equals(path) && files.exists(sibling)) {
                found.add(sibling);
            }
        }
        return found;
    }

    /** The files to try in turn, since no browser decodes every format. */
    public List<String> paths() {
        return paths;
    }

    /** The clip's length, or 0 if its header could not be read. */
    public double seconds() {
        return seconds;
    }

    void setSeconds(double seconds) {
        this.seconds = Double.isNaN(seconds) ? 0 : seconds;
        markReplaced();
    }
}
