package dev.moonbrew.e2e.components;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.host.Disk;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.NoPage;
import dev.moonbrew.testkit.StartOptions;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The examples with nothing but fingers, which the protocol imitates, and what their menus offer. */
@NoPage
class ExamplesByTouchTest {
    private GameDriver game;

    private void start(Games games, String name, StartOptions options) {
        game = games.start(Fixtures.ROOT.resolve("static/games/" + name), options)
                .step(3);
    }

    private Json step(String input, int ticks) {
        Json reply = game.send(("{'cmd':'step','ui':true,'frames':" + ticks + "," + input + "}").replace('\'', '"'));
        assertTrue(reply.require("ok").asBoolean(), reply::toString);
        return reply;
    }

    private void hold(double x, double y, int ticks) {
        step("'touches':[{'id':1,'x':" + x + ",'y':" + y + "}]", ticks);
    }

    private List<Json> buttons() {
        return step("'touches':[]", 2).require("ui").items().stream()
                .filter(widget -> widget.require("role").asString().equals("button"))
                .toList();
    }

    private List<String> labels() {
        return buttons().stream()
                .map(button -> button.require("label").asString())
                .toList();
    }

    private void tap(String label) {
        Json box = buttons().stream()
                .filter(button -> button.require("label").asString().equals(label))
                .findFirst()
                .orElseThrow()
                .require("box");
        hold(box.require("x").asDouble() + 9, box.require("y").asDouble() + 9, 1);
        step("'touches':[]", 3);
    }

    /** Plays a scenario's script up to the event. */
    private void play(String example, String scenario, String event) {
        Json script = JsonReader.read(
                        "",
                        Disk.read(Fixtures.ROOT.resolve(
                                "static/games/" + example + "/scenarios/" + scenario + ".scenario.json")))
                .require("script");
        for (Json step : script.items()) {
            if (step(
                                    "'events':['" + event + "'],'keys':"
                                            + (step.has("keys") ? step.require("keys") : "[]"),
                                    step.require("frames").asInt(1, 3600))
                            .require("events")
                            .items()
                            .size()
                    > 0) return;
        }
        throw new AssertionError("no " + event);
    }

    @ParameterizedTest
    @CsvSource({"hexhop, witch, 300", "lantern-isle, keeper, 400"})
    void aGameOfKindsStartsWalksAndJumps(String name, String hero, int right, Games games) {
        start(games, name, StartOptions.defaults());
        tap("Play");
        double x = game.actor(hero).x();
        hold(60, 150, 1);
        hold(90, 150, 20);
        assertTrue(game.actor(hero).x() > x + 0.5);

        double y = game.actor(hero).y();
        step("'touches':[{'id':2,'x':" + right + ",'y':150}]", 10);
        assertTrue(game.actor(hero).y() > y + 0.5);
    }

    @Test
    void mothNightFliesPausesAndForgetsANightThatIsOver(Games games) {
        start(games, "moth-night", StartOptions.defaults());
        tap("New night");
        hold(100, 300, 1);
        hold(160, 300, 30);
        tap("Pause");
        tap("Save and leave");
        assertTrue(
                Pattern.compile("\"Lantern\":\\{[^}]*\"x\":(0\\.[2-9]|[1-9])")
                        .matcher(game.saves().toString())
                        .find(),
                game.saves()::toString);

        tap("Continue");
        step("'touches':[]", 2800);
        tap("Title");
        assertEquals(List.of("New night"), labels());
    }

    @Test
    void lanternQuestBeginsAfreshWhereThatIsTappedAndForgetsAQuestThatIsOver(Games games) {
        StartOptions saved = StartOptions.defaults()
                .saves(
                        Map.of(
                                "moonbrew/lantern-quest/slots/quest",
                                "{\"moonbrew_save\":1,\"schema_version\":1,\"data\":{\"scene\":\"cave\",\"found\":{\"key\":true}}}"));
        start(games, "lantern-quest", saved);
        tap("New quest");
        assertEquals("meadow", game.scene());
        start(games, "lantern-quest", saved);
        tap("Continue");
        assertEquals("cave", game.scene());

        game = games.start(
                Fixtures.ROOT.resolve("static/games/lantern-quest"),
                StartOptions.defaults().seed(0));
        play("lantern-quest", "win", "game_won");
        game.release().step(90);
        tap("Back to the title");
        assertEquals(List.of("New quest"), labels());
    }

    @Test
    void potionTossKeepsTheBestScoreAsSoonAsALevelIsWon(Games games) {
        game = games.start(
                Fixtures.ROOT.resolve("static/games/potion-toss"),
                StartOptions.defaults().seed(0));
        play("potion-toss", "win", "level_won");

        assertEquals("level1", game.scene());
        Fixtures.assertContains("slots/best", game.saves().keySet());
    }
}
