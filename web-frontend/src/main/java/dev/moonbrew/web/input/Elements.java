package dev.moonbrew.web.input;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** Makes elements that take no style from the page and give none to it. */
public final class Elements {
    private Elements() {}

    public static HTMLElement add(HTMLElement parent, String tag, String style, String text) {
        HTMLElement element = HTMLDocument.current().createElement(tag);
        element.getStyle().setCssText("all:revert;box-sizing:border-box;" + style);
        element.setTextContent(text);
        parent.appendChild(element);
        return element;
    }

    @JSBody(params = "element", script = "element.focus({preventScroll: true});")
    public static native void focus(HTMLElement element);

    @JSBody(params = "element", script = "return element.getRootNode().activeElement === element;")
    static native boolean hasFocus(HTMLElement element);

    /** Keeps a pointer's events coming while it is dragged outside. A synthetic event has no pointer to capture. */
    @JSBody(
            params = {"element", "id"},
            script = "try { element.setPointerCapture(id); } catch (e) {}")
    static native void capture(HTMLElement element, int id);

    @JSBody(
            params = {"outer", "inner"},
            script = "return outer.contains(inner);")
    static native boolean contains(HTMLElement outer, @Nullable JSObject inner);
}
