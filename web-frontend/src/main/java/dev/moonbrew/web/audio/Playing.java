package dev.moonbrew.web.audio;

import dev.moonbrew.engine.asset.SoundAsset;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.webaudio.AudioBuffer;
import org.teavm.jso.webaudio.AudioBufferSourceNode;
import org.teavm.jso.webaudio.AudioContext;
import org.teavm.jso.webaudio.AudioNode;
import org.teavm.jso.webaudio.GainNode;
import org.teavm.jso.webaudio.StereoPannerNode;

/** One sound on one channel, with a level and a pan of its own. It is silent until its clip has decoded. */
final class Playing {
    /** Changes are spread over about this long, since a step would click. */
    static final float SMOOTHING_SECONDS = 0.005f;

    final SoundAsset sound;
    final GainNode level;
    double fadeInSeconds;
    double loopStart;

    @Nullable
    MusicStream stream;

    /** Starts a sound that is ready but for the context. */
    @Nullable
    Runnable whenRunning;

    private final AudioContext audio;
    private final AudioNode output;
    private final double gain;
    private @Nullable AudioBufferSourceNode node;
    private @Nullable StereoPannerNode panner;

    Playing(AudioContext audio, AudioNode output, SoundAsset sound, double gain) {
        this.audio = audio;
        this.output = output;
        this.sound = sound;
        this.gain = gain;
        level = audio.createGain();
        level.getGain().setValue((float) gain);
        level.connect(output);
    }

    void start(AudioBuffer buffer, boolean loop, double pitch) {
        AudioBufferSourceNode source = audio.createBufferSource();
        source.setBuffer(buffer);
        source.setLoop(loop);
        if (loopStart > 0) {
            source.setLoopStart(loopStart);
            source.setLoopEnd(buffer.getDuration());
        }
        source.getPlaybackRate().setValue((float) pitch);
        source.connect(level);
        source.onEnded(event -> node = null);
        fadeIn();
        source.start();
        node = source;
    }

    void fadeIn() {
        if (fadeInSeconds > 0) ramp(0, gain, fadeInSeconds);
    }

    void fadeOut(double seconds) {
        ramp(level.getGain().getValue(), 0, seconds);
    }

    /** A panner makes a mono clip 3 dB quieter, so a sound that stays in the middle has none. */
    void setPan(double pan) {
        if (panner != null) {
            panner.getPan().setTargetAtTime((float) pan, audio.getCurrentTime(), SMOOTHING_SECONDS);
            return;
        }
        StereoPannerNode made = audio.createStereoPanner();
        made.getPan().setValue((float) pan);
        level.disconnect();
        level.connect(made);
        made.connect(output);
        panner = made;
    }

    void stop() {
        if (node != null) node.stop();
        if (stream != null) stream.stop();
        level.disconnect();
    }

    private void ramp(double from, double to, double seconds) {
        double now = audio.getCurrentTime();
        level.getGain().cancelScheduledValues(now);
        level.getGain().setValueAtTime((float) from, now);
        level.getGain().linearRampToValueAtTime((float) to, now + seconds);
    }
}
