package dev.moonbrew.engine.protocol;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.component.BuiltInType;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.ComponentType;
import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.component.Message;
import dev.moonbrew.engine.component.Transform;
import dev.moonbrew.engine.input.Input;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.save.SaveSlots;
import dev.moonbrew.engine.scene.Scenes;
import dev.moonbrew.engine.world.Entity;

/**
 * Walks while "right" is held, counts ticks and presses of space, and publishes "arrived" at its fiftieth step. A noisy
 * one logs a line and publishes "a" and "b" in each tick.
 */
final class Walker extends Component {
    private final Game game;
    private int ticks;
    private int steps;
    private int jumps;
    private boolean noisy;

    private Walker(ComponentType type, Entity entity, String key, Game game) {
        super(type, entity, key);
        this.game = game;
    }

    static ComponentType type(Game game) {
        BuiltInType<Walker> type =
                new BuiltInType<>("Walker", Walker.class, (of, entity, key) -> new Walker(of, entity, key, game));
        type.integer("ticks", "", walker -> walker.ticks, (walker, value) -> walker.ticks = value);
        type.integer("steps", "", walker -> walker.steps, (walker, value) -> walker.steps = value);
        type.integer("jumps", "", walker -> walker.jumps, (walker, value) -> walker.jumps = value);
        type.flag("noisy", "", walker -> walker.noisy, (walker, value) -> walker.noisy = value);
        return type;
    }

    @Override
    protected boolean updates() {
        return true;
    }

    @Override
    protected void onUpdate() {
        ticks++;
        if (Input.of(game).keys.held("right")) {
            Components.first(entity, Transform.class).setPosition(++steps / 100.0, 0);
            if (steps == 50) game.events.publish("arrived", () -> Json.object().put("ticks", ticks));
        }
        if (Input.of(game).keys.pressed("space")) jumps++;
        if (noisy) {
            game.log.info("script", "tick");
            game.events.publish("a", () -> Json.NULL);
            game.events.publish("b", () -> Json.NULL);
        }
    }

    @Override
    public boolean handles(Message.Name name) {
        return name == Message.Name.AGENT_COMMAND;
    }

    @Override
    public Json receive(Message message) {
        switch (message.arguments.get(0).asString()) {
            case "load" -> Scenes.of(game).queue("absent");
            case "quit" -> game.quit();
            case "save" ->
                new SaveSlots(game).write("slot", 1, () -> Json.object().put("jumps", jumps));
            case "read" -> {
                return new SaveSlots(game).read("slot").require("data").require("jumps");
            }
            default -> {}
        }
        return Json.NULL;
    }
}
