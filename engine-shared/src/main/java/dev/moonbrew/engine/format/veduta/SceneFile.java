package dev.moonbrew.engine.format.veduta;

import dev.moonbrew.engine.draw.Light;
import dev.moonbrew.engine.draw.Viewpoint;
import dev.moonbrew.engine.files.Fields;
import dev.moonbrew.engine.math.Floats;
import java.util.List;

/**
 * A {@code .vscene}.
 *
 * @param background 0xRRGGBBAA
 * @param map its name, or ""
 */
public record SceneFile(
        Viewpoint camera, Light light, int background, String map, List<EntitySpec> entities, Fields source) {
    public static SceneFile read(Fields fields, boolean yUp) {
        return new SceneFile(
                camera(fields.require("camera").object("camera")),
                light(fields.object("light"), Light.usual(yUp)),
                fields.color("background", 0x202830FF),
                fields.name("map"),
                EntitySpec.readAll(fields),
                fields);
    }

    private static Viewpoint camera(Fields fields) {
        boolean orthographic =
                fields.choice("type", "", "perspective", "orthographic").equals("orthographic");
        fields.require("position", "look_at");
        float[] eye = fields.vector("position", 0, 0, Float.MAX_VALUE);
        float[] target = fields.vector("look_at", 0, 0, -Float.MAX_VALUE);
        fields.check(
                eye[0] != target[0] || eye[1] != target[1] || eye[2] != target[2],
                "look_at",
                "must differ from the position");
        String foreign = orthographic ? "fov_deg" : "size";
        fields.check(
                fields.number(foreign, 0) == 0,
                foreign,
                "is only for " + (orthographic ? "perspective" : "orthographic") + " cameras");
        double fov = orthographic ? 0 : fields.number("fov_deg", 60);
        fields.check(orthographic || (fov > 1 && fov < 179), "fov_deg", "must be between 1 and 179");
        double size = orthographic ? fields.require("size").positive("size", 1, Float.MAX_VALUE) : 0;
        double near = fields.positive("near", 0.1, Float.MAX_VALUE);
        double far = fields.number("far", 200);
        fields.check(far > near, "far", "must be beyond \"near\"");
        return new Viewpoint(
                eye[0],
                eye[1],
                eye[2],
                target[0],
                target[1],
                target[2],
                orthographic,
                Floats.round(fov),
                Floats.round(size),
                Floats.round(near),
                Floats.round(far));
    }

    private static Light light(Fields fields, Light usual) {
        float[] way = fields.vector("direction", (float) usual.x(), (float) usual.y(), (float) usual.z());
        fields.check(way[0] != 0 || way[1] != 0 || way[2] != 0, "direction", "must not be zero");
        return new Light(
                way[0], way[1], way[2], fields.color("color", usual.color()), fields.color("ambient", usual.ambient()));
    }
}
