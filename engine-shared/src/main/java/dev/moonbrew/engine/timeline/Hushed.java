package dev.moonbrew.engine.timeline;

import dev.moonbrew.engine.MemoryStorage;
import dev.moonbrew.engine.Platform;
import dev.moonbrew.engine.Storage;
import dev.moonbrew.engine.TextLibraries;
import dev.moonbrew.engine.asset.SoundAsset;
import dev.moonbrew.engine.audio.AudioOutput;
import dev.moonbrew.engine.audio.AudioPlatform;
import dev.moonbrew.engine.audio.Mixer;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.session.Backend;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The surroundings of a run that is played again. While it is hushed, nothing that it does gets out: no sound, link,
 * rumble or save. Scripts cannot tell.
 */
final class Hushed implements AudioPlatform {
    /** Its saves, which begin as those that the recording began with. */
    private final class Saves implements Storage {
        private final Storage memory = new MemoryStorage();

        @Override
        public @Nullable String read(String key) {
            return memory.read(key);
        }

        @Override
        public void write(String key, String text) {
            if (lasting != null) lasting.write(key, text);
            memory.write(key, text);
        }

        @Override
        public void remove(String key) {
            if (lasting != null) lasting.remove(key);
            memory.remove(key);
        }

        @Override
        public List<String> keys() {
            return memory.keys();
        }
    }

    /** Drops short sounds, and keeps the loops and gains for when it is heard again. */
    private final class Sound implements AudioOutput {
        private final Map<Integer, Runnable> loops = new TreeMap<>();
        private final Map<Integer, Double> gains = new TreeMap<>();

        @Override
        public void play(int channel, SoundAsset sound, boolean loop, double gain, double pitch, double pan) {
            begin(channel, loop, () -> speakers.play(channel, sound, loop, gain, pitch, pan));
        }

        @Override
        public void playMusic(SoundAsset sound, boolean loop, double fadeSeconds, double loopStart) {
            begin(Mixer.MUSIC, loop, () -> speakers.playMusic(sound, loop, fadeSeconds, loopStart));
        }

        @Override
        public void setPan(int channel, double pan) {
            if (heard) speakers.setPan(channel, pan);
        }

        @Override
        public void halt(int channel) {
            begin(channel, false, () -> speakers.halt(channel));
        }

        @Override
        public void setGain(int channel, double gain) {
            gains.put(channel, gain);
            if (heard) speakers.setGain(channel, gain);
        }

        @Override
        public void preload(SoundAsset sound) {
            if (heard) speakers.preload(sound);
        }

        @Override
        public void forget(SoundAsset sound) {
            if (heard) speakers.forget(sound);
        }

        private void begin(int channel, boolean loop, Runnable action) {
            if (loop) loops.put(channel, action);
            else loops.remove(channel);
            if (heard) action.run();
        }
    }

    /** Where saves go as well, once the maker plays on. */
    @Nullable
    Storage lasting;

    private final Saves saves = new Saves();
    private final Sound sound = new Sound();
    private final Platform real;
    private final AudioOutput speakers;
    private boolean heard;
    private boolean cursor = true;

    Hushed(Backend backend, @Nullable Json stored) {
        if (stored != null) stored.members().forEach((key, text) -> saves.write(key, text.asString()));
        real = backend.platform(saves);
        speakers = real instanceof AudioPlatform audible ? audible.audio() : AudioOutput.SILENT;
    }

    boolean heard() {
        return heard;
    }

    void setHeard(boolean on) {
        if (on == heard) return;
        heard = on;
        if (!on) {
            speakers.reset();
            return;
        }
        sound.gains.forEach(speakers::setGain);
        sound.loops.values().forEach(Runnable::run);
        real.showCursor(cursor);
    }

    @Override
    public Storage storage() {
        return saves;
    }

    @Override
    public AudioOutput audio() {
        return sound;
    }

    @Override
    public void openUrl(String url) {
        if (heard) real.openUrl(url);
    }

    @Override
    public void showCursor(boolean visible) {
        cursor = visible;
        if (heard) real.showCursor(visible);
    }

    @Override
    public boolean setClipboardText(String text) {
        return heard ? real.setClipboardText(text) : !real.headless();
    }

    @Override
    public void rumble(int pad, double strength, double seconds) {
        if (heard) real.rumble(pad, strength, seconds);
    }

    @Override
    public @Nullable TextLibraries textLibraries() {
        return real.textLibraries();
    }

    @Override
    public boolean headless() {
        return real.headless();
    }
}
