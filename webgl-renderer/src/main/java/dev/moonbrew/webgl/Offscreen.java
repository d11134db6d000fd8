package dev.moonbrew.webgl;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.webgl.WebGLFramebuffer;
import org.teavm.jso.webgl.WebGLRenderbuffer;

/** A framebuffer with colour and depth, for screenshots, light, effects and pictures that are enlarged pixel for pixel. */
final class Offscreen {
    final int width;
    final int height;
    final WebGLFramebuffer framebuffer;
    private final Gl gl;
    final Texture color;
    private final WebGLRenderbuffer depth;

    /** It starts out bound. */
    Offscreen(Gl gl, int width, int height) {
        this.gl = gl;
        this.width = width;
        this.height = height;
        framebuffer = gl.createFramebuffer();
        gl.bindFramebuffer(Gl.FRAMEBUFFER, framebuffer);
        color = new Texture(gl, Gl.GL_RGBA8, width, height, 1);
        color.setSampling(Gl.LINEAR, Gl.LINEAR, Gl.CLAMP_TO_EDGE);
        gl.framebufferTexture2D(Gl.FRAMEBUFFER, Gl.COLOR_ATTACHMENT0, Gl.TEXTURE_2D, color.handle, 0);
        depth = attach(Gl.DEPTH_ATTACHMENT, Gl.DEPTH_COMPONENT24);
    }

    /** Binds one of that size, which is the old one if that fits, and makes all of it the target. */
    static Offscreen bound(Gl gl, @Nullable Offscreen old, int width, int height) {
        boolean fits = old != null && old.width == width && old.height == height;
        if (old != null && !fits) old.delete();
        Offscreen target = old != null && fits ? old : new Offscreen(gl, width, height);
        new Target(target.framebuffer, 0, 0, width, height).bind(gl);
        return target;
    }

    void delete() {
        gl.deleteFramebuffer(framebuffer);
        color.delete();
        gl.deleteRenderbuffer(depth);
    }

    private WebGLRenderbuffer attach(int attachment, int format) {
        WebGLRenderbuffer buffer = gl.createRenderbuffer();
        gl.bindRenderbuffer(Gl.RENDERBUFFER, buffer);
        gl.renderbufferStorage(Gl.RENDERBUFFER, format, width, height);
        gl.framebufferRenderbuffer(Gl.FRAMEBUFFER, attachment, Gl.RENDERBUFFER, buffer);
        return buffer;
    }
}
