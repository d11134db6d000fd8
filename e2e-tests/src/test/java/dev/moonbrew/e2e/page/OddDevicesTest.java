package dev.moonbrew.e2e.page;

import static dev.moonbrew.e2e.page.Fixtures.assertContains;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonParser;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.Pictures;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Pads, phones and small GPUs, all imitated in Chromium, with the frames cranked by hand. */
@ExtendWith(Moonbrew.class)
class OddDevicesTest {
    private final Host host = new Host();
    private Page page;
    private CDPSession screen;

    @AfterEach
    void stop() {
        host.close();
    }

    private GameDriver open(Games games, GameFolder game, String imitation) {
        page = games.newPage(new Browser.NewContextOptions().setHasTouch(true).setViewportSize(400, 400));
        page.addInitScript(Host.HAND_CRANKED + imitation);
        host.open(
                page,
                game,
                "<style>body { margin: 0; height: 5000px }</style><div style='width:320px'>" + Host.SCRIPT_TAG
                        + "</div><input>");
        GameDriver driver = games.attach(page);
        frames("");
        return driver;
    }

    private static MemoryGame updating(String body) {
        return Fixtures.game("Hero = {} function Hero:OnUpdate() " + body + " end");
    }

    private void frames(String first) {
        page.evaluate("() => { " + first + "; frames60(3); }");
    }

    private void finger(String type, String point) {
        if (screen == null) screen = page.context().newCDPSession(page);
        screen.send(
                "Input.dispatchTouchEvent",
                JsonParser.parseString("{type: " + type + ", touchPoints: [" + point + "]}")
                        .getAsJsonObject());
    }

    private void swipeUp() {
        finger("touchStart", "{x: 60, y: 200}");
        for (int y = 180; y >= 60; y -= 20) finger("touchMove", "{x: 60, y: " + y + "}");
    }

    private void waitFor(String condition) {
        page.waitForFunction(condition, null, new Page.WaitForFunctionOptions().setPollingInterval(20));
    }

    @Test
    void aPadKeepsItsNumberAndOneOfUnknownLayoutHasOneStick(Games games) {
        GameDriver game = open(games, updating("""
                local function axis(pad, name) return Input.IsGamepadConnected(pad) and Input.GetGamepadAxis(pad, name) or "-" end
                self.seen = table.concat({ axis(1, "left_x"), axis(2, "left_x"), axis(2, "right_y") }, " ")"""), """
                window.pad = (mapping, x) => ({ connected: true, mapping, axes: [x, 0, 0, -1], buttons: [] });
                window.pads = [pad("standard", 0.25), pad("", 0.5)];
                navigator.getGamepads = () => pads;""");
        assertContains("\"0.25 0.5 0.0\"", game.actor("hero").component("ai"));

        frames("pads[0] = null");
        assertContains("\"- 0.5 0.0\"", game.actor("hero").component("ai"));

        frames("document.querySelector('input').focus()");
        frames("document.querySelector('canvas').focus(); pads[2] = pad('standard', 1)");
        assertContains("\"1.0 0.5 0.0\"", game.actor("hero").component("ai"));
    }

    @Test
    void theMouseIsAtTheCentreUntilItMoves(Games games) {
        GameDriver game =
                open(games, updating("self.x, self.y = Input.GetMousePosition().x, Input.GetMousePosition().y"), "");

        assertEquals(80, game.actor("hero").number("ai", "x"));
        assertEquals(60, game.actor("hero").number("ai", "y"));
    }

    @Test
    void thePageScrollsOverAGameThatUsesNeitherWheelNorFingers(Games games) {
        open(games, Fixtures.walker(), "");
        page.mouse().click(50, 50);
        page.mouse().wheel(0, 20);
        waitFor("scrollY === 20");

        swipeUp();
        waitFor("scrollY > 60");
    }

    @Test
    void aGameIsStartedSteeredAndWonByTouchAlone(Games games) {
        GameDriver game = open(games, updating("""
                self.y = self.y or 0
                if not self.begun then self.begun = Input.GetMouseButtonDown(1) return end
                self.y = self.y + Input.GetActionVector("walk").y
                if self.y <= -3 and Input.GetActionDown("grab") then Save.Write("won", 1, {}) end""").put("actions.json", """
                {"version": 1, "actions": {"walk": {"type": "axis2d", "touch": {"x": 0, "y": 0, "width": 80, "height": 120}},
                  "grab": {"type": "button", "touch": {"x": 80, "y": 0, "width": 80, "height": 120}}}}"""), "");
        page.touchscreen().tap(240, 100);
        frames("");
        assertEquals(Map.of(), game.saves());

        swipeUp();
        page.waitForCondition(() -> {
            frames("");
            return game.actor("hero").number("ai", "y") <= -3;
        });
        finger("touchEnd", "");
        page.touchscreen().tap(240, 100);
        frames("");

        assertContains("slots/won", game.saves().keySet());
        assertEquals(0, page.evaluate("scrollY"));
    }

