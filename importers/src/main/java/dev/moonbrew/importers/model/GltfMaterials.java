package dev.moonbrew.importers.model;

import dev.moonbrew.engine.asset.DamagedFileException;
import dev.moonbrew.engine.asset.ImageHeader;
import dev.moonbrew.engine.draw.Surface;
import dev.moonbrew.engine.json.Json;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/** Reads glTF's materials as the engine's diffuse ones, and gives their images files of their own. */
final class GltfMaterials {
    private static final int NEAREST = 9728;
    private static final int LINEAR = 9729;
    private static final int REPEAT = 10497;
    private static final Set<Integer> WRAPS = Set.of(REPEAT, 33071, 33648);

    private final GltfFile file;
    private final Map<Integer, Paint> paints = new HashMap<>();
    private final Map<String, String> images = new HashMap<>();

    /** A material as it is stored, and the reference to a texture whose coordinates its meshes need, if any. */
    record Paint(Json stored, boolean blends, @Nullable Json texture) {}

    GltfMaterials(GltfFile file) {
        this.file = file;
    }

    /** glTF's colours are linear, and the engine works without gamma. */
    static float toSrgb(double linear) {
        double c = Math.max(0, Math.min(1, linear));
        return (float) (c <= 0.0031308 ? 12.92 * c : 1.055 * StrictMath.pow(c, 1 / 2.4) - 0.055);
    }

    Paint paint(Json reference) {
        return paints.computeIfAbsent(
                file.index("materials", reference), index -> read(file.item("materials", reference)));
    }

    private Paint read(Json material) {
        Json extensions = GltfFile.within(material, "extensions");
        Json old = extensions.get("KHR_materials_pbrSpecularGlossiness");
        Json base = old != null ? old : GltfFile.within(material, "pbrMetallicRoughness");
        Json colorTexture = base.get(old != null ? "diffuseTexture" : "baseColorTexture");
        boolean lit = !extensions.has("KHR_materials_unlit");
        double strength =
                GltfFile.number(GltfFile.within(extensions, "KHR_materials_emissive_strength"), "emissiveStrength", 1);
        int glow = color(GltfFile.vector(material, "emissiveFactor", 0, 0, 0), lit ? strength : 0, 0);
        Json glowTexture = glow == 0 ? null : material.get("emissiveTexture");
        String mode =
                material.has("alphaMode") ? material.require("alphaMode").asOneOf("OPAQUE", "MASK", "BLEND") : "OPAQUE";
        Surface.Alpha alpha = mode.equals("BLEND")
                ? Surface.Alpha.BLEND
                : mode.equals("MASK") ? Surface.Alpha.CUTOUT : Surface.Alpha.OPAQUE;
        float[] factor = GltfFile.vector(base, old != null ? "diffuseFactor" : "baseColorFactor", 1, 1, 1, 1);
        Json texture = colorTexture != null ? colorTexture : glowTexture;
        Json samplerReference = texture == null
                ? null
                : file.item("textures", texture.require("index")).get("sampler");
        Json sampler = samplerReference == null ? Json.object() : file.item("samplers", samplerReference);
        int shrinking = GltfFile.integer(sampler, "minFilter", 0);
        Json stored = Json.object()
                .put("color", color(factor, 1, factor[3]))
                .put("glow", glow)
                .put("lit", lit)
                .put("alpha", List.of(Surface.Alpha.values()).indexOf(alpha))
                .put("cutoff", GltfFile.number(material, "alphaCutoff", 0.5))
                .put("two_sided", GltfFile.flag(material, "doubleSided"))
                .put("smooth", GltfFile.integer(sampler, "magFilter", LINEAR) != NEAREST)
                .put("mipmaps", shrinking != NEAREST && shrinking != LINEAR)
                .put("wrap", Json.array().add(wrap(sampler, "wrapS")).add(wrap(sampler, "wrapT")));
        if (colorTexture != null) putImage(stored, "image", colorTexture, alpha == Surface.Alpha.OPAQUE);
        if (glowTexture != null) putImage(stored, "glow_image", glowTexture, true);
        return new Paint(stored, alpha == Surface.Alpha.BLEND, texture);
    }

    private static Json wrap(Json sampler, String key) {
        int wrap = GltfFile.integer(sampler, key, REPEAT);
        return Json.of(WRAPS.contains(wrap) ? wrap : REPEAT);
    }

    private static int color(float[] linear, double strength, double alpha) {
        int color = 0;
        for (int i = 0; i < 3; i++) color = color << 8 | Math.round(toSrgb(linear[i] * strength) * 255);
        return color << 8 | (int) Math.round(Math.max(0, Math.min(1, alpha)) * 255);
    }

    private void putImage(Json stored, String key, Json textureReference, boolean opaque) {
        Json source = file.item("textures", textureReference.require("index")).get("source");
        if (source == null) {
            file.conversion.warn(textureReference.error("has no PNG or JPEG, so it is left out"));
            return;
        }
        String name = file.conversion.path() + "." + (file.index("images", source) + 1) + (opaque ? "-opaque" : "");
        stored.put(key, images.computeIfAbsent(name, unused -> store(file.item("images", source), name, opaque)));
    }

    /** An image that is a file already stays where it is, so that the models of a kit share it. */
    private String store(Json image, String name, boolean opaque) {
        Json uri = image.get("uri");
        byte[] bytes;
        if (uri == null) {
            ByteBuffer view = file.view(image);
            bytes = new byte[view.limit()];
            view.get(bytes);
        } else {
            bytes = file.bytesOf(uri);
        }
        try {
            boolean png = ImageHeader.read(bytes).format() == ImageHeader.Format.PNG;
            byte[] solid = png && opaque ? withoutAlpha(bytes) : null;
            String own = uri == null || solid != null ? null : file.pathOf(uri);
            if (own != null) return own;
            String path = name + (png ? ".png" : ".jpg");
            file.conversion.put(path, solid == null ? bytes : solid);
            return path;
        } catch (DamagedFileException e) {
            throw image.error("cannot be used: " + e.reason());
        } catch (IOException e) {
            throw image.error("cannot be used: it is a damaged PNG");
        }
    }

    /** Textures are premultiplied, which would blacken the clear pixels that an opaque material shows. Null if it has none. */
    private static byte @Nullable [] withoutAlpha(byte[] png) throws IOException {
        BufferedImage image = ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(png)));
        if (image == null || !image.getColorModel().hasAlpha()) return null;
        int width = image.getWidth();
        int[] pixels = image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
        if (Arrays.stream(pixels).allMatch(pixel -> pixel >>> 24 == 0xFF)) return null;
        BufferedImage solid = new BufferedImage(width, image.getHeight(), BufferedImage.TYPE_INT_RGB);
        solid.setRGB(0, 0, width, image.getHeight(), pixels, 0, width);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(solid, "png", out);
        }
        return bytes.toByteArray();
    }
}
