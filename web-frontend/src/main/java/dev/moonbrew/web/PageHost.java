package dev.moonbrew.web;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.typedarrays.ArrayBuffer;

/** The loader's side of one game. */
public interface PageHost extends JSObject {
    /** Receives a file, or null if it could not be fetched. */
    @JSFunctor
    interface BytesCallback extends JSObject {
        void accept(@Nullable ArrayBuffer bytes);
    }

    /** Receives a reply. */
    @JSFunctor
    interface TextCallback extends JSObject {
        void accept(String text);
    }

    @JSProperty
    HTMLElement getBox();

    @JSProperty
    HTMLCanvasElement getCanvas();

    @JSProperty
    PageText.Loader getText();

    /** The start options as JSON. */
    @JSProperty
    String getOptions();

    void loadAudio(String path, BytesCallback done);

    void starting();

    void started(int width, int height, String title);

    void published(String type, String payloadJson);

    void logged(String level, String text);

    /** Shows a {@code Problem} of {@code view.js}. */
    void problem(String json);

    /** Counts another occurrence of the problem with that key. */
    void repeated(String key, String message);

    /** Gives {@code twins.js} the widgets, and the part of the game's screen that the canvas spans. */
    void showWidgets(String json);

    /** Enters or leaves fullscreen. */
    void fullscreen();
}
