package dev.moonbrew.e2e.picture;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Page;
import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.e2e.page.Host;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.Pictures;
import dev.moonbrew.testkit.StartOptions;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What depends on the browser's decoders, its canvas and its frame loop. */
@ExtendWith(Moonbrew.class)
class PresentationTest {
    private static final String SAMPLES = "engine-shared/src/test/resources/assets/";

    @ParameterizedTest
    @ValueSource(strings = {"js", "wasm"})
    void everyFormatShowsWithTheValuesInItsFile(String target, Games games) {
        byte[] redTarga = {0, 0, 10, 0, 0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 8, 0, 24, 0, -65, 0, 0, -1};
        MemoryGame files = Fixtures.game("""
                        Hero = {}
                        function Hero:OnUpdate()
                          for i, name in ipairs { "small", "large", "j", "g", "b", "t", "w" } do Image.DrawUI(name, i * 20 - 20, 0) end
                          Text.Draw("L", 0, 100, "pixel", 16, 0, 255, 0, 255)
                        end""")
                .put("images/small.png", withGamma(Case.encode(filled(20, 0x804020), "png")))
                .put("images/large.png", withGamma(Case.encode(filled(300, 0x804020), "png")))
                .put("images/j.jpg", Case.encode(filled(20, 0x808080), "jpeg"))
                .put("images/g.gif", Case.encode(filled(20, 0x00ff00), "gif"))
                .put("images/b.bmp", Case.encode(filled(20, 0x123456), "bmp"))
                .put("images/t.tga", redTarga)
                .put("images/w.webp", Case.bytes(SAMPLES + "lossless.webp"))
                .put("fonts/pixel.ttf", Case.bytes(SAMPLES + "kerned.ttf"));
        GameDriver game = games.start(files, StartOptions.defaults().wasm(target.equals("wasm")));

        BufferedImage picture = game.step().screenshot();

        int[] colors = new int[7];
        Arrays.setAll(colors, i -> picture.getRGB(i * 20 + 4, 4) & 0xffffff);
        assertEquals(
                Arrays.toString(new int[] {0x804020, 0x804020, 0x808080, 0x00ff00, 0x123456, 0xff0000, 0xff0000}),
                Arrays.toString(colors));
        assertEquals(0xff00ff00, picture.getRGB(12, 115));
        assertEquals(0xff00ff00, game.screenshot(640, 240).getRGB(48, 230));
        assertEquals(List.of(), game.warnings());
    }

    @Test
    void pixelsThatCannotBeDecodedBecomeACheckerOfTheSameSize(Games games) {
        byte[] png = Case.encode(filled(300, 0x00ff00), "png");
        Arrays.fill(png, 43, png.length - 20, (byte) -1);
        GameDriver game = games.start(Fixtures.game("Hero = {}").put("images/square.png", png));

        assertEquals(0xffff00ff, game.screenshot().getRGB(2, 2));
        Fixtures.assertContains("images/square.png cannot be used", game.step().warnings());
    }

    @Test
    void thePictureIsLetterboxedInBlackAndBlendedBetweenTicks(Games games) {
        try (Host host = new Host()) {
            Page page = open(
                    host,
                    games,
                    "Hero = {} function Hero:OnUpdate() self.actor:GetComponent('Transform').x = Application.GetFrame() % 2 * 0.4 end",
                    "",
                    600,
                    240);
            page.evaluate("[0, 20, 40, 58.34].forEach(frame)");

            BufferedImage picture =
                    Pictures.read("canvas", page.locator("canvas").screenshot());

            assertEquals(List.of(0xff000000, 0xff0000ff, 0xff0000ff, 0xff000000), colors(picture, 139, 140, 459, 460));
            // The square's left edge is at 280 in one tick and at 360 in the next.
            assertEquals(List.of(0xff0000ff, 0xff0000ff), colors(picture, 284, 395));
            assertTrue(colors(picture, 320, 359).contains(0xffff0000));
        }
    }

    @Test
    void aPixelPerfectPictureIsEnlargedByAWholeNumber(Games games) {
        try (Host host = new Host()) {
            Page page = open(
                    host,
                    games,
                    "Hero = {} function Hero:OnAwake() self.actor:GetComponent('Transform').x = 0.004 end",
                    ", \"pixel_perfect\": true",
                    600,
                    400);
            page.evaluate("frames60(3)");

            BufferedImage picture =
                    Pictures.read("canvas", page.locator("canvas").screenshot());

            assertEquals(List.of(0xff000000, 0xff0000ff, 0xff0000ff, 0xffff0000), colors(picture, 59, 60, 269, 270));
        }
    }

