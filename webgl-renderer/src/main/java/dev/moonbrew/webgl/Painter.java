package dev.moonbrew.webgl;

import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.draw.Canvas;
import dev.moonbrew.engine.draw.Frame;
import dev.moonbrew.engine.draw.TileLayer;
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

    Painter(Gl gl, Basics basics, Assets assets, Decoding decoding) {
        this.gl = gl;
        this.assets = assets;
        images = new ImageStore(gl, assets, decoding);
        fonts = new FontStore(assets, decoding);
        this.basics = basics;
        gl.pixelStorei(Gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, Gl.NONE);
        gl.enable(Gl.BLEND);
        gl.blendFunc(Gl.ONE, Gl.ONE_MINUS_SRC_ALPHA);
        gl.depthFunc(Gl.LEQUAL);
    }

    /** Fills a rectangle of the bound framebuffer, measured from its bottom left. */
    void paint(Frame frame, int x, int y, int width, int height) {
        images.beginFrame();
        boolean depth = frame.meshes.count > 0;
        int color = frame.clearColor;
        gl.viewport(x, y, width, height);
        gl.scissor(x, y, width, height);
        gl.enable(Gl.SCISSOR_TEST);
        gl.depthMask(true);
        gl.clearColor((color >>> 24) / 255f, (color >> 16 & 0xFF) / 255f, (color >> 8 & 0xFF) / 255f, 1);
        gl.clear(Gl.COLOR_BUFFER_BIT | (depth ? Gl.DEPTH_BUFFER_BIT : 0));
        if (depth) {
            if (meshes == null) {
                meshes = new MeshPainter(gl, images);
            }
            gl.enable(Gl.DEPTH_TEST);
            meshes.draw(frame);
        }
        paintPasses(frame, width, height);
        gl.disable(Gl.DEPTH_TEST);
        paintScreen(frame, frame.screen, width, height);

        gl.disable(Gl.SCISSOR_TEST);
        endFrame(frame);
    }

    void delete() {
        images.delete();
        fonts.delete();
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
        for (Frame.Pass pass : frame.passes) {
            TileLayer layer = pass.tiles();
            if (layer != null) {
                if (tiles == null) {
                    tiles = new TilePainter(gl, images, basics.indices);
                }
                tiles.draw(layer, frame.view, height);
            } else {
                if (quads == null) {
                    quads = new QuadPainter(gl, assets, images, basics);
                }
                if (!uploaded) {
                    quads.upload(frame, width, height);
                    uploaded = true;
                }
                quads.draw(frame, pass);
            }
        }
    }

    private void paintScreen(Frame frame, Canvas list, int width, int height) {
        if (list.count > 0) {
            if (screen == null) {
                screen = new ScreenPainter(gl, images, fonts, basics);
            }
            screen.draw(list, frame.width, frame.height, width, height);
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
