package dev.moonbrew.webgl;

import org.teavm.jso.webgl.WebGLFramebuffer;
import org.teavm.jso.webgl.WebGLRenderbuffer;

/** A framebuffer with colour and depth, for screenshots and for pictures that are enlarged pixel for pixel. */
final class Offscreen {
    final int width;
    final int height;
    final WebGLFramebuffer framebuffer;
    private final Gl gl;
    private final WebGLRenderbuffer color;
    private final WebGLRenderbuffer depth;

    /** It starts out bound. */
    Offscreen(Gl gl, int width, int height) {
        this.gl = gl;
        this.width = width;
        this.height = height;
        framebuffer = gl.createFramebuffer();
        gl.bindFramebuffer(Gl.FRAMEBUFFER, framebuffer);
        color = attach(Gl.COLOR_ATTACHMENT0, Gl.GL_RGBA8);
        depth = attach(Gl.DEPTH_ATTACHMENT, Gl.DEPTH_COMPONENT24);
    }

    void delete() {
        gl.deleteFramebuffer(framebuffer);
        gl.deleteRenderbuffer(color);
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
