package dev.moonbrew.webgl;

import org.teavm.jso.JSMethod;
import org.teavm.jso.JSObject;
import org.teavm.jso.webgl.WebGL2RenderingContext;

/** WebGL2, with the one overload that TeaVM's binding lacks. */
interface Gl extends WebGL2RenderingContext {
    int GL_RGBA8 = 0x8058;
    int GL_READ_FRAMEBUFFER = 0x8CA8;

    /** Uploads an ImageBitmap or a canvas. */
    @JSMethod("texSubImage2D")
    void texSubImageFrom(int target, int level, int x, int y, int format, int type, JSObject source);
}
