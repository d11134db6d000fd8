package dev.moonbrew.engine.session;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.moonbrew.engine.Bench;
import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Platform;
import dev.moonbrew.engine.draw.Stage;
import dev.moonbrew.engine.log.Log;
import dev.moonbrew.engine.time.Timers;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameFactoryTest {
    @Test
    void aGameRunsWithoutAnyFeatureAndSaysSoWhenItAsksForOne() {
        Game game = new GameFactory(List.of()).newGame(new Bench().files, 0, new Platform() {}, new Log());
        game.start(() -> {});
        game.tick();
        assertEquals(0, Stage.of(game).frame().quads.count);
        assertEquals(
                List.of("Transform"),
                game.types.all().stream().map(type -> type.name).toList());
        Bench.assertRefused("leaves out", () -> Timers.of(game));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        {}                                    | -100
        {'bounds':{'w':3}}                    | -100
        {'script':'main.lua'}                 | -50
        {'bounds':[[-1,-7,-1],[1,1,1]]}       | -7
        """)
    void theFloorOfWithinBoundsIsASetting(String config, double floor) {
        Game game = GameFactory.withAllFeatures()
                .newGame(new Bench().file("game.config", config).files, 0, new Platform() {}, new Log());
        assertEquals(floor, game.settings.bounds[1]);
    }
}
