package dev.moonbrew.webgl;

import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.ArrayBufferView;
import org.teavm.jso.webgl.WebGLTexture;

/** A texture of fixed size, at first sampled nearest and clamped. Writing to one binds it to a unit that no shader reads. */
final class Texture {
    private static final int SPARE_UNIT = 7;

    final int width;
    final int height;

    /** How often each side was halved to fit the GPU. {@link #width} and {@link #height} are those from before. */
    final int halvings;

    final WebGLTexture handle;
    private final Gl gl;

    Texture(Gl gl, int format, int width, int height, int levels) {
        this(gl, format, width, height, levels, 0);
    }

    Texture(Gl gl, int format, int width, int height, int levels, int halvings) {
        this.halvings = halvings;
        this.gl = gl;
        this.width = width;
        this.height = height;
        handle = gl.createTexture();
        bind(SPARE_UNIT);
        gl.texStorage2D(Gl.TEXTURE_2D, levels, format, halved(width, halvings), halved(height, halvings));
        setSampling(Gl.NEAREST, Gl.NEAREST, Gl.CLAMP_TO_EDGE);
    }

    static int halved(int side, int times) {
        return ((side - 1) >> times) + 1;
    }

    void bind(int unit) {
        gl.activeTexture(Gl.TEXTURE0 + unit);
        gl.bindTexture(Gl.TEXTURE_2D, handle);
    }

    /** Applies to the texture bound last, which must be this one. */
    void setSampling(int shrinking, int enlarging, int wrap) {
        gl.texParameteri(Gl.TEXTURE_2D, Gl.TEXTURE_MIN_FILTER, shrinking);
        gl.texParameteri(Gl.TEXTURE_2D, Gl.TEXTURE_MAG_FILTER, enlarging);
        gl.texParameteri(Gl.TEXTURE_2D, Gl.TEXTURE_WRAP_S, wrap);
        gl.texParameteri(Gl.TEXTURE_2D, Gl.TEXTURE_WRAP_T, wrap);
    }

    void write(int x, int y, int across, int down, int format, int type, ArrayBufferView values) {
        bind(SPARE_UNIT);
        gl.texSubImage2D(Gl.TEXTURE_2D, 0, x, y, across, down, format, type, values);
    }

    /** Copies an ImageBitmap or a canvas, premultiplied. */
    void write(int x, int y, JSObject picture) {
        bind(SPARE_UNIT);
        gl.pixelStorei(Gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, 1);
        gl.texSubImageFrom(Gl.TEXTURE_2D, 0, x, y, Gl.RGBA, Gl.UNSIGNED_BYTE, picture);
        gl.pixelStorei(Gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, 0);
    }

    void delete() {
        gl.deleteTexture(handle);
    }
}
