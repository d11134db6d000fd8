package dev.moonbrew.engine.light;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.component.BuiltInType;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.ComponentType;
import dev.moonbrew.engine.draw.Colors;
import dev.moonbrew.engine.world.Entity;

/** The built-in {@code Light}: a point or a cone that brightens the world above its ambient colour. */
public final class LightSource extends Component {
    public static final String NAME = "Light";

    double radius = 3;
    int color = Colors.WHITE;
    double intensity = 1;
    double cone = 360;
    double angle;
    boolean shadows;

    /** Where it was when this tick began; NaN if nowhere. */
    double beforeX = Double.NaN;

    double beforeY;

    private final Game game;

    private LightSource(ComponentType type, Entity entity, String key, Game game) {
        super(type, entity, key);
        this.game = game;
    }

    static BuiltInType<LightSource> type(Game game) {
        BuiltInType<LightSource> type = new BuiltInType<>(
                NAME, LightSource.class, (self, entity, key) -> new LightSource(self, entity, key, game));
        type.number(
                        "radius",
                        "Where it has faded to nothing, in units.",
                        light -> light.radius,
                        (light, value) -> light.radius = value)
                .atLeast(0);
        type.color("color", "Its hue.", light -> light.color, (light, value) -> light.color = value);
        type.number(
                        "intensity",
                        "Above 1, it stays bright further out.",
                        light -> light.intensity,
                        (light, value) -> light.intensity = value)
                .atLeast(0);
        type.number("cone", "Its opening, in degrees.", light -> light.cone, (light, value) -> light.cone = value)
                .range(0, 360);
        type.number(
                "angle",
                "Where the cone points, in degrees from the actor's own x axis.",
                light -> light.angle,
                (light, value) -> light.angle = value);
        type.flag(
                "shadows",
                "Whether solid tiles and other actors' bodies block it.",
                light -> light.shadows,
                (light, on) -> light.shadows = on);
        return type;
    }

    @Override
    protected void onAttach() {
        game.part(Lights.class, Lights::new).all.add(this);
    }
}
