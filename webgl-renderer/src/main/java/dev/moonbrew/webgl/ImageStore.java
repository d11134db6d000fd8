package dev.moonbrew.webgl;

import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.Bitmap;
import dev.moonbrew.engine.asset.DamagedFileException;
import dev.moonbrew.engine.asset.ImageAsset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/**
 * The GPU's copies of a game's images, decoded when first drawn. Sprites share atlases, so that many images make one
 * batch. Meshes need wrapping and mipmaps, so their images have textures of their own.
 */
final class ImageStore {
    private static final int ATLAS_SIDE = 2048;
    private static final int LARGEST_SHARED_SIDE = 1024;

    private final Gl gl;
    private final Assets assets;
    private final Decoding decoding;
    private final List<Atlas> atlases = new ArrayList<>();
    private final Map<ImageAsset, Copy> shared = new HashMap<>();
    private final Map<ImageAsset, Copy> alone = new HashMap<>();
    private final int largestSide;
    private int frame;
    private int assetsRevision;

    /** An image on the GPU. */
    static final class Copy {
        /** Null until the image is decoded. */
        Atlas.@Nullable Slot slot;

        /** The last frame that drew it. */
        int usedIn;

        private int imageRevision;
        private boolean dropped;
    }

    ImageStore(Gl gl, Assets assets, Decoding decoding) {
        this.gl = gl;
        this.assets = assets;
        this.decoding = decoding;
        largestSide = Math.max(ATLAS_SIDE, gl.getParameteri(Gl.MAX_TEXTURE_SIZE));
    }

    int frame() {
        return frame;
    }

    Copy inAtlas(ImageAsset image) {
        return copyIn(shared, image);
    }

    /** A texture that holds only this image, with mipmaps; null until it is decoded. */
    @Nullable
    Texture ownTexture(ImageAsset image) {
        Atlas.Slot slot = copyIn(alone, image).slot;
        return slot == null ? null : slot.atlas().texture;
    }

    void beginFrame() {
        frame++;
        if (assetsRevision != assets.revision()) {
            assetsRevision = assets.revision();
            dropUnwanted(shared, false);
            dropUnwanted(alone, false);
        }
    }

    /** Frees forgotten images, but for those that this frame showed. */
    void endFrame() {
        if (assets.anyForgotten()) {
            dropUnwanted(shared, true);
            dropUnwanted(alone, true);
        }
    }

    void delete() {
        shared.values().forEach(this::drop);
        alone.values().forEach(this::drop);
    }

    private Copy copyIn(Map<ImageAsset, Copy> copies, ImageAsset image) {
        Copy copy = copies.get(image);
        if (copy == null) {
            copy = new Copy();
            copies.put(image, copy);
            load(image, copy, copies == shared);
        }
        copy.usedIn = frame;
        return copy;
    }

    private void load(ImageAsset image, Copy copy, boolean share) {
        copy.imageRevision = image.revision();
        assets.keep(image);
        Bitmap pixels;
        try {
            pixels = image.pixels();
        } catch (DamagedFileException damage) {
            giveUp(image, copy, share, damage.reason());
            return;
        }
        int width = Texture.halved(image.width(), halvings(image));
        int height = Texture.halved(image.height(), halvings(image));
        if (pixels != null) {
            if (halvings(image) > 0) {
                pixels = pixels.resized(width, height);
            }
            Atlas.Slot slot = place(image, copy, share);
            Texture texture = slot.atlas().texture;
            texture.write(
                    slot.x(),
                    slot.y(),
                    pixels.width,
                    pixels.height,
                    Gl.RGBA,
                    Gl.UNSIGNED_BYTE,
                    Staging.copy(pixels.premultiplied()));
            finish(share);
            return;
        }
        decoding.begin();
        Browser.decodeImage(
                Staging.copy(image.file()),
                width,
                height,
                bitmap -> {
                    arrive(image, copy, share, bitmap);
                    decoding.end();
                },
                () -> {
                    if (isAwaited(image, copy)) {
                        giveUp(image, copy, share, "the browser cannot decode it");
                    }
                    decoding.end();
                });
    }

    private void arrive(ImageAsset image, Copy copy, boolean share, JSObject bitmap) {
        if (isAwaited(image, copy)) {
            Atlas.Slot slot = place(image, copy, share);
            slot.atlas().texture.write(slot.x(), slot.y(), bitmap);
            finish(share);
        }
        Browser.close(bitmap);
    }

    private static boolean isAwaited(ImageAsset image, Copy copy) {
        return !copy.dropped && copy.imageRevision == image.revision();
    }

    private void giveUp(ImageAsset image, Copy copy, boolean share, String reason) {
        assets.reportUndecodable(image, reason);
        load(image, copy, share);
    }

    private void finish(boolean share) {
        if (!share) {
            gl.generateMipmap(Gl.TEXTURE_2D);
        }
    }

    /** Many phones take no texture over 4,096 pixels a side. A larger image is drawn from a smaller copy. */
    private int halvings(ImageAsset image) {
        int times = 0;
        while (Texture.halved(Math.max(image.width(), image.height()), times) > largestSide) {
            times++;
        }
        return times;
    }

    private Atlas.Slot place(ImageAsset image, Copy copy, boolean share) {
        int width = image.width();
        int height = image.height();
        int longSide = Math.max(width, height);
        boolean fits = share && longSide <= LARGEST_SHARED_SIDE;
        Atlas.Slot slot = null;
        for (int i = 0; fits && slot == null && i < atlases.size(); i++) {
            slot = atlases.get(i).take(width, height);
        }
        while (slot == null) {
            int levels =
                    share ? 1 : Integer.SIZE - Integer.numberOfLeadingZeros(Texture.halved(longSide, halvings(image)));
            Atlas atlas = new Atlas(new Texture(
                    gl, Gl.GL_RGBA8, fits ? ATLAS_SIDE : width, fits ? ATLAS_SIDE : height, levels, halvings(image)));
            if (fits) {
                atlases.add(atlas);
            }
            slot = atlas.take(width, height);
        }
        copy.slot = slot;
        return slot;
    }

    private void dropUnwanted(Map<ImageAsset, Copy> copies, boolean forgotten) {
        for (Iterator<Map.Entry<ImageAsset, Copy>> all = copies.entrySet().iterator(); all.hasNext(); ) {
            Map.Entry<ImageAsset, Copy> entry = all.next();
            ImageAsset image = entry.getKey();
            Copy copy = entry.getValue();
            if (forgotten ? image.isForgotten() && copy.usedIn != frame : copy.imageRevision != image.revision()) {
                drop(copy);
                all.remove();
            }
        }
    }

    private void drop(Copy copy) {
        copy.dropped = true;
        Atlas.Slot slot = copy.slot;
        if (slot != null && slot.atlas().vacate(slot)) {
            slot.atlas().texture.delete();
            atlases.remove(slot.atlas());
        }
    }
}
