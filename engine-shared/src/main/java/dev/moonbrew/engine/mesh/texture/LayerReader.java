package dev.moonbrew.engine.mesh.texture;

import dev.moonbrew.engine.asset.DamagedFileException;
import dev.moonbrew.engine.asset.ImageHeader;
import dev.moonbrew.engine.asset.PngDecoder;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.files.Fields;
import dev.moonbrew.engine.files.ValueReaders;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.math.Elementary;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** Reads a texture's layers, and holds the brushes for the plain shapes and patterns. Units are pixels, y down. */
final class LayerReader {
    private static final int SAMPLES = 4;
    private static final double LARGE = 1e9;
    private static final Brush NOTHING = (x, y, out) -> {};

    private final int width;
    private final int height;
    private final boolean tiling;
    private final Function<String, byte[]> pngs;

    /** The colour at an exact point, as 0xRRGGBBAA. */
    private interface Pattern {
        int at(double x, double y);
    }

    LayerReader(int width, int height, boolean tiling, Function<String, byte[]> pngs) {
        this.width = width;
        this.height = height;
        this.tiling = tiling;
        this.pngs = pngs;
    }

    List<Layer> readAll(Fields owner, int fewest) {
        List<Layer> layers = new ArrayList<>();
        for (Fields fields : owner.objects("layers", fewest, 64)) {
            String blend = fields.choice("blend", "normal", Layer.BLENDS.toArray(new String[0]));
            layers.add(new Layer(brush(fields), fields.number("opacity", 1, 0, 1), Layer.BLENDS.indexOf(blend)));
        }
        return layers;
    }

    private Supplier<Brush> brush(Fields fields) {
        String type = fields.require("type")
                .get(
                        "type",
                        "",
                        value -> value.asOneOf(
                                "solid", "rect", "circle", "stripes", "gradient", "checker", "noise", "image"));
        if (type.equals("image")) {
            return image(fields);
        }
        Brush brush =
                switch (type) {
                    case "solid" -> solid(color(fields, "color"));
                    case "rect" -> rectangle(fields.require("xy", "size"));
                    case "circle" -> circle(fields.require("center", "radius"));
                    case "stripes" -> stripes(fields.require("width", "colors"));
                    case "gradient" -> gradient(fields);
                    case "checker" -> checker(fields.require("cells", "colors"));
                    case "noise" ->
                        new NoiseBrush(
                                color(fields, "color"),
                                fields.get("seed", 0L, Json::asLong),
                                fields.positive("scale", 8, 4096),
                                fields.integer("octaves", 1, 1, 8),
                                width,
                                height,
                                tiling);
                    default -> {
                        fields.ignoreRest();
                        yield NOTHING;
                    }
                };
        return () -> brush;
    }

    private static Brush solid(int color) {
        return (x, y, out) -> Brush.unpack(color, 1, out);
    }

    private static Brush rectangle(Fields fields) {
        float[] corner = fields.vector("xy", 0, 0);
        float[] size = fields.get("size", new float[2], value -> ValueReaders.sizes(value, 2));
        double halfWidth = size[0] / 2.0;
        double halfHeight = size[1] / 2.0;
        double radius = Math.min(fields.number("corner", 0, 0, LARGE), Math.min(halfWidth, halfHeight));
        return roundedBox(fields, corner[0] + halfWidth, corner[1] + halfHeight, halfWidth, halfHeight, radius);
    }

    private static Brush circle(Fields fields) {
        float[] centre = fields.vector("center", 0, 0);
        double radius = fields.positive("radius", 1, LARGE);
        return roundedBox(fields, centre[0], centre[1], radius, radius, radius);
    }

    /** Filled, or with an outline only the band inside its edge. Points on either edge belong to it. */
    private static Brush roundedBox(
            Fields fields, double centreX, double centreY, double halfWidth, double halfHeight, double radius) {
        int color = color(fields, "color");
        double outline = fields.number("outline", 0, 0, LARGE);
        double innerRadius = Math.max(radius - outline, 0);
        Brush sampled = sampled((x, y) -> {
            double dx = Math.abs(x - centreX);
            double dy = Math.abs(y - centreY);
            boolean inHole = outline > 0 && beyond(dx, dy, halfWidth - outline, halfHeight - outline, innerRadius) < 0;
            return !inHole && beyond(dx, dy, halfWidth, halfHeight, radius) <= 0 ? color : 0;
        });
        return (x, y, out) -> {
            if (Math.abs(x + 0.5 - centreX) < halfWidth + 1 && Math.abs(y + 0.5 - centreY) < halfHeight + 1) {
                sampled.colorAt(x, y, out);
            }
        };
    }

