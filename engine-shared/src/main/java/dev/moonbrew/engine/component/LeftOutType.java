package dev.moonbrew.engine.component;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.world.Entity;
import java.util.function.Supplier;

/** Holds the name of a built-in type that this edition of the engine lacks, so that names are looked up as in the whole. */
public final class LeftOutType extends ComponentType {
    final Supplier<GameError> refusal;

    public LeftOutType(String name, Supplier<GameError> refusal) {
        super(name);
        this.refusal = refusal;
    }

    @Override
    public Component create(Entity entity, String key) {
        throw refusal.get();
    }

    @Override
    public boolean builtIn() {
        return true;
    }
}
