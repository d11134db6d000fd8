package dev.moonbrew.e2e.page;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Page;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The samples that a player would hear. The page's AudioContext is an offline one that says it is running. */
@ExtendWith(Moonbrew.class)
class OfflineSoundTest {
    private static final int RATE = 8000;
    private static final String OFFLINE = """
    window.starts = 0;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () { starts++; start.call(this); };
    window.AudioContext = class extends OfflineAudioContext {
      constructor() { super(2, 24000, 8000); window.context = this; }
      get state() { return "running"; }
      resume() { return Promise.resolve(); }
      close() {}
    };""";

    /** What {@link Fixtures#wav} holds. */
    private static final double LEVEL = 0.25;

    private final Host host = new Host();
    private List<?> channels;

    @AfterEach
    void stop() {
        host.close();
    }

    /** Runs each piece of Lua in a tick of its own, waits for the clip that it starts, and renders three seconds. */
    private void play(Games games, String... steps) {
        byte[] rising = Fixtures.wav(1);
        for (int i = 0; i < RATE; i++) rising[44 + i] = (byte) (128 + i / 100);
        byte[] low = Fixtures.wav(1);
        Arrays.fill(low, 44, low.length, (byte) 96);
        Page page = games.newPage();
        page.addInitScript(OFFLINE);
        GameDriver game = games.attach(host.open(
                page,
                Fixtures.game("""
    Hero = {}
    function Hero:OnStart() Event.Subscribe("run", self, function(_, code) load(code)(self.actor) end) end""")
                        .put("audio/high.wav", Fixtures.wav(1))
                        .put("audio/low.wav", low)
                        .put("audio/rising.wav", rising),
                Host.SCRIPT_TAG));
        page.waitForCondition(() -> game.frame() > 1);
        for (int i = 0; i < steps.length; i++) {
            page.evaluate("code => Moonbrew.games[0].publish('run', code)", steps[i]);
            page.waitForFunction("count => starts === count", i + 1);
        }
        int frame = game.frame();
        page.waitForCondition(() -> game.frame() > frame + 1);
        channels = (List<?>)
                page.evaluate(
                        "context.startRendering().then((sound) => [0, 1].map((side) => [...sound.getChannelData(side)].map(String).join(' ')))");
        channels = channels.stream().map(text -> ((String) text).split(" ")).toList();
        assertEquals(List.of(), game.errors());
    }

    private double sample(int side, double seconds) {
        return Double.parseDouble(((String[]) channels.get(side))[(int) Math.round(seconds * RATE)]);
    }

    @Test
    void aBusScalesWhatPlaysThroughItAndMasterScalesAll(Games games) {
        play(
                games,
                "Audio.Play('high', { bus = 'voice', loop = true })",
                "Audio.Play('high') Audio.SetBusVolume('voice', 0.5) Audio.SetBusVolume('master', 0.5)");

        assertEquals(LEVEL * (0.25 + 0.5), sample(0, 0.5), 0.005);
        assertEquals(LEVEL * 0.25, sample(1, 2), 0.005);
    }

    @Test
    void aSoundFollowsItsActorToTheSideAndFadesWithDistance(Games games) {
        play(
                games,
                "local actor = ... Audio.Play('high', { at = actor, range = 3 }) actor:GetComponent('Transform').x = 2");

        assertEquals(0, sample(0, 0.5), 0.005);
        assertEquals(LEVEL / 2, sample(1, 0.5), 0.005);
    }

    @Test
    void oneMusicFadesIntoAnother(Games games) {
        play(games, "Music.Play('high', true)", "Music.Play('low', { fade = 2 })");

        assertEquals(LEVEL / 2, sample(0, 0.5), 0.01);
        assertEquals(0, sample(0, 1), 0.01);
        assertEquals(-LEVEL, sample(0, 2.5), 0.01);
    }

    @Test
    void musicLoopsToItsLoopStartWithNoGap(Games games) {
        play(games, "Music.Play('rising', true, { loop_start = 0.5 })");

        for (int i = 0; i < 3 * RATE; i++) {
            int place = i < RATE ? i : RATE / 2 + i % (RATE / 2);
            assertEquals(place / 100 / 128.0, sample(0, (double) i / RATE), 0.006, "sample " + i);
        }
    }
}
