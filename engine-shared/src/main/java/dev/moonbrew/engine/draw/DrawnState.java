package dev.moonbrew.engine.draw;

import dev.moonbrew.engine.asset.ImageAsset;
import dev.moonbrew.engine.asset.Region;
import dev.moonbrew.engine.state.StateNode;

/** What a picture shows, as state for replays. Models and tiles are left to their owners, which write what decides them. */
public final class DrawnState {
    private static final String[] POSE = {"x", "y", "z", "angle"};
    private static final String[] BOX = {"x", "y", "width", "height", "from_x", "from_y", "from_width", "from_height"};

    /** What the first four looks of a quad mean, by {@link QuadStyle.Form}. */
    private static final String[][] GEOMETRY = {
        {"scale_x", "scale_y", "pivot_x", "pivot_y"},
        {"half_width", "half_height", "radius", "unused"},
        {"side_x", "side_y", "other_side_x", "other_side_y"}
    };

    private DrawnState() {}

    public static void write(Stage stage, StateNode state) {
        stage.screen.keepCaptions();
        Frame frame = stage.frame();
        screen(frame, state.at("screen"));
        Viewpoint eye = frame.view.viewpoint;
        state.at("camera")
                .put("x", eye.x(), 0)
                .put("y", eye.y(), 0)
                .put("z", eye.z(), 0)
                .put("target_x", eye.targetX(), eye.x())
                .put("target_y", eye.targetY(), eye.y())
                .put("target_z", eye.targetZ(), 0)
                .put(eye.orthographic() ? "size" : "fov", eye.orthographic() ? eye.size() : eye.fov())
                .put("near", eye.near())
                .put("far", eye.far());
        Light light = frame.meshes.light;
        if (frame.meshes.count > 0) {
            state.at("light")
                    .put("x", light.x())
                    .put("y", light.y())
                    .put("z", light.z())
                    .putColor("color", light.color())
                    .putColor("ambient", light.ambient());
        }
        state.putColor("background", frame.clearColor);
        world(frame, state.at("world").derived());
        state.putColor("ambient", frame.lighting.ambient);
        for (int i = 0; i < frame.effects.size(); i++) {
            Frame.Effect effect = frame.effects.get(i);
            state.at("effects")
                    .at(i + 1)
                    .at(effect.shader())
                    .set(effect.uniforms().get());
        }
    }

    private static void world(Frame frame, StateNode state) {
        int drawn = 0;
        for (Frame.Pass pass : frame.passes) {
            TileLayer tiles = pass.tiles();
            if (tiles != null)
                state.at(++drawn)
                        .put("tiles", tiles.atlas.path())
                        .put("x", tiles.x, 0)
                        .put("y", tiles.y, 0);
            for (int i = pass.first(); i < pass.first() + pass.count(); i++)
                quad(frame, frame.quads, pass.sorted() ? frame.sorted[i] : i, state.at(++drawn));
        }
    }

    private static void quad(Frame frame, Quads quads, int quad, StateNode state) {
        Region region = frame.assets.region(quads.regions[quad]);
        state.put("image", region.image.path())
                .put("from_x", region.x(), 0)
                .put("from_y", region.y(), 0)
                .put("from_width", region.width(), region.image.width())
                .put("from_height", region.height(), region.image.height());
        for (int i = 0; i < POSE.length; i++) state.put(POSE[i], quads.poses[quad * Quads.POSE + i], 0);
        float[] looks = quads.looks;
        int at = quad * Quads.LOOK;
        int effects = (int) looks[at + 5];
        QuadStyle own = quads.materials == null ? null : quads.materials[quad];
        QuadStyle material = own == null ? QuadStyle.PLAIN : own;
        QuadStyle.Form form = material.form();
        for (int i = 0; i < 4; i++)
            state.put(GEOMETRY[form.ordinal()][i], looks[at + i], form != QuadStyle.Form.IMAGE ? 0 : i < 2 ? 1 : 0.5);
        state.putColor("color", (int) looks[at + 4] << 8 | (effects & 0xFF))
                .put("flash", effects >> 8 & 0xFF, 0)
                .put("blend", effects >> 16, 0);

        state.put("multiply", material.multiplies())
                .put("linear", material.linear())
                .put("shader", material.shader())
                .put("parallax", material.parallax(), 1)
                .put("repeat_x", material.repeatX())
                .put("repeat_y", material.repeatY())
                .put("thickness", form == QuadStyle.Form.IMAGE ? 0 : looks[at + 7], 0);
        if (material.uniforms() != null)
            state.at("uniforms").set(material.uniforms().get());
    }

    private static void screen(Frame frame, StateNode state) {
        Canvas canvas = frame.screen;
        int[] order = canvas.drawingOrder();
        int drawn = 0;
        for (int i = 0; i < canvas.count; i++) {
            int item = order[i];
            StateNode own = state.at(++drawn);
            Canvas.Caption caption = canvas.captionAt(item);
            if (canvas.contents[item] instanceof TextRun text) {
                text(text, own);
            } else if (canvas.contents[item] instanceof Quads quads) {
                quad(frame, quads, (int) canvas.rectangles[item * Canvas.STRIDE], own);
            } else {
                if (caption != null) own.put("text", caption.text());
                else if (canvas.contents[item] instanceof ImageAsset image) own.put("image", image.path());
                else own.put("rectangle", "filled").put("radius", canvas.rectangles[item * Canvas.STRIDE + 4], 0);
                int numbers = caption == null && canvas.contents[item] != null ? BOX.length : 4;
                for (int n = 0; n < numbers; n++) own.put(BOX[n], canvas.rectangles[item * Canvas.STRIDE + n], 0);
                if (caption != null) i += caption.glyphs() - 1;
            }
            own.putColor("color", canvas.colors[item]);
        }
    }

    private static void text(TextRun text, StateNode state) {
        TextRun.Style style = text.style();
        state.put("text", text.text())
                .put("x", text.x())
                .put("y", text.y())
                .put("font", text.font().path())
                .put("size", text.size())
                .put("align", style.align(), 0)
                .put("width", style.width(), 0)
                .put("outline", style.outline(), 0)
                .put("visible", text.visible(), TextRun.ALL)
                .put("markup", text.markup() == null ? 0 : 1, 0);
        if (style.outline() > 0) state.putColor("outline_color", style.outlineColor());
    }
}
