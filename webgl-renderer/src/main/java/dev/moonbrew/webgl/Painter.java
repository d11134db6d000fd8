package dev.moonbrew.webgl;

import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.draw.Canvas;
import dev.moonbrew.engine.draw.DepthBands;
import dev.moonbrew.engine.draw.Frame;
import dev.moonbrew.engine.draw.TileLayer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Everything that one game has on one GL context. It is thrown away when either changes, and built again from the
 * game's own bytes. Each kind of painter is made only when a frame first needs it.
 */
final class Painter {
    final Assets assets;
    private final Gl gl;
    private final ImageStore images;
    private final FontStore fonts;
    private final Basics basics;
    private @Nullable MeshPainter meshes;
    private @Nullable QuadPainter quads;
    private @Nullable TilePainter tiles;
    private @Nullable ScreenPainter screen;
    private @Nullable QuadPainter screenQuads;
    private @Nullable LightPainter lights;
    private @Nullable EffectPainter effects;
    private final Materials materials;

    Painter(Gl gl, Basics basics, Assets assets, Decoding decoding) {
        this.gl = gl;
        this.assets = assets;
        images = new ImageStore(gl, assets, decoding);
        fonts = new FontStore(assets, decoding);
        this.basics = basics;
        materials = new Materials(gl);
        gl.pixelStorei(Gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, Gl.NONE);
        gl.enable(Gl.BLEND);
        gl.blendFunc(Gl.ONE, Gl.ONE_MINUS_SRC_ALPHA);
        gl.depthFunc(Gl.LEQUAL);
    }

    /** Fills the target, and leaves it bound. */
    void paint(Frame frame, Target last) {
        if (effects == null && !frame.effects.isEmpty()) effects = new EffectPainter(gl, basics.indices);
        Target target = effects == null ? last : effects.begin(frame, last);
        int width = target.width;
        int height = target.height;
        images.beginFrame();
        boolean depth = frame.meshes.count > 0;
        int color = frame.clearColor;
        target.bind(gl);
        gl.enable(Gl.SCISSOR_TEST);
        gl.depthMask(true);
        gl.clearColor((color >>> 24) / 255f, (color >> 16 & 0xFF) / 255f, (color >> 8 & 0xFF) / 255f, 1);
        gl.clear(Gl.COLOR_BUFFER_BIT | (depth ? Gl.DEPTH_BUFFER_BIT : 0));
        if (depth) {
            if (meshes == null) {
                meshes = new MeshPainter(gl, images);
            }
            gl.enable(Gl.DEPTH_TEST);
            meshes.upload(frame);
        }
        paintPasses(frame, width, height);
        gl.disable(Gl.DEPTH_TEST);
        if (frame.lighting.isOn()) {
            if (lights == null) lights = new LightPainter(gl, basics.indices);
            lights.draw(frame, target);
        }
        paintScreen(frame, frame.screen, width, height);
        if (effects != null) effects.finish(frame, last);

        gl.disable(Gl.SCISSOR_TEST);
        endFrame(frame);
    }

    void delete() {
        images.delete();
        fonts.delete();
        materials.delete();
        if (screenQuads != null) {
            screenQuads.delete();
        }
        if (lights != null) {
            lights.delete();
        }
        if (effects != null) {
            effects.delete();
        }
        if (meshes != null) {
            meshes.delete();
        }
        if (quads != null) {
            quads.delete();
        }
        if (tiles != null) {
            tiles.delete();
        }
        if (screen != null) {
            screen.delete();
        }
    }

    private void paintPasses(Frame frame, int width, int height) {
        boolean uploaded = false;
        for (DepthBands.Band band : DepthBands.of(frame)) {
            if (meshes != null && band.meshesBefore() > 0) meshes.drawUntil(frame, band.meshesBefore());
            for (Frame.Pass pass : band.passes()) {
                TileLayer layer = pass.tiles();
                if (layer != null) {
                    if (tiles == null) {
                        tiles = new TilePainter(gl, images, basics.indices);
                    }
                    tiles.draw(layer, frame.view, height);
                } else {
                    if (quads == null) {
                        quads = new QuadPainter(gl, assets, images, materials, basics);
                    }
                    if (!uploaded) {
                        quads.upload(frame, false, width, height);
                        uploaded = true;
                    }
                    quads.draw(pass);
                }
            }
        }
    }

    private void paintScreen(Frame frame, Canvas list, int width, int height) {
        if (list.count > 0) {
            if (screen == null) {
                screen = new ScreenPainter(gl, images, fonts, basics);
            }
            if (list.quads().count > 0) {
                if (screenQuads == null) screenQuads = new QuadPainter(gl, assets, images, materials, basics);
                screenQuads.upload(frame, true, width, height);
            }
            screen.draw(
                    list,
                    frame.width,
                    frame.height,
                    width,
                    height,
                    pass -> Objects.requireNonNull(screenQuads).draw(pass));
        }
    }

    private void endFrame(Frame frame) {
        images.endFrame();
        if (fonts.endFrame() && screen != null) {
            screen.forgetGlyphs();
        }
        if (meshes != null) {
            meshes.endFrame(frame);
        }
        if (tiles != null) {
            tiles.endFrame();
        }
    }
}
