package dev.moonbrew.webgl;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.webgl.WebGLFramebuffer;

/** A rectangle of a framebuffer, measured from its bottom left.  Null stands for the canvas. */
final class Target {
    final int width;
    final int height;
    private final @Nullable WebGLFramebuffer framebuffer;
    private final int x;
    private final int y;

    Target(@Nullable WebGLFramebuffer framebuffer, int x, int y, int width, int height) {
        this.framebuffer = framebuffer;
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
    }

    void bind(Gl gl) {
        if (framebuffer == null) Browser.bindCanvas(gl);
        else gl.bindFramebuffer(Gl.FRAMEBUFFER, framebuffer);
        gl.viewport(x, y, width, height);
        gl.scissor(x, y, width, height);
    }
}
