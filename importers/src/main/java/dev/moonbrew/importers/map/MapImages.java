package dev.moonbrew.importers.map;

import dev.moonbrew.engine.asset.DamagedFileException;
import dev.moonbrew.engine.asset.ImageHeader;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.scene.MapScenes;
import dev.moonbrew.importers.Conversion;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;

/** The images that maps name. */
final class MapImages {
    /** An image that the engine can load by its path. */
    record Picture(String path, int width, int height) {}

    private MapImages() {}

    /** The image that {@code from} names. Its real size counts, since the stored one can be stale. */
    static Picture named(Conversion conversion, String from, Json name) {
        String path = conversion.resolve(from, name.asString(), name::errorHere);
        return measured(path, conversion.read(path), name);
    }

    /** The image of a Tiled tileset, tile or layer, or null. One that is embedded or has a clear colour gets a file. */
    static @Nullable Picture ofTiled(Conversion conversion, String from, Json owner) {
        Json embedded = owner.get("imagedata");
        if (embedded == null && Members.text(owner, "image", "").isEmpty()) return null;
        byte[] bytes = embedded == null ? null : TiledCells.base64(embedded);
        Picture picture = embedded == null || bytes == null
                ? named(conversion, from, owner.require("image"))
                : measured(
                        MapScenes.ROOT + "embedded-" + java.util.UUID.nameUUIDFromBytes(bytes) + ".png",
                        bytes,
                        embedded);
        if (Members.text(owner, "transparentcolor", "").isEmpty()) {
            if (bytes != null) conversion.put(picture.path, bytes);
            return picture;
        }
        Json colour = owner.require("transparentcolor");
        String path = picture.path + "." + Integer.toHexString(Members.colour(colour)) + ".png";
        conversion.put(path, cleared(bytes == null ? conversion.read(picture.path) : bytes, colour));
        return new Picture(path, picture.width, picture.height);
    }

    private static Picture measured(String path, byte[] bytes, Json place) {
        if (path.matches("(?is).*\\.ase(prite)?") && bytes.length >= 12) {
            java.nio.ByteBuffer header = java.nio.ByteBuffer.wrap(bytes).order(java.nio.ByteOrder.LITTLE_ENDIAN);
            return new Picture(path, header.getChar(8), header.getChar(10));
        }
        try {
            ImageHeader header = ImageHeader.read(bytes);
            return new Picture(path, header.width(), header.height());
        } catch (DamagedFileException damage) {
            throw place.errorHere(path + " cannot be used: " + damage.reason());
        }
    }

    private static byte[] cleared(byte[] file, Json colour) {
        try {
            BufferedImage image = ImageIO.read(new ByteArrayInputStream(file));
            if (image == null) throw colour.errorHere("a transparent colour needs a PNG, BMP, GIF or JPEG image");
            int width = image.getWidth();
            int[] pixels = image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
            int clear = Members.colour(colour);
            Arrays.setAll(pixels, i -> pixels[i] == clear ? 0 : pixels[i]);
            BufferedImage result = new BufferedImage(width, image.getHeight(), BufferedImage.TYPE_INT_ARGB);
            result.setRGB(0, 0, width, image.getHeight(), pixels, 0, width);
            ByteArrayOutputStream png = new ByteArrayOutputStream();
            ImageIO.write(result, "png", png);
            return png.toByteArray();
        } catch (IOException e) {
            throw colour.errorHere("the image that has this transparent colour is damaged");
        }
    }
}
