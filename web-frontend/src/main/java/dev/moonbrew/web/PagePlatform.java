package dev.moonbrew.web;

import dev.moonbrew.engine.Storage;
import dev.moonbrew.engine.TextLibraries;
import dev.moonbrew.engine.audio.AudioOutput;
import dev.moonbrew.engine.audio.AudioPlatform;
import dev.moonbrew.web.input.Pads;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** What a game may do to the page that shows it. */
final class PagePlatform implements AudioPlatform {
    private final Storage storage;
    private final Pads pads;
    private final HTMLCanvasElement canvas;
    private final AudioOutput audio;
    private final boolean headless;
    private final PageText text;

    PagePlatform(
            Storage storage, Pads pads, HTMLCanvasElement canvas, AudioOutput audio, PageText text, boolean headless) {
        this.text = text;
        this.storage = storage;
        this.pads = pads;
        this.canvas = canvas;
        this.audio = audio;
        this.headless = headless;
    }

    @Override
    public Storage storage() {
        return storage;
    }

    @Override
    public AudioOutput audio() {
        return audio;
    }

    @Override
    public void openUrl(String url) {
        if (!headless) open(url);
    }

    @Override
    public void showCursor(boolean visible) {
        canvas.getStyle().setProperty("cursor", visible ? "auto" : "none");
    }

    @Override
    public boolean setClipboardText(String text) {
        return !headless && copy(text);
    }

    @Override
    public void rumble(int pad, double strength, double seconds) {
        pads.rumble(canvas, pad, strength, seconds);
    }

    @Override
    public @Nullable TextLibraries textLibraries() {
        return text.libraries();
    }

    @Override
    public boolean headless() {
        return headless;
    }

    @JSBody(params = "url", script = "window.open(url, '_blank', 'noopener');")
    private static native void open(String url);

    @JSBody(
            params = "text",
            script =
                    "if (!navigator.clipboard) return false; navigator.clipboard.writeText(text).then(null, function() {}); return true;")
    private static native boolean copy(String text);
}
