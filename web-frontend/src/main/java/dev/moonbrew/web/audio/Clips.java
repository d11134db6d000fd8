package dev.moonbrew.web.audio;

import dev.moonbrew.engine.asset.SoundAsset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.ArrayBuffer;
import org.teavm.jso.webaudio.AudioBuffer;
import org.teavm.jso.webaudio.AudioContext;

/** Decoded sounds. Each is fetched and decoded once, when it is first wanted. */
final class Clips {
    private final WebAudioOutput.Source source;
    private final BiConsumer<SoundAsset, String> undecodable;
    private final Map<SoundAsset, Clip> clips = new HashMap<>();

    private static final class Clip {
        final List<Consumer<AudioBuffer>> waiting = new ArrayList<>();
        int revision;
        boolean failed;

        @Nullable
        AudioBuffer buffer;
    }

    @JSFunctor
    private interface Decoded extends JSObject {
        void accept(@Nullable AudioBuffer buffer);
    }

    Clips(WebAudioOutput.Source source, BiConsumer<SoundAsset, String> undecodable) {
        this.source = source;
        this.undecodable = undecodable;
    }

    /** Calls {@code ready} at once, later, or for a clip that cannot be had, never. */
    void load(AudioContext context, SoundAsset sound, Consumer<AudioBuffer> ready) {
        Clip known = clips.get(sound);
        boolean current = known != null && known.revision == sound.revision();
        Clip clip = known != null && current ? known : new Clip();
        if (clip.buffer != null) {
            ready.accept(clip.buffer);
        } else if (!clip.failed) {
            clip.waiting.add(ready);
        }
        if (!current) {
            clip.revision = sound.revision();
            clips.put(sound, clip);
            fetch(context, sound, clip, 0);
        }
    }

    void forget(SoundAsset sound) {
        clips.remove(sound);
    }

    void forgetAll() {
        clips.clear();
    }

    private void fetch(AudioContext context, SoundAsset sound, Clip clip, int attempt) {
        source.fetch(sound.paths().get(attempt), bytes -> {
            if (bytes == null) {
                finish(clip, null);
                return;
            }
            decode(context, bytes, buffer -> {
                if (buffer == null && attempt + 1 < sound.paths().size()) {
                    fetch(context, sound, clip, attempt + 1);
                    return;
                }
                if (buffer == null && clips.get(sound) == clip) {
                    undecodable.accept(sound, "the browser cannot decode it");
                }
                finish(clip, buffer);
            });
        });
    }

    private static void finish(Clip clip, @Nullable AudioBuffer buffer) {
        clip.buffer = buffer;
        clip.failed = buffer == null;
        if (buffer != null) {
            clip.waiting.forEach(ready -> ready.accept(buffer));
        }
        clip.waiting.clear();
    }

    @JSBody(
            params = {"context", "bytes", "done"},
            script = "context.decodeAudioData(bytes).then(done, function () { done(null); });")
    private static native void decode(AudioContext context, ArrayBuffer bytes, Decoded done);
}
