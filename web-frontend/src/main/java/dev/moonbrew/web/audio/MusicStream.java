package dev.moonbrew.web.audio;

import dev.moonbrew.engine.asset.SoundAsset;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.ArrayBuffer;
import org.teavm.jso.webaudio.AudioContext;
import org.teavm.jso.webaudio.AudioNode;

/** Long music, which an audio element decodes as it plays. Decoded whole, each minute would take 23 MB. */
final class MusicStream {
    private final WebAudioOutput.Source source;
    private final SoundAsset sound;
    private final boolean loop;
    private final Runnable refused;
    private @Nullable JSObject player;
    private boolean held;
    private boolean stopped;

    @JSFunctor
    private interface Failed extends JSObject {
        void run();
    }

    /** {@code refused} runs if the browser, or the page's policy, lets none of the sound's files stream. */
    MusicStream(WebAudioOutput.Source source, SoundAsset sound, boolean loop, Runnable refused) {
        this.source = source;
        this.sound = sound;
        this.loop = loop;
        this.refused = refused;
    }

    void start(AudioContext context, AudioNode output) {
        open(context, output, 0);
    }

    /** Call it again at each gesture, since a browser may have refused to play before. */
    void setHeld(boolean hold) {
        held = hold;
        if (player != null) setPlaying(player, !hold);
    }

    void stop() {
        stopped = true;
        release();
    }

    private void open(AudioContext context, AudioNode output, int attempt) {
        source.fetch(sound.paths().get(attempt), bytes -> {
            if (bytes == null || stopped) return;
            player = create(context, output, bytes, loop, () -> {
                release();
                if (attempt + 1 < sound.paths().size()) open(context, output, attempt + 1);
                else refused.run();
            });
            setHeld(held);
        });
    }

    private void release() {
        if (player != null) dispose(player);
        player = null;
    }

    @JSBody(
            params = {"context", "output", "bytes", "loop", "failed"},
            script = "var element = new Audio(URL.createObjectURL(new Blob([bytes])));"
                    + "element.loop = loop; element.onerror = function () { failed(); };"
                    + "var node = context.createMediaElementSource(element); node.connect(output);"
                    + "return {element: element, node: node};")
    private static native JSObject create(
            AudioContext context, AudioNode output, ArrayBuffer bytes, boolean loop, Failed failed);

    @JSBody(
            params = {"player", "on"},
            script = "var element = player.element;"
                    + "if (!on) element.pause(); else if (!element.ended) element.play().then(null, function () {});")
    private static native void setPlaying(JSObject player, boolean on);

    @JSBody(
            params = "player",
            script = "var element = player.element; element.onerror = null; element.pause(); player.node.disconnect();"
                    + "URL.revokeObjectURL(element.src); element.removeAttribute('src'); element.load();")
    private static native void dispose(JSObject player);
}
