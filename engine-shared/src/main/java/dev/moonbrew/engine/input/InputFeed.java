package dev.moonbrew.engine.input;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Phase;
import org.jspecify.annotations.Nullable;

/** Hands each tick its input, from a record that the devices or the protocol fill in between ticks. */
public final class InputFeed {
    /** Only read here, and may be replaced between ticks. */
    public InputRecord record = new InputRecord();

    final Input input;
    private final Game game;
    private @Nullable MenuInput menu;

    private InputFeed(Game game) {
        this.game = game;
        input = new Input(Actions.read(game.lookup, game.log));
        game.on(Phase.INPUT, this::latch);
        game.on(Phase.END, input::endTick);
    }

    public static InputFeed of(Game game) {
        return game.part(InputFeed.class, InputFeed::new);
    }

    /** From the next tick on, the reader sees each tick's input before the game does, and may keep some from it. */
    public MenuInput openMenu(Runnable reader) {
        menu = new MenuInput(record, input.lastDevice, game.settings.tickRate, reader);
        return menu;
    }

    private void latch() {
        input.latch(menu == null ? record : menu.filter(record));
        if (menu != null) input.lastDevice = menu.raw.lastDevice;
        for (int i = 0; i < record.pageEvents.size(); i++) {
            InputRecord.PageEvent event = record.pageEvents.get(i);
            game.events.publish(event.type, () -> event.payload);
        }
    }
}
