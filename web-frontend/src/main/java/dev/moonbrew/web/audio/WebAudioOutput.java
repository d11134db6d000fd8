package dev.moonbrew.web.audio;

import dev.moonbrew.engine.asset.SoundAsset;
import dev.moonbrew.engine.audio.AudioOutput;
import dev.moonbrew.engine.audio.Mixer;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.typedarrays.ArrayBuffer;
import org.teavm.jso.webaudio.AudioContext;
import org.teavm.jso.webaudio.GainNode;

/**
 * Plays a game's sound with WebAudio. Browsers keep a page silent until someone clicks, taps or types, and again after
 * an interruption. Loops and music wait for that; other sounds are dropped, so that they do not all burst out at once.
 */
public final class WebAudioOutput implements AudioOutput {
    private static final List<String> GESTURES = List.of("pointerdown", "pointerup", "touchend", "keydown");

    /** A sound has missed its moment if it is ready later than this, and later than half its own length. */
    private static final double LATEST_START_MILLIS = 1000;

    /** How long a sound may wait for a context that has just been asked to resume. */
    private static final double RESUME_MILLIS = 500;

    /** Music longer than this is streamed. Shorter music is decoded whole, and so loops with no gap. */
    private static final double STREAMED_SECONDS = 60;

    /** The place, after the channels', of the music that is fading out. */
    private static final int FADING = Mixer.MUSIC + 1;

    private final Source source;
    private final Clips clips;
    private final EventListener<Event> unlock = event -> resumeIfWanted();
    private final @Nullable Playing[] playing = new Playing[FADING + 1];
    private final @Nullable GainNode[] channels = new GainNode[Mixer.MUSIC + 1];
    private final double[] gains = new double[Mixer.MUSIC + 1];
    private @Nullable AudioContext context;
    private double resumeAskedAt = Double.NEGATIVE_INFINITY;
    private boolean paused;
    private boolean destroyed;

    /** Fetches the bytes of an audio file, and reports a failure itself. */
    public interface Source {
        /** The buffer is given away: decoding empties it. Null means that the file could not be had. */
        void fetch(String path, Consumer<@Nullable ArrayBuffer> done);
    }

    /** {@code undecodable} hears of a clip that the browser refuses, with the reason. */
    public WebAudioOutput(Source source, BiConsumer<SoundAsset, String> undecodable) {
        this.source = source;
        clips = new Clips(source, undecodable);
        Arrays.fill(gains, 1);
        for (String gesture : GESTURES) {
            HTMLDocument.current().addEventListener(gesture, unlock, true);
        }
    }

    @Override
    public void play(int channel, SoundAsset sound, boolean loop, double gain, double pitch, double pan) {
        begin(channel, sound, loop, gain, pitch, playback -> {
            if (pan != 0) playback.setPan(pan);
        });
    }

    @Override
    public void playMusic(SoundAsset sound, boolean loop, double fadeSeconds, double loopStart) {
        Playing old = playing[Mixer.MUSIC];
        if (old != null && fadeSeconds > 0) {
            playing[Mixer.MUSIC] = null;
            stopFading();
            playing[FADING] = old;
            old.fadeOut(fadeSeconds);
            Window.setTimeout(
                    () -> {
                        if (playing[FADING] == old) stopFading();
                    },
                    fadeSeconds * 1000 + RESUME_MILLIS);
        }
        begin(Mixer.MUSIC, sound, loop, 1, 1, playback -> {
            playback.fadeInSeconds = fadeSeconds;
            playback.loopStart = loopStart;
        });
    }

    @Override
    public void setPan(int channel, double pan) {
        Playing playback = playing[channel];
        if (playback != null) playback.setPan(pan);
    }

    private void stopFading() {
        Playing music = playing[Mixer.MUSIC];
        stop(FADING, music == null ? null : music.sound);
    }

