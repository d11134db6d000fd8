package dev.moonbrew.engine.audio;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.engine.Bench;
import dev.moonbrew.engine.asset.SoundAsset;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MixerTest implements AudioOutput {
    private final Bench bench = new Bench();
    private Mixer mixer;

    @BeforeEach
    void start() {
        bench.files.putClip("audio/beep.wav", 0.5).putClip("audio/song.ogg", 1);
        bench.platform = new AudioPlatform() {
            @Override
            public AudioOutput audio() {
                return MixerTest.this;
            }
        };
        mixer = Mixer.of(bench.start().game);
    }

    @Override
    public void play(int channel, SoundAsset sound, boolean loop, double gain, double pitch, double pan) {
        bench.calls.add(channel + " " + sound.path() + " " + loop + " " + gain + " " + pitch + " " + pan);
    }

    @Override
    public void setGain(int channel, double gain) {
        bench.calls.add(channel + " gain " + gain);
    }

    @Test
    void aClipPlaysForItsLengthInTicksAtItsPitch() {
        mixer.play(3, "beep", false, 64, 1, -9);
        mixer.play(4, "beep", false, 999, 2, 0);
        mixer.play(5, "beep", true, 128, 1, 0);
        assertEquals(
                "3 audio/beep.wav false 0.5 1.0 -1.0, 4 audio/beep.wav false 1.0 2.0 0.0, 5 audio/beep.wav true 1.0 1.0 0.0",
                bench.takeCalls());
        bench.tick(15);
        assertEquals(List.of(true, false), List.of(mixer.isPlaying(3), mixer.isPlaying(4)));
        bench.tick(14);
        assertTrue(mixer.isPlaying(3));
        bench.tick(1);
        assertEquals(List.of(false, true), List.of(mixer.isPlaying(3), mixer.isPlaying(Mixer.ANY)));
        mixer.halt(Mixer.ANY);
        assertFalse(mixer.isPlaying(Mixer.ANY));
    }

    @Test
    void anyTakesTheFirstIdleOfSixtyFourChannelsAndOtherNumbersDoNothing() {
        for (int channel = 0; channel < 64; channel++) {
            assertEquals(channel, play(Mixer.ANY));
        }
        assertEquals(List.of(-1, -1, -1), List.of(play(Mixer.ANY), play(64), play(-2)));
        mixer.halt(7);
        assertEquals(7, play(Mixer.ANY));
        bench.takeCalls();
        mixer.setVolume(64, 1);
        mixer.setVolume(2, -5);
        assertEquals("2 gain 0.0", bench.takeCalls());
        mixer.setVolume(Mixer.ANY, 32);
        assertEquals(64, bench.calls.size());
    }

    @Test
    void musicDoesNotRestartAndIsApartFromTheChannels() {
        mixer.playMusic("song", true);
        mixer.playMusic("song.ogg", true);
        mixer.halt(Mixer.ANY);
        assertEquals(
                List.of(true, false, 1),
                List.of(mixer.isMusicPlaying(), mixer.isPlaying(Mixer.ANY), bench.calls.size()));
        mixer.playMusic("song", false);
        bench.tick(60);
        assertEquals(List.of(false, 2), List.of(mixer.isMusicPlaying(), bench.calls.size()));
    }

    @Test
    void musicFadesEvenlyUntilAVolumeIsSet() {
        mixer.fadeMusicTo(0, 4 / 60.0);
        bench.tick(2);
        mixer.fadeMusicTo(128, 0);
        bench.tick(5);
        assertEquals("64 gain 0.75, 64 gain 0.5, 64 gain 1.0", bench.takeCalls());
    }

    @Test
    void observersHearOfEveryCall() {
        List<String> heard = new ArrayList<>();
        bench.game.events.observe((frame, type, payload) ->
                heard.add(type + payload.toJson().toString().replace('"', '\'')));
        mixer.play(2, "absent", false, 128, 1, 0);
        mixer.playMusic("song", true);
        mixer.haltMusic();
        assertEquals(
                List.of(
                        "audio.play{'channel':2,'clip':'absent','loop':false,'found':false}",
                        "music.play{'clip':'song','loop':true,'found':true}",
                        "music.halt{}"),
                heard);
        assertEquals(List.of(true, false), List.of(mixer.hasClip("beep"), mixer.hasClip("absent")));
    }

    private int play(int channel) {
        return mixer.play(channel, "beep", false, 128, 1, 0);
    }
}
