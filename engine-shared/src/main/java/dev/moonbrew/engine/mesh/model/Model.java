package dev.moonbrew.engine.mesh.model;

import dev.moonbrew.engine.draw.Mesh;
import dev.moonbrew.engine.files.Fields;
import dev.moonbrew.engine.math.Floats;
import dev.moonbrew.engine.mesh.rig.Rig;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A {@code .vmodel} or a glTF model. The simulation needs only its bounds; meshes are built when they are first drawn. */
public final class Model {
    /** The least corner and the greatest, after the pivot has moved to the origin. */
    public final float[] bounds;

    /** By rising distance. */
    public final List<Detail> details = new ArrayList<>();

    /** Infinite unless the file sets one. */
    public final double drawDistance;

    /** For glTF, which has no other parts. */
    public final @Nullable Rig rig;

    private final List<ModelPart> parts = new ArrayList<>();
    private final float[] pivot = new float[3];
    private final double smoothDegrees;
    private final Map<Integer, Mesh> meshes = new HashMap<>();

    /** From that distance on, another model stands in, or for "" this one with fewer segments. */
    public record Detail(double distance, String model) {}

    public Model(Rig rig) {
        this.rig = rig;
        bounds = rig.bounds;
        drawDistance = Double.POSITIVE_INFINITY;
        smoothDegrees = 0;
    }

    public Model(String name, Fields fields) {
        rig = null;
        fields.choice("name", name, name);
        fields.choice("units", "m", "m");
        fields.choice("symmetry", "", "x", "y", "z");
        fields.integer("triangle_budget", 0, 0, Integer.MAX_VALUE);
        smoothDegrees = fields.number("smooth_angle_deg", 30, 0, 180);
        drawDistance = fields.positive("draw_distance", Double.POSITIVE_INFINITY, 100_000);
        for (Fields level : fields.objects("lod", 0, 4)) {
            double nearer = details.isEmpty() ? 0 : details.get(details.size() - 1).distance;
            double distance = level.require("distance").positive("distance", nearer + 1, Float.MAX_VALUE);
            level.check(distance > nearer, "distance", "must be greater than that of the level before");
            details.add(new Detail(distance, level.name("model")));
        }
        List<Triangle> all = new ArrayList<>();
        for (Fields source : fields.require("parts").objects("parts", 1, Integer.MAX_VALUE)) {
            ModelPart part = ModelPart.read(source, parts);
            parts.add(part);
            all.addAll(part.builder().apply(0));
        }
        bounds = Triangle.bounds(all);
        String anchor = fields.choice("pivot", "origin", "origin", "center", "bottom-center");
        for (int axis = 0; axis < 3 && !anchor.equals("origin"); axis++) {
            boolean bottom = axis == 1 && anchor.equals("bottom-center");
            pivot[axis] = bottom ? bounds[axis] : Floats.round(bounds[axis] + bounds[axis + 3]) / 2;
            bounds[axis] -= pivot[axis];
            bounds[axis + 3] -= pivot[axis];
        }
    }

    public int partCount() {
        return parts.size();
    }

    /** The material that a part names, or "". */
    public String materialOf(int part) {
        return parts.get(part).material();
    }

    /** A part's mesh, with its segments and rings halved 0 to 4 times. */
    public Mesh mesh(int part, int halvings) {
        return meshes.computeIfAbsent(
                part * 8 + halvings,
                key -> Smoothing.toMesh(parts.get(part).builder().apply(halvings), smoothDegrees, pivot));
    }

    /** Drops the meshes built so far. */
    public void forgetMeshes() {
        meshes.clear();
        if (rig != null) rig.forgetMeshes();
    }
}
