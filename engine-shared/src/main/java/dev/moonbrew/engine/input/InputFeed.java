package dev.moonbrew.engine.input;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Phase;

/** Hands each tick its input, from a record that the devices or the protocol fill in between ticks. */
public final class InputFeed {
    /** Only read here, and may be replaced between ticks. */
    public InputRecord record = new InputRecord();

    final Input input;
    private final Game game;

    private InputFeed(Game game) {
        this.game = game;
        input = new Input(Actions.read(game.lookup));
        game.on(Phase.INPUT, this::latch);
        game.on(Phase.END, input::endTick);
    }

    public static InputFeed of(Game game) {
        return game.part(InputFeed.class, InputFeed::new);
    }

    private void latch() {
        input.latch(record);
        for (int i = 0; i < record.pageEvents.size(); i++) {
            InputRecord.PageEvent event = record.pageEvents.get(i);
            game.events.publish(event.type, () -> event.payload);
        }
    }
}