    @Test
    void aGameThatLosesTheKeyboardSaysSo(Games games) {
        open(games, Fixtures.walker(), "");
        page.mouse().click(50, 50);
        frames("document.querySelector('input').focus()");
        assertTrue(page.getByText("Click to play").isVisible());

        page.mouse().click(160, 16);
        assertEquals(0, page.getByText("Click to play").count());
    }

    @Test
    void onAnImitationOfAnIPhoneFullscreenFillsTheWindow(Games games) {
        open(games, Fixtures.walker(), "delete Element.prototype.requestFullscreen;");
        page.evaluate("Moonbrew.games[0].fullscreen()");
        assertEquals(400, page.locator("canvas").boundingBox().height);

        page.getByLabel("Leave fullscreen").dispatchEvent("click");
        assertEquals(240, page.locator("canvas").boundingBox().height);
    }

    @Test
    void theFirstVertexIsAskedForWhereTheExtensionIsOffered(Games games) {
        open(games, Fixtures.walker(), """
                const real = WebGL2RenderingContext.prototype.getExtension;
                const offered = { FIRST_VERTEX_CONVENTION_WEBGL: 0x8e4d, provokingVertexWEBGL: (mode) => (window.mode = mode) };
                WebGL2RenderingContext.prototype.getExtension = function (name) {
                  return name === "WEBGL_provoking_vertex" ? offered : real.call(this, name);
                };""");

        assertEquals(0x8e4d, page.evaluate("window.mode"));
    }

    /** Red on the left and green on the right. */
    private static BufferedImage halves(int width, int height) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < width * height; i++)
            image.setRGB(i % width, i / width, i % width < width / 2 ? 0xff0000 : 0x00ff00);
        return image;
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 40})
    void anImageOverTheGpusLimitIsDrawn(int height, Games games) {
        GameDriver game = open(
                games,
                updating("Image.DrawUI('square', -2420, 0)")
                        .put("images/square.png", Pictures.png(halves(5000, height))),
                """
                const gl = WebGL2RenderingContext.prototype, { getParameter, texStorage2D } = gl;
                gl.getParameter = function (name) { return name === this.MAX_TEXTURE_SIZE ? 4096 : getParameter.call(this, name); };
                gl.texStorage2D = function (...args) { if (Math.max(args[3], args[4]) <= 4096) texStorage2D.apply(this, args); };""");
        BufferedImage shown = game.screenshot();

        for (int y : List.of(3, 60)) {
            assertEquals(
                    List.of(0xffff0000, 0xff00ff00), List.of(shown.getRGB(75, y), shown.getRGB(85, y)), "row " + y);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"II", "MM"})
    void aJpegIsTurnedAsItsExifAsks(String order, Games games) throws IOException {
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        ImageIO.write(halves(64, 32), "jpeg", plain);
        ByteBuffer jpeg = ByteBuffer.allocate(plain.size() + 36)
                .putInt(0xffd8ffe1)
                .putShort((short) 34)
                .put(("Exif\0\0" + order).getBytes(UTF_8));
        jpeg.order(order.equals("II") ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN)
                .putShort((short) 42)
                .putInt(8)
                .putShort((short) 1);
        jpeg.putShort((short) 0x112)
                .putShort((short) 3)
                .putInt(1)
                .putShort((short) 6)
                .put(new byte[6]);
        jpeg.put(plain.toByteArray(), 2, plain.size() - 2);

        BufferedImage shown = games.start(
                        updating("Image.DrawUI('photo', 0, 0)").put("images/photo.jpg", jpeg.array()))
                .step()
                .screenshot();

        assertEquals(
                List.of(0x800000, 0x008000, 0x000080),
                List.of(
                        shown.getRGB(24, 8) & 0x808080,
                        shown.getRGB(8, 56) & 0x808080,
                        shown.getRGB(48, 8) & 0x808080));
    }
}
