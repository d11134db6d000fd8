package dev.moonbrew.engine.audio;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Phase;
import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.SoundAsset;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.files.FileKind;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.state.StateNode;
import dev.moonbrew.engine.state.Stateful;
import dev.moonbrew.engine.world.Entity;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The 64 sound channels and the music stream. Whether a channel is playing follows ticks and clip lengths, never the
 * audio device, so a run is the same with sound or without.
 */
public final class Mixer implements Stateful {
    public static final int CHANNELS = 64;

    /** The music stream's number for an {@link AudioOutput}. */
    public static final int MUSIC = CHANNELS;

    /** In place of a channel: the first idle one, all of them, or any. */
    public static final int ANY = -1;

    public static final double FULL_VOLUME = 128;

    private static final double MIN_PITCH = 1.0 / 16;
    private static final double MAX_PITCH = 16;

    public final Routing routing;

    private final Game game;
    private final Routing.Route[] routes = new Routing.Route[CHANNELS + 1];

    /** What the output was last told of each channel's gain. */
    private final double[] heard = new double[CHANNELS + 1];

    private boolean anyPlaced;

    private final Assets assets;
    private final AudioOutput output;

    /** The first frame in which each channel is idle again. */
    private final double[] endFrames = new double[CHANNELS + 1];

    /** What each channel was last given to play, and its own gain. */
    private final @Nullable Playing[] playing = new Playing[CHANNELS + 1];

    private final double[] gains = new double[CHANNELS + 1];

    private record Playing(SoundAsset sound, boolean loop, double gain, double pitch, double pan) {}

    private @Nullable SoundAsset music;
    private boolean musicLoops;
    private double musicFadeIn;
    private double musicLoopStart;
    private double musicVolume = FULL_VOLUME;
    private double fadeTarget;
    private double fadeTicksLeft;

    private Mixer(Game game) {
        this.game = game;
        assets = Assets.of(game);
        output = game.platform instanceof AudioPlatform audible ? audible.audio() : AudioOutput.SILENT;
        assets.onForget(asset -> {
            if (asset instanceof SoundAsset sound) {
                output.forget(sound);
            }
        });
        Arrays.fill(gains, 1);
        Arrays.fill(heard, 1);
        routing = new Routing(game);
        Arrays.fill(routes, Routing.Route.PLAIN);
        routes[MUSIC] = new Routing.Route(Routing.MUSIC, null, 0, null);
        game.on(Phase.END, this::fade);
        game.on(Phase.END, this::follow);
    }

    public static Mixer of(Game game) {
        return game.part(Mixer.class, Mixer::new);
    }

    /**
     * Replaces what a channel plays.
     *
     * @param volume 0..128, for this playback alone
     * @param pitch playback speed, 1 being natural
     * @param pan -1 (left) to 1 (right)
     * @return the channel used, or -1 if nothing plays
     */
    public int play(int channel, String clip, boolean loop, double volume, double pitch, double pan) {
        return play(channel, clip, loop, volume, pitch, pan, Routing.Route.PLAIN);
    }

    /** As the other, through a bus and perhaps from a place, which then decides the pan. */
    public int play(
            int channel, String clip, boolean loop, double volume, double pitch, double pan, Routing.Route route) {
        SoundAsset sound = assets.sound(clip);
        report("audio.play", Json.object().put("channel", channel), clip, loop, sound);
        int chosen = channel == ANY ? firstIdle() : channel;
        if (sound == null || !isChannel(chosen)) {
            return ANY;
        }
        routes[chosen] = route;
        anyPlaced |= route.place() != null || route.source() != null;
        applyGain(chosen);
        Playing begun = new Playing(
                sound,
                loop,
                gainOf(volume),
                clamp(pitch, MIN_PITCH, MAX_PITCH),
                route.place() == null ? clamp(pan, -1, 1) : routing.pan(route.place()));
        start(chosen, begun);
        output.play(chosen, sound, loop, begun.gain, begun.pitch, begun.pan);
        return chosen;
    }

    public void halt(int channel) {
        for (int each = 0; each < CHANNELS; each++) {
            if (channel == ANY || channel == each) {
                stop(each);
            }
        }
    }

    public void setVolume(int channel, double volume) {
        for (int each = 0; each < CHANNELS; each++) {
            if (channel == ANY || channel == each) {
                gains[each] = gainOf(volume);
                applyGain(each);
            }
        }
    }

    /** From 0 to 1. It holds for the sounds that are playing too. */
    public void setBusVolume(String bus, double volume) {
        routing.setVolume(bus, clamp(volume, 0, 1));
        for (int channel = 0; channel <= MUSIC; channel++) applyGain(channel);
    }

    public boolean isPlaying(int channel) {
        for (int each = 0; each < CHANNELS; each++) {
            if ((channel == ANY || channel == each) && isBusy(each)) {
                return true;
            }
        }
        return false;
    }

