package dev.moonbrew.webgl;

import dev.moonbrew.engine.draw.PoseHistory;
import dev.moonbrew.engine.draw.Quads;

/** The poses of quads on the GPU: the latest, and those of their {@link PoseHistory}. The two textures take turns, which spares an upload. */
final class PoseTextures {
    private DataTexture latest;
    private DataTexture before;
    private int latestVersion = -1;
    private int beforeVersion = -1;

    PoseTextures(Gl gl) {
        latest = DataTexture.ofFloats(gl, Quads.POSE);
        before = DataTexture.ofFloats(gl, Quads.POSE);
    }

    void upload(Quads quads) {
        PoseHistory history = quads.before;
        if (history.back > 0 && history.version != beforeVersion) {
            beforeVersion = history.version;
            if (beforeVersion == latestVersion) {
                DataTexture spare = before;
                before = latest;
                latest = spare;
            } else {
                write(before, history.poses, history.count);
            }
        }
        latestVersion = history.latestVersion;
        write(latest, quads.poses, quads.count);
    }

    void bind(int latestUnit, int beforeUnit) {
        latest.bind(latestUnit);
        before.bind(beforeUnit);
    }

    void delete() {
        latest.delete();
        before.delete();
    }

    private static void write(DataTexture texture, float[] poses, int count) {
        texture.reserve(count);
        texture.writeRows(poses, 0, DataTexture.rowsFor(count));
    }
}
