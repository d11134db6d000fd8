package dev.moonbrew.webgl;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.typedarrays.ArrayBufferView;
import org.teavm.jso.typedarrays.Uint8Array;
import org.teavm.jso.webgl.WebGLProgram;

/** The browser calls that TeaVM has no binding for. */
final class Browser {
    private Browser() {}

    /** Receives a decoded picture or font. */
    @JSFunctor
    interface Loaded extends JSObject {
        void accept(JSObject result);
    }

    /** Hears that decoding failed. */
    @JSFunctor
    interface Failed extends JSObject {
        void run();
    }

    /** The drawing buffer is kept so that a page can read the canvas at any time, as tests do. */
    @JSBody(
            params = "canvas",
            script = "return canvas.getContext('webgl2', {alpha: false, antialias: false, depth: true,"
                    + " preserveDrawingBuffer: true, powerPreference: 'high-performance'});")
    static native @Nullable Gl context(HTMLCanvasElement canvas);

    @JSBody(params = "gl", script = "gl.bindFramebuffer(gl.FRAMEBUFFER, null);")
    static native void bindCanvas(Gl gl);

    /** Gives the context back now; a page may hold only about sixteen. */
    @JSBody(params = "gl", script = "var lose = gl.getExtension('WEBGL_lose_context'); if (lose) lose.loseContext();")
    static native void release(Gl gl);

    /** Decodes to premultiplied pixels of that size, with the values in the file: no gamma and no colour profile. */
    @JSBody(
            params = {"bytes", "width", "height", "loaded", "failed"},
            script = "var options = {premultiplyAlpha: 'premultiply', colorSpaceConversion: 'none'};"
                    + "createImageBitmap(new Blob([bytes]), options).then(function (whole) {"
                    + " if (whole.width === width && whole.height === height) return whole;"
                    + " var canvas = document.createElement('canvas'); canvas.width = width; canvas.height = height;"
                    + " canvas.getContext('2d', {willReadFrequently: true}).drawImage(whole, 0, 0, width, height);"
                    + " whole.close(); return createImageBitmap(canvas, options);"
                    + "}).then(loaded, failed);")
    static native void decodeImage(ArrayBufferView bytes, int width, int height, Loaded loaded, Failed failed);

    /** Direct3D and Metal take a flat varying from a triangle's first vertex, and emulate GL's last. Ours agree on all three. */
    @JSBody(
            params = "gl",
            script = "var it = gl.getExtension('WEBGL_provoking_vertex');"
                    + "if (it) it.provokingVertexWEBGL(it.FIRST_VERTEX_CONVENTION_WEBGL);")
    static native void preferFirstVertex(Gl gl);

    @JSBody(params = "bitmap", script = "bitmap.close();")
    static native void close(JSObject bitmap);

    @JSBody(
            params = {"family", "bytes", "loaded", "failed"},
            script = "new FontFace(family, bytes).load().then(loaded, failed);")
    static native void decodeFont(String family, ArrayBufferView bytes, Loaded loaded, Failed failed);

    @JSBody(params = "face", script = "document.fonts.add(face);")
    static native void addFont(JSObject face);

    @JSBody(params = "face", script = "document.fonts.delete(face);")
    static native void removeFont(JSObject face);

    /** A 2D context in main memory, from which uploads need no trip through the GPU. */
    @JSBody(params = "canvas", script = "return canvas.getContext('2d', {willReadFrequently: true});")
    static native CanvasRenderingContext2D softwareContext(HTMLCanvasElement canvas);

    /** Whether any pixel that is mostly opaque is not black. */
    @JSBody(
            params = {"context", "width", "height"},
            script = "var p = context.getImageData(0, 0, width, height).data;"
                    + "for (var i = 0; i < p.length; i += 4)"
                    + " if (p[i + 3] > 127 && p[i] + p[i + 1] + p[i + 2] > 48) return true;"
                    + "return false;")
    static native boolean hasColor(CanvasRenderingContext2D context, int width, int height);

    /** The PNG, in base64, of opaque pixels whose rows run from the bottom up. */
    @JSBody(
            params = {"pixels", "width", "height"},
            script = "var canvas = document.createElement('canvas'); canvas.width = width; canvas.height = height;"
                    + "var context = canvas.getContext('2d', {willReadFrequently: true});"
                    + "var image = context.createImageData(width, height), line = width * 4;"
                    + "for (var y = 0; y < height; y++)"
                    + " image.data.set(pixels.subarray(y * line, (y + 1) * line), (height - 1 - y) * line);"
                    + "context.putImageData(image, 0, 0);"
                    + "var url = canvas.toDataURL('image/png'); return url.slice(url.indexOf(',') + 1);")
    static native String encodePng(Uint8Array pixels, int width, int height);

    /** See {@link Program#setAny}. Values that do not fill whole elements set nothing; one colour of four fits a vec3. */
    @JSBody(
            params = {"gl", "program", "name", "values"},
            script = "var all = program.slots;"
                    + "if (!all) { all = program.slots = new Map();"
                    + " var kinds = {5126: '1f', 35664: '2f', 35665: '3f', 35666: '4f', 5124: '1i', 35670: '1i', 35667: '2i', 35668: '3i', 35669: '4i'};"
                    + " for (var i = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); i-- > 0; ) { var it = gl.getActiveUniform(program, i);"
                    + "  if (kinds[it.type]) all.set(it.name.split('[')[0], {at: gl.getUniformLocation(program, it.name), kind: kinds[it.type], count: it.size}); } }"
                    + "var slot = all.get(name); if (!slot) return 0;"
                    + "var size = +slot.kind[0], list = Array.from(values);"
                    + "if (list.length === 0) list = new Array(size * slot.count).fill(0);"
                    + "if (slot.count === 1 && size + list.length === 7) list = list.concat(1).slice(0, size);"
                    + "if (list.length % size === 0) gl['uniform' + slot.kind + 'v'](slot.at, list.slice(0, size * slot.count));"
                    + "return size;")
    static native int setUniform(Gl gl, WebGLProgram program, String name, ArrayBufferView values);
}