    public boolean hasClip(String clip) {
        return game.lookup.find(FileKind.AUDIO, clip) != null;
    }

    public void preload(String clip) {
        SoundAsset sound = assets.sound(clip);
        if (sound != null) {
            output.preload(sound);
        }
    }

    /** Does nothing if that clip is already playing the same way. */
    public void playMusic(String clip, boolean loop) {
        playMusic(clip, loop, 0, 0);
    }

    /** As the other. The old music fades out as this fades in, and a loop goes back to that second. */
    public void playMusic(String clip, boolean loop, double fadeSeconds, double loopStart) {
        SoundAsset sound = assets.sound(clip);
        if (sound != null && loopStart != 0 && !(loopStart > 0 && loopStart < sound.seconds()))
            throw new GameError("loop_start must lie within the clip, which lasts " + sound.seconds() + " seconds");
        report("music.play", Json.object(), clip, loop, sound);
        if (sound != null && !(isMusicPlaying() && sound == music && loop == musicLoops)) {
            music = sound;
            musicLoops = loop;
            musicFadeIn = clamp(fadeSeconds, 0, 3600);
            musicLoopStart = loopStart;
            start(MUSIC, new Playing(sound, loop, 1, 1, 0));
            output.playMusic(sound, loop, musicFadeIn, loopStart);
        }
    }

    public void haltMusic() {
        game.events.report("music.halt", Json.object());
        stop(MUSIC);
    }

    public boolean isMusicPlaying() {
        return isBusy(MUSIC);
    }

    /** Moves the music's volume evenly over that time, or at once for none; replaces any fade under way. */
    public void fadeMusicTo(double volume, double seconds) {
        fadeTarget = clamp(volume, 0, FULL_VOLUME);
        fadeTicksLeft = seconds > 0 ? Math.ceil(seconds * game.settings.tickRate - 1e-6) : 0;
        if (fadeTicksLeft < 1) {
            setMusicVolume(fadeTarget);
        }
    }

    @Override
    public void writeState(StateNode state) {
        for (int channel = 0; channel <= MUSIC; channel++) {
            Playing now = playing[channel];
            if (now != null && isBusy(channel)) {
                (channel == MUSIC ? state.at("music") : state.at("sound").at(channel))
                        .put("clip", now.sound.path())
                        .put("loop", now.loop)
                        .put("gain", now.gain * heard[channel], 1)
                        .put("pitch", now.pitch, 1)
                        .put("pan", now.pan, 0);
            }
        }
        if (isBusy(MUSIC)) state.at("music").put("fade", musicFadeIn, 0).put("loop_start", musicLoopStart, 0);
    }

    private void fade() {
        if (fadeTicksLeft >= 1) {
            setMusicVolume(musicVolume + (fadeTarget - musicVolume) / fadeTicksLeft--);
        }
    }

    private void setMusicVolume(double volume) {
        musicVolume = volume;
        gains[MUSIC] = gainOf(volume);
        applyGain(MUSIC);
    }

    private void applyGain(int channel) {
        double gain = gains[channel] * routing.gain(routes[channel]);
        if (gain != heard[channel]) output.setGain(channel, gain);
        heard[channel] = gain;
    }

    private void follow() {
        for (int channel = 0; anyPlaced && channel < CHANNELS; channel++) {
            Supplier<double[]> place = routes[channel].place();
            Entity source = routes[channel].source();
            // A loop would sound for ever from where its source was. Any other sound may play out.
            if (source != null && !source.alive() && Double.isInfinite(endFrames[channel])) stop(channel);
            if (place != null && isBusy(channel)) {
                applyGain(channel);
                output.setPan(channel, routing.pan(place));
            }
        }
    }

    private void start(int channel, Playing begun) {
        double ticks = Math.ceil(begun.sound.seconds() / begun.pitch * game.settings.tickRate - 1e-6);
        endFrames[channel] = begun.loop ? Double.POSITIVE_INFINITY : game.frame() + ticks;
        playing[channel] = begun;
    }

    private void stop(int channel) {
        endFrames[channel] = 0;
        output.halt(channel);
    }

    private boolean isBusy(int channel) {
        return game.frame() < endFrames[channel];
    }

    private int firstIdle() {
        for (int channel = 0; channel < CHANNELS; channel++) {
            if (!isBusy(channel)) {
                return channel;
            }
        }
        return ANY;
    }

    private void report(String type, Json payload, String clip, boolean loop, @Nullable SoundAsset sound) {
        game.events.report(type, payload.put("clip", clip).put("loop", loop).put("found", sound != null));
    }

    private static boolean isChannel(int channel) {
        return channel >= 0 && channel < CHANNELS;
    }

    private static double gainOf(double volume) {
        return clamp(volume, 0, FULL_VOLUME) / FULL_VOLUME;
    }

    /** NaN gives the lowest. */
    private static double clamp(double value, double lowest, double highest) {
        return value > highest ? highest : value > lowest ? value : lowest;
    }
}