    /** Negative inside a rounded box, zero on its edge and positive outside, for offsets from its centre. */
    private static double beyond(double dx, double dy, double halfWidth, double halfHeight, double radius) {
        double cornerX = dx - (halfWidth - radius);
        double cornerY = dy - (halfHeight - radius);
        return cornerX > 0 && cornerY > 0
                ? cornerX * cornerX + cornerY * cornerY - radius * radius
                : Math.max(dx - halfWidth, dy - halfHeight);
    }

    private static Brush stripes(Fields fields) {
        double thickness = fields.positive("width", 1, LARGE);
        List<Integer> colors = fields.list("colors", 2, 64, ValueReaders::color);
        double[] way = direction(fields);
        return sampled((x, y) -> {
            double stripe = Math.floor((x * way[0] + y * way[1]) / thickness) % colors.size();
            return colors.get((int) (stripe < 0 ? stripe + colors.size() : stripe));
        });
    }

    private Brush gradient(Fields fields) {
        int from = color(fields, "from");
        int to = color(fields, "to");
        double[] way = direction(fields);
        double across = (width - 1) * way[0];
        double down = (height - 1) * way[1];
        double start = Math.min(0, across) + Math.min(0, down);
        double length = Math.abs(across) + Math.abs(down);
        return (x, y, out) -> {
            double share = length < 1e-9 ? 0 : (x * way[0] + y * way[1] - start) / length;
            Brush.accumulate(from, 1 - share, out);
            Brush.accumulate(to, share, out);
            Brush.straighten(out);
        };
    }

    private Brush checker(Fields fields) {
        int cells = fields.integer("cells", 1, 1, 4096);
        List<Integer> colors = fields.list("colors", 2, 2, ValueReaders::color);
        return (x, y, out) -> {
            int square = (2 * x + 1) * cells / (2 * width) + (2 * y + 1) * cells / (2 * height);
            Brush.unpack(colors.get(square & 1), 1, out);
        };
    }

    private Supplier<Brush> image(Fields fields) {
        String path = fields.require("path").get("path", "", ValueReaders::path);
        String fit = fields.choice("fit", "contain", "contain", "cover", "stretch");
        int[] rect = fields.get("rect", new int[0], value -> ValueReaders.integers(value, 4, 0, ImageHeader.MAX_SIDE));
        if (path.isEmpty()) {
            return () -> NOTHING;
        }
        try {
            byte[] file = pngs.apply(path);
            ImageHeader header = ImageHeader.read(file);
            fields.check(header.format() == ImageHeader.Format.PNG, "path", "must name a PNG image");
            int[] crop = rect.length == 0 ? new int[] {0, 0, header.width(), header.height()} : rect;
            fields.check(
                    crop[2] > 0
                            && crop[3] > 0
                            && crop[0] + crop[2] <= header.width()
                            && crop[1] + crop[3] <= header.height(),
                    "rect",
                    "must lie inside the image, which is " + header.width() + "x" + header.height());
            return () -> new ImageBrush(PngDecoder.decode(file), crop, fit, width, height);
        } catch (GameError | DamagedFileException unusable) {
            fields.check(false, "path", path + " cannot be used: " + unusable.getMessage());
            return () -> NOTHING;
        }
    }

    private static Brush sampled(Pattern pattern) {
        return (x, y, out) -> {
            for (int down = 0; down < SAMPLES; down++) {
                for (int across = 0; across < SAMPLES; across++) {
                    int color = pattern.at(x + (across + 0.5) / SAMPLES, y + (down + 0.5) / SAMPLES);
                    Brush.accumulate(color, 1.0 / (SAMPLES * SAMPLES), out);
                }
            }
            Brush.straighten(out);
        };
    }

    private static double[] direction(Fields fields) {
        double radians = fields.number("angle_deg", 0) * Math.PI / 180;
        return new double[] {Elementary.cos(radians), Elementary.sin(radians)};
    }

    private static int color(Fields fields, String key) {
        return fields.require(key).get(key, 0, ValueReaders::color);
    }
}