    private void begin(
            int channel, SoundAsset sound, boolean loop, double gain, double pitch, Consumer<Playing> setUp) {
        stop(channel, sound);
        AudioContext audio = context();
        if (audio == null) {
            return;
        }
        boolean waits = loop || channel == Mixer.MUSIC;
        if (!waits && (paused || (!isRunning(audio) && now() > resumeAskedAt + RESUME_MILLIS))) {
            preload(sound);
            return;
        }
        GainNode output = channelNode(audio, channel);
        // A new sound begins at its channel's gain, with no glide from the last one's.
        output.getGain().cancelScheduledValues(0);
        output.getGain().setValue((float) gains[channel]);
        Playing playback = new Playing(audio, output, sound, gain);
        setUp.accept(playback);
        playing[channel] = playback;
        double latest = now() + Math.max(LATEST_START_MILLIS, sound.seconds() * 1000 / 2);
        Runnable decodeWhole = () -> clips.load(audio, sound, buffer -> {
            if (playing[channel] != playback || (!waits && now() > latest)) return;
            Runnable begin = () -> playback.start(buffer, loop, pitch);
            double patience = now() + RESUME_MILLIS;
            if (waits || isRunning(audio)) begin.run();
            else
                playback.whenRunning = () -> {
                    if (now() < patience) begin.run();
                };
        });
        if (channel == Mixer.MUSIC && sound.seconds() > STREAMED_SECONDS && playback.loopStart == 0) {
            clips.forget(sound);
            MusicStream stream = new MusicStream(source, sound, loop, decodeWhole);
            playback.stream = stream;
            stream.start(audio, playback.level);
            playback.fadeIn();
            followContext();
        } else {
            decodeWhole.run();
        }
    }

    @Override
    public void halt(int channel) {
        stop(channel, null);
        if (channel == Mixer.MUSIC) stopFading();
    }

    /** Silences a channel. Music that is not about to play again is freed. */
    private void stop(int channel, @Nullable SoundAsset next) {
        Playing playback = playing[channel];
        playing[channel] = null;
        if (playback == null) return;
        playback.stop();
        if (channel >= Mixer.MUSIC && playback.sound != next) clips.forget(playback.sound);
    }

    /** A stream has a clock of its own, which must stop and go with the context's. */
    private void followContext() {
        boolean running = context != null && isRunning(context) && !paused;
        for (Playing playback : playing) {
            if (playback == null) continue;
            if (playback.stream != null) playback.stream.setHeld(!running);
            Runnable waiting = playback.whenRunning;
            if (running && waiting != null) {
                playback.whenRunning = null;
                waiting.run();
            }
        }
    }

    @Override
    public void setGain(int channel, double gain) {
        gains[channel] = gain;
        GainNode node = channels[channel];
        if (node != null && context != null) {
            node.getGain().setTargetAtTime((float) gain, context.getCurrentTime(), Playing.SMOOTHING_SECONDS);
        }
    }

    @Override
    public void preload(SoundAsset sound) {
        AudioContext audio = context();
        if (audio != null) {
            clips.load(audio, sound, buffer -> {});
        }
    }

    @Override
    public void forget(SoundAsset sound) {
        clips.forget(sound);
    }

    @Override
    public void reset() {
        for (int channel = 0; channel <= Mixer.MUSIC; channel++) {
            halt(channel);
            setGain(channel, 1);
        }
        clips.forgetAll();
    }

    /** Holds every sound where it is, or lets them go on. */
    public void setPaused(boolean hold) {
        paused = hold;
        if (hold && context != null) {
            context.suspend();
        }
        resumeIfWanted();
    }

    public void destroy() {
        reset();
        destroyed = true;
        for (String gesture : GESTURES) {
            HTMLDocument.current().removeEventListener(gesture, unlock, true);
        }
        if (context != null) {
            context.close();
            context = null;
        }
    }

    private GainNode channelNode(AudioContext audio, int channel) {
        GainNode node = channels[channel];
        if (node == null) {
            node = audio.createGain();
            node.getGain().setValue((float) gains[channel]);
            node.connect(audio.getDestination());
            channels[channel] = node;
        }
        return node;
    }

    /** Made on first use: a silent game never opens the audio device. Null where there is no WebAudio. */
    private @Nullable AudioContext context() {
        if (context == null && !destroyed && isSupported()) {
            context = new AudioContext();
            watchState(context, event -> followContext());
            setPaused(paused);
        }
        return context;
    }

    private void resumeIfWanted() {
        if (context != null && !paused && mayStart()) {
            resumeAskedAt = now();
            context.resume();
        }
        followContext();
    }

    private static boolean isRunning(AudioContext audio) {
        return audio.getState().equals("running");
    }

    @JSBody(
            params = {"context", "listener"},
            script = "context.addEventListener('statechange', listener);")
    private static native void watchState(AudioContext context, EventListener<Event> listener);

    @JSBody(script = "return typeof AudioContext === 'function';")
    private static native boolean isSupported();

    /** Whether the page has had its gesture, so that a context that is not running is just about to. */
    @JSBody(script = "return !navigator.userActivation || navigator.userActivation.hasBeenActive;")
    private static native boolean mayStart();

    @JSBody(script = "return performance.now();")
    private static native double now();
}