    @Test
    void forgettingFreesATextureAndAFontOnceTheyAreOffScreen(Games games) {
        String hero = """
                Hero = {}
                function Hero:OnUpdate()
                  local frame = Application.GetFrame()
                  Image.DrawRect(0, 0, 1, 1, 0, 0, 0, 255)
                  if frame == 5 then image.forget("wide") font.clearCache() end
                  if frame < 10 or frame > 20 then
                    Image.DrawUI("wide", 0, 0)
                    Text.Draw("L", 0, 0, "pixel", 16, 0, 0, 0, 255)
                  end
                end""";
        MemoryGame game = Fixtures.game(hero)
                .put("images/wide.png", Case.png("1 " + "G".repeat(1100)))
                .put("fonts/pixel.ttf", Case.bytes(SAMPLES + "kerned.ttf"));
        try (Host host = new Host()) {
            Page page = Case.openStage(host, games, game, 160, 120);
            page.evaluate("frames60(3)");
            page.waitForFunction(
                    "document.fonts.size === 1", null, new Page.WaitForFunctionOptions().setPollingInterval(20));
            page.evaluate("""
                    () => {
                      const { prototype } = WebGL2RenderingContext, { deleteTexture } = prototype;
                      window.freed = 0;
                      prototype.deleteTexture = function (texture) { freed++; deleteTexture.call(this, texture); };
                    }""");

            assertEquals(List.of(0, 1), page.evaluate("frames60(5), [freed, document.fonts.size]"));
            assertEquals(
                    List.of(2, 0),
                    page.evaluate("frames60(8), [freed, document.fonts.size]"),
                    "the image and the glyphs");
            page.evaluate("frames60(10)");
            assertEquals(
                    0xff00ff00,
                    Pictures.read("canvas", page.locator("canvas").screenshot()).getRGB(100, 0));
        }
    }

    @Test
    void soundsOfEachFormatAreFetchedWhenPlayedAndHeardAtTheirVolumePitchAndPan(Games games) {
        String meter = """
                <script>
                  const connect = AudioNode.prototype.connect, start = AudioBufferSourceNode.prototype.start;
                  AudioNode.prototype.connect = function (to) {
                    if (to instanceof AudioDestinationNode) {
                      const stereo = new GainNode(to.context, {channelCount: 2, channelCountMode: "explicit"});
                      const splitter = connect.call(connect.call(this, stereo), to.context.createChannelSplitter(2));
                      window.sides = [0, 1].map((side) => connect.call(splitter, to.context.createAnalyser(), side));
                    }
                    return connect.call(this, to);
                  };
                  AudioBufferSourceNode.prototype.start = function () { window.rate = this.playbackRate.value; start.call(this); };
                  window.hears = (...levels) => window.sides?.every((analyser, side) => {
                    const wave = new Float32Array(analyser.fftSize);
                    analyser.getFloatTimeDomainData(wave);
                    return Math.abs(Math.max(...wave) - levels[side]) < 0.04;
                  });
                </script>""";
        MemoryGame game = Fixtures.game("""
                        Hero = {}
                        function Hero:OnUpdate()
                          if Input.GetKeyDown("w") then Audio.Play(-1, "level", false) end
                          if Input.GetKeyDown("v") then Audio.SetVolume(0, 64) end
                          if Input.GetKeyDown("o") then Audio.Play(0, "tone.ogg", true, { pan = -1, pitch = 2, volume = 64 }) end
                          if Input.GetKeyDown("h") then Audio.Halt(-1) end
                          if Input.GetKeyDown("m") then Music.Play("tone.mp3", true) end
                          if Input.GetKeyDown("f") then Music.FadeTo(32, 0.1) end
                        end""")
                .put("audio/level.wav", Fixtures.wav(60))
                .put("audio/tone.ogg", Case.bytes(SAMPLES + "tone.ogg"))
                .put("audio/tone.mp3", Case.bytes(SAMPLES + "tone.mp3"));
        try (Host host = new Host()) {
            Page page = host.open(games.newPage(), game, meter + Host.SCRIPT_TAG);
            page.waitForFunction("window.Moonbrew?.games[0]");
            page.locator("canvas").click();
            assertTrue(host.requests.stream().noneMatch(path -> path.contains("audio/")));

            for (String step :
                    List.of("w 0.25,0.25", "v 0.125,0.125", "o 0.125,0", "h 0,0", "m 0.5,0.5", "f 0.125,0.125")) {
                page.keyboard().press(step.substring(0, 1));
                page.waitForFunction(
                        "hears(" + step.substring(2) + ")" + (step.startsWith("o") ? " && rate === 2" : ""));
            }
        }
    }

    private static Page open(Host host, Games games, String hero, String moreSettings, int width, int height) {
        MemoryGame game = Fixtures.game(hero)
                .put(
                        "rendering.config",
                        "{\"x_resolution\": 160, \"y_resolution\": 120, \"clear_color_r\": 0, \"clear_color_g\": 0"
                                + moreSettings + "}");
        return Case.openStage(host, games, game, width, height);
    }

    /** Along the middle row. */
    private static List<Integer> colors(BufferedImage picture, int... xs) {
        return Arrays.stream(xs)
                .mapToObj(x -> picture.getRGB(x, picture.getHeight() / 2))
                .toList();
    }

    private static BufferedImage filled(int side, int rgb) {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < side * side; i++) {
            image.setRGB(i % side, i / side, rgb);
        }
        return image;
    }

    /** Adds a chunk that calls the values linear, which a browser would brighten. */
    private static byte[] withGamma(byte[] png) {
        byte[] chunk = ByteBuffer.allocate(8)
                .put("gAMA".getBytes(StandardCharsets.US_ASCII))
                .putInt(100_000)
                .array();
        CRC32 sum = new CRC32();
        sum.update(chunk);
        int afterHeader = 33;
        return ByteBuffer.allocate(png.length + 16)
                .put(png, 0, afterHeader)
                .putInt(4)
                .put(chunk)
                .putInt((int) sum.getValue())
                .put(png, afterHeader, png.length - afterHeader)
                .array();
    }
}
