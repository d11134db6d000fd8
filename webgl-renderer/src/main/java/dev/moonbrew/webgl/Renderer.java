package dev.moonbrew.webgl;

import dev.moonbrew.engine.draw.Frame;
import dev.moonbrew.engine.draw.Letterbox;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.Registration;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.typedarrays.Uint8Array;

/**
 * Shows frames on a canvas with WebGL2, letterboxed and at the screen's own density. The canvas must get its size from
 * CSS. When an image finishes decoding or a lost context returns, the last frame is drawn again by itself.
 */
public final class Renderer {
    private final HTMLCanvasElement canvas;
    private final Gl gl;
    private final Registration onLost;
    private final Registration onRestored;
    private final Decoding decoding = new Decoding(this::refresh);
    private final List<Runnable> waiting = new ArrayList<>();
    private final int largestSide;
    private @Nullable Basics basics;
    private @Nullable Painter painter;
    private @Nullable Offscreen lowResolution;
    private @Nullable Frame shown;
    private boolean destroyed;

    /** Throws {@link IllegalStateException}, with a message for the player, where there is no WebGL2. */
    public Renderer(HTMLCanvasElement canvas) {
        this.canvas = canvas;
        Gl context = Browser.context(canvas);
        if (context == null) {
            throw new IllegalStateException("This game needs WebGL2, which this browser lacks or has switched off.");
        }
        gl = context;
        largestSide = Math.max(2048, gl.getParameteri(Gl.MAX_RENDERBUFFER_SIZE));
        onLost = canvas.onEvent("webglcontextlost", (Event event) -> {
            event.preventDefault();
            discardGpuObjects();
            basics = null;
        });
        onRestored = canvas.onEvent("webglcontextrestored", (Event event) -> refresh());
        if (!gl.isContextLost()) {
            basics = new Basics(gl);
        }
    }

    /** While this holds nothing can be shown, so the game should wait. */
    public boolean isContextLost() {
        return gl.isContextLost();
    }

    public void draw(Frame frame) {
        shown = frame;
        if (destroyed || gl.isContextLost()) {
            return;
        }
        fitBuffer(frame);
        int bufferHeight = gl.getDrawingBufferHeight();
        Letterbox box = letterbox(frame);
        int bottom = bufferHeight - box.y() - box.height();
        if (box.width() < gl.getDrawingBufferWidth() || box.height() < bufferHeight) {
            Browser.bindCanvas(gl);
            gl.clearColor(0, 0, 0, 1);
            gl.clear(Gl.COLOR_BUFFER_BIT);
        }
        if (!frame.pixelPerfect || box.width() <= frame.width) {
            painterFor(frame).paint(frame, new Target(null, box.x(), bottom, box.width(), box.height()));
            return;
        }
        Painter current = painterFor(frame);
        if (lowResolution == null) {
            lowResolution = new Offscreen(gl, frame.width, frame.height);
        }
        Offscreen small = lowResolution;
        current.paint(frame, new Target(small.framebuffer, 0, 0, small.width, small.height));
        Browser.bindCanvas(gl);
        gl.bindFramebuffer(Gl.GL_READ_FRAMEBUFFER, small.framebuffer);
        gl.blitFramebuffer(
                0,
                0,
                small.width,
                small.height,
                box.x(),
                bottom,
                box.x() + box.width(),
                bottom + box.height(),
                Gl.COLOR_BUFFER_BIT,
                Gl.NEAREST);
    }

    /** Gives the frame, scaled to that size, as a PNG in base64: at once, or when its images and fonts have decoded. */
    public void screenshot(Frame frame, int width, int height, Consumer<String> done) {
        if (gl.isContextLost()) {
            Renderer spare =
                    new Renderer((HTMLCanvasElement) HTMLDocument.current().createElement("canvas"));
            spare.screenshot(frame, width, height, png -> {
                spare.destroy();
                done.accept(png);
            });
            return;
        }
        if (shown != null && shown.assets != frame.assets) {
            shown = frame;
        }
        Painter current = painterFor(frame);
        Offscreen target = new Offscreen(gl, width, height);
        current.paint(frame, new Target(target.framebuffer, 0, 0, width, height));
        if (decoding.isBusy()) {
            target.delete();
            waiting.add(() -> screenshot(frame, width, height, done));
            return;
        }
        Uint8Array pixels = new Uint8Array(width * height * 4);
        gl.readPixels(0, 0, width, height, Gl.RGBA, Gl.UNSIGNED_BYTE, pixels);
        target.delete();
        done.accept(Browser.encodePng(pixels, width, height));
    }

    /** Runs the action once the canvas shows all of the last frame drawn, which may be at once. */
    public void whenSettled(Runnable action) {
        if (decoding.isBusy()) {
            waiting.add(() -> whenSettled(action));
        } else {
            action.run();
        }
    }

    /** The game's screen x under a point that lies that many CSS pixels from the canvas's left edge. */
    public double toScreenX(double cssOffset) {
        Frame frame = shown;
        if (frame == null) {
            return cssOffset;
        }
        Letterbox box = letterbox(frame);
        return (cssOffset * canvas.getWidth() / Math.max(1, canvas.getClientWidth()) - box.x())
                * frame.width
                / box.width();
    }

    public double toScreenY(double cssOffset) {
        Frame frame = shown;
        if (frame == null) {
            return cssOffset;
        }
        Letterbox box = letterbox(frame);
        double pixel = cssOffset * canvas.getHeight() / Math.max(1, canvas.getClientHeight());
        return (pixel - box.y()) * frame.height / box.height();
    }

    /** Frees every GL object, the game's fonts and the context itself. */
    public void destroy() {
        destroyed = true;
        shown = null;
        onLost.dispose();
        onRestored.dispose();
        discardGpuObjects();
        if (basics != null) {
            basics.delete();
        }
        Browser.release(gl);
    }

    private Letterbox letterbox(Frame frame) {
        return Letterbox.fit(frame.width, frame.height, canvas.getWidth(), canvas.getHeight(), frame.pixelPerfect);
    }

    private void fitBuffer(Frame frame) {
        boolean laidOut = canvas.getClientWidth() > 0 && canvas.getClientHeight() > 0;
        double density = Window.current().getDevicePixelRatio();
        double width = laidOut ? canvas.getClientWidth() * density : frame.width;
        double height = laidOut ? canvas.getClientHeight() * density : frame.height;
        double shrink = Math.min(1, largestSide / Math.max(width, height));
        int bufferWidth = Math.max(1, (int) (width * shrink + 0.5));
        int bufferHeight = Math.max(1, (int) (height * shrink + 0.5));
        if (canvas.getWidth() != bufferWidth || canvas.getHeight() != bufferHeight) {
            canvas.setWidth(bufferWidth);
            canvas.setHeight(bufferHeight);
        }
    }

    private Painter painterFor(Frame frame) {
        if (painter != null && painter.assets == frame.assets) {
            return painter;
        }
        discardGpuObjects();
        if (basics == null) {
            basics = new Basics(gl);
        }
        Painter fresh = new Painter(gl, basics, frame.assets, decoding);
        painter = fresh;
        return fresh;
    }

    private void discardGpuObjects() {
        if (painter != null) {
            painter.delete();
        }
        if (lowResolution != null) {
            lowResolution.delete();
        }
        painter = null;
        lowResolution = null;
    }

    private void refresh() {
        if (shown != null) {
            draw(shown);
        }
        List<Runnable> due = new ArrayList<>(waiting);
        waiting.clear();
        due.forEach(Runnable::run);
    }
}
