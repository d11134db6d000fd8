package dev.moonbrew.webgl;

import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.FontAsset;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** A game's fonts as the browser knows them: loaded when first drawn, under names that no page would use. */
final class FontStore {
    private static final String FALLBACK = "Arial,\"Liberation Sans\",Helvetica,sans-serif";

    /** Several engines may share a page, so the names are not simply counted from zero. */
    private static int nextName = (int) (Math.random() * 1e9);

    private final Assets assets;
    private final Decoding decoding;
    private final Map<FontAsset, Face> faces = new HashMap<>();

    private static final class Face {
        int revision;
        boolean used;
        boolean dropped;

        @Nullable
        JSObject loaded;

        @Nullable
        String families;
    }

    FontStore(Assets assets, Decoding decoding) {
        this.assets = assets;
        this.decoding = decoding;
    }

    /** The CSS font families to draw it with, or null while it loads. */
    @Nullable
    String familiesOf(FontAsset font) {
        if (font.isFallback()) {
            return FALLBACK;
        }
        Face face = faces.get(font);
        if (face == null || face.revision != font.revision()) {
            if (face != null) {
                drop(face);
            }
            face = load(font);
            faces.put(font, face);
        }
        face.used = true;
        return face.families;
    }

    /** Frees forgotten fonts that this frame did not show, and returns whether there were any. */
    boolean endFrame() {
        boolean freed = false;
        for (Iterator<Map.Entry<FontAsset, Face>> all = faces.entrySet().iterator(); all.hasNext(); ) {
            Map.Entry<FontAsset, Face> entry = all.next();
            Face face = entry.getValue();
            if (entry.getKey().isForgotten() && !face.used) {
                drop(face);
                all.remove();
                freed = true;
            }
            face.used = false;
        }
        return freed;
    }

    void delete() {
        faces.values().forEach(FontStore::drop);
    }

    private Face load(FontAsset font) {
        Face face = new Face();
        face.revision = font.revision();
        assets.keep(font);
        String family = "moonbrew" + nextName++;
        decoding.begin();
        Browser.decodeFont(
                family,
                Staging.copy(font.file()),
                loaded -> {
                    if (!face.dropped) {
                        Browser.addFont(loaded);
                        face.loaded = loaded;
                        face.families = family + "," + FALLBACK;
                    }
                    decoding.end();
                },
                () -> {
                    assets.reportUndecodable(font, "the browser refuses it");
                    face.families = FALLBACK;
                    decoding.end();
                });
        return face;
    }

    private static void drop(Face face) {
        face.dropped = true;
        if (face.loaded != null) {
            Browser.removeFont(face.loaded);
        }
    }
}
