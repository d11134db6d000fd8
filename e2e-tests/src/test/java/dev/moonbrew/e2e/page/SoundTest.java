package dev.moonbrew.e2e.page;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Page;
import dev.moonbrew.host.Disk;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** What reaches the browser's audio, with hidden tabs, interruptions and Safari's codecs imitated. */
@ExtendWith(Moonbrew.class)
class SoundTest {
    private static final String SPY = """
            Object.assign(window, { started: [], decoded: 0, streams: [] });
            const { start } = AudioBufferSourceNode.prototype;
            AudioBufferSourceNode.prototype.start = function () { started.push(Math.round(this.buffer.duration)); start.call(this); };
            window.AudioContext = class extends AudioContext {
              constructor() { super(); window.context = this; }
              createMediaElementSource(element) { streams.push(element); return super.createMediaElementSource(element); }
              decodeAudioData(bytes) {
                decoded++;
                return new Uint8Array(bytes)[0] === 79 ? Promise.reject(new Error("no Ogg")) : super.decodeAudioData(bytes);
              }
            };""";

    private final Host host = new Host();
    private final List<String> console = new ArrayList<>();
    private Page page;

    @AfterEach
    void stop() {
        host.close();
    }

    private void open(Games games) {
        byte[] ogg = Disk.read(Fixtures.ROOT.resolve("static/games/hexhop/audio/theme.ogg"));
        page = games.newPage();
        page.addInitScript(SPY);
        page.onConsoleMessage(message -> console.add(message.text()));
        GameDriver game = games.attach(host.open(
                page,
                Fixtures.game("""
                Hero = {}
                function Hero:OnStart() Audio.Preload("beep") Event.Subscribe("run", self, function(_, code) load(code)() end) end""")
                        .put("audio/beep.wav", Fixtures.wav(1))
                        .put("audio/short.wav", Fixtures.wav(2))
                        .put("audio/long.wav", Fixtures.wav(180))
                        .put("audio/lone.ogg", ogg)
                        .put("audio/pair.ogg", ogg)
                        .put("audio/pair.mp3", Disk.read(Fixtures.ROOT.resolve("static/games/hexhop/audio/theme.mp3"))),
                Host.SCRIPT_TAG));
        page.waitForCondition(() -> game.frame() > 1);
        page.mouse().click(40, 40);
        page.waitForFunction("context.state === 'running' && decoded === 1");
    }

    private void run(String lua) {
        page.evaluate("""
                code => new Promise((done) => {
                  Moonbrew.games[0].on("ran", done);
                  Moonbrew.games[0].publish("run", code + " Event.Publish('ran')");
                })""", lua);
    }

    private void setHidden(boolean on) {
        page.evaluate("""
                value => {
                  Object.defineProperty(document, "hidden", { value, configurable: true });
                  document.dispatchEvent(new Event("visibilitychange"));
                }""", on);
    }

    @Test
    void longMusicStreamsAndWaitsInAHiddenTabAndHaltedMusicIsFreed(Games games) {
        open(games);
        run("Music.Play('long', true)");
        page.waitForFunction("streams[0]?.currentTime > 0");
        assertEquals(1, page.evaluate("decoded"));

        setHidden(true);
        page.waitForFunction("context.state === 'suspended' && streams[0].paused");
        setHidden(false);
        page.waitForFunction("context.state === 'running' && !streams[0].paused");

        run("Music.Halt() Music.Play('short', true)");
        page.waitForFunction("started.length === 1 && streams[0].src === ''");
        run("Music.Halt() Music.Play('short', true)");
        page.waitForFunction("started.length === 2");
        assertEquals(3, page.evaluate("decoded"), "the halted track was not kept");
    }

    @Test
    void longMusicIsDecodedWhereThePagesPolicyForbidsAStream(Games games) {
        host.headers.put("Content-Security-Policy", "media-src 'none'");
        open(games);
        run("Music.Play('long', true)");

        page.waitForFunction("started[0] === 180");
    }

    @Test
    void oneShotsOfASuspendedContextAreDropped(Games games) {
        open(games);
        page.evaluate("context.suspend().then(() => new Promise((done) => setTimeout(done, 600)))");
        run("for i = 1, 5 do Audio.Play(-1, 'beep', false) end");
        page.evaluate("context.resume()");
        run("Audio.Play(-1, 'short', false)");

        page.waitForFunction("started.includes(2)");
        assertEquals(List.of(2), page.evaluate("started"));
    }

    @Test
    void aSiblingStandsInForOggAndAClipWithoutOneShowsNoOverlay(Games games) {
        open(games);
        run("Audio.Play(0, 'lone', true) Music.Play('pair', true)");

        page.waitForFunction("started[0] === 12");
        page.waitForCondition(() -> console.toString().contains("audio/lone.ogg cannot be used"));
        assertEquals(0, page.locator("[role=alert]").count());
    }
}
