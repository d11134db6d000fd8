package dev.moonbrew.engine.particle;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.Region;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.component.BuiltInType;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.ComponentType;
import dev.moonbrew.engine.draw.Colors;
import dev.moonbrew.engine.draw.QuadSource;
import dev.moonbrew.engine.draw.Quads;
import dev.moonbrew.engine.draw.Stage;
import dev.moonbrew.engine.math.Elementary;
import dev.moonbrew.engine.world.Entity;
import java.util.ArrayList;
import java.util.List;

/**
 * An emitter. Its rates are for each tick, and its position is in the world. Position, burst size and interval, starting
 * colour, image and order are read at each burst; the other fields freeze at its start or first burst.
 */
public final class ParticleSystem extends Component {
    public static final String NAME = "ParticleSystem";

    private static final int MAX_PARTICLES = 1_000_000;
    private static final int ANGLE = 0;
    private static final int RADIUS = 1;
    private static final int SPEED = 2;
    private static final int SCALE = 3;
    private static final int ROTATION = 4;
    private static final int SPIN = 5;

    private final Game game;
    private final Particles particles = new Particles();
    private final List<Layer> layers = new ArrayList<>();
    private final Range[] ranges = newRanges();
    private final int[] startColor = {255, 255, 255, 255};
    private final int[] endColor = {-1, -1, -1, -1};
    private double x;
    private double y;
    private int interval = 1;
    private int quantity = 1;
    private int duration = 300;
    private double gravityX;
    private double gravityY;
    private double drag = 1;
    private double angularDrag = 1;
    private double endScale = Double.NaN;
    private String image = "";
    private int sortingOrder = 9999;
    private boolean playing = true;
    private boolean frozen;
    private int updates;

    /** The particles that were born at one sorting order. */
    private final class Layer implements QuadSource {
        final int order;

        Layer(int order) {
            this.order = order;
        }

        @Override
        public int sortingOrder() {
            return order;
        }

        @Override
        public void emit(Quads quads) {
            if (isOn()) {
                particles.emit(quads, game.pace.sinceStep(), order);
            }
        }
    }

    private ParticleSystem(ComponentType type, Entity entity, String key, Game game) {
        super(type, entity, key);
        this.game = game;
    }

    static BuiltInType<ParticleSystem> type(Game game) {
        BuiltInType<ParticleSystem> type = new BuiltInType<>(
                NAME, ParticleSystem.class, (self, entity, key) -> new ParticleSystem(self, entity, key, game));
        type.number("x", "Where particles are born, in the world.", p -> p.x, (p, v) -> p.x = v);
        type.number("y", "Where particles are born, in the world.", p -> p.y, (p, v) -> p.y = v);
        type.integer(
                        "frames_between_bursts",
                        "Ticks from one automatic burst to the next.",
                        p -> p.interval,
                        (p, v) -> p.interval = v)
                .range(1, MAX_PARTICLES);
        type.integer("burst_quantity", "Particles in a burst.", p -> p.quantity, (p, v) -> p.quantity = v)
                .range(1, MAX_PARTICLES);
        type.integer("duration_frames", "Ticks that a particle lives.", p -> p.duration, (p, v) -> p.duration = v)
                .range(1, MAX_PARTICLES);
        type.number("gravity_scale_x", "Added to the velocity each tick.", p -> p.gravityX, (p, v) -> p.gravityX = v);
        type.number("gravity_scale_y", "Added to the velocity each tick.", p -> p.gravityY, (p, v) -> p.gravityY = v);
        type.number("drag_factor", "Multiplies the velocity each tick.", p -> p.drag, (p, v) -> p.drag = v);
        type.number(
                "angular_drag_factor",
                "Multiplies the spin each tick.",
                p -> p.angularDrag,
                (p, v) -> p.angularDrag = v);
        type.number(
                        "end_scale",
                        "The scale at the end of life; NaN keeps the first.",
                        p -> p.endScale,
                        (p, v) -> p.endScale = v)
                .unsetAsNaN();
        type.text("image", "Empty is a white square of 8 pixels.", p -> p.image, (p, v) -> p.image = v);
        type.integer("sorting_order", "Higher is drawn later.", p -> p.sortingOrder, (p, v) -> p.sortingOrder = v);
        type.text(
                        "blend",
                        "\"alpha\", or \"add\" to glow.",
                        p -> p.particles.additive ? "add" : "alpha",
                        (p, v) -> p.particles.additive = v.equals("add"))
                .oneOf("alpha", "add", "normal");
        declareColors(type);
        declareRanges(type);
        return type;
    }

    /** Switches the automatic bursts. */
    public void setPlaying(boolean on) {
        playing = on;
    }

    /** Emits now, playing or not. */
    public void burst() {
        if (removed()) {
            return;
        }
        freeze();
        if (!hasRoom()) {
            throw new GameError("the burst would pass the limit of 1,000,000 particles in an emitter");
        }
        emit();
    }

    public int liveCount() {
        return particles.count();
    }

    void step() {
        if (isOn()) {
            particles.step();
            for (int i = layers.size() - 1; i >= 0; i--) {
                if (!particles.anyAt(layers.get(i).order)) {
                    Stage.of(game).remove(layers.remove(i));
                }
            }
        }
    }

    @Override
    protected boolean validate() {
        try {
            freeze();
            return true;
        } catch (GameError refusal) {
            game.log.error(
                    "component",
                    entity.name + " : ParticleSystem was disabled and did not start: " + refusal.getMessage());
            setEnabled(false);
            return false;
        }
    }

    @Override
    protected boolean updates() {
        return true;
    }

    @Override
    protected void onUpdate() {
        for (int step = 0; step < game.pace.steps() && !game.paused(); step++) {
            if (updates++ % interval == 0 && playing && hasRoom()) {
                emit();
            }
        }
    }

    @Override
    protected boolean minds(Component sibling) {
        return false;
    }

    @Override
    protected void onRemove() {
        for (Layer layer : layers) {
            Stage.of(game).remove(layer);
        }
        layers.clear();
    }

    private boolean isOn() {
        return enabled() && entity.active() && !removed();
    }

    private boolean hasRoom() {
        return particles.survivors() + quantity <= MAX_PARTICLES;
    }

    private void freeze() {
        if (frozen) {
            return;
        }
        for (Range range : ranges) {
            range.check();
        }
        if (Math.ceil((double) duration / interval) * quantity > MAX_PARTICLES) {
            throw new GameError("its bursts would pass the limit of 1,000,000 particles in an emitter");
        }
        frozen = true;
        for (Range range : ranges) {
            range.freeze();
        }
        particles.duration = duration;
        particles.gravityX = gravityX;
        particles.gravityY = gravityY;
        particles.drag = drag;
        particles.angularDrag = angularDrag;
        particles.endScale = endScale;
        particles.endColor = endColor.clone();
        Emitters.of(game).add(this);
    }

    private void emit() {
        int[] color = new int[4];
        for (int i = 0; i < 4; i++) {
            color[i] = Colors.channel(startColor[i]);
        }
        Region region = image.isEmpty()
                ? Emitters.of(game).whiteSquare
                : Assets.of(game).image(image).whole();
        particles.begin(new Particles.Burst(quantity, color, region, sortingOrder));
        for (int i = 0; i < quantity; i++) {
            double angle = Math.toRadians(ranges[ANGLE].next());
            double cos = Elementary.cos(angle);
            double sin = Elementary.sin(angle);
            double radius = ranges[RADIUS].next();
            double speed = ranges[SPEED].next();
            particles.add(
                    x + cos * radius,
                    y + sin * radius,
                    cos * speed,
                    sin * speed,
                    ranges[ROTATION].next(),
                    ranges[SPIN].next(),
                    ranges[SCALE].next());
        }
        for (Layer layer : layers) {
            if (layer.order == sortingOrder) {
                return;
            }
        }
        Layer layer = new Layer(sortingOrder);
        layers.add(layer);
        Stage.of(game).add(layer);
    }

    private static Range[] newRanges() {
        return new Range[] {
            new Range("emit_angle", 298, 0, 360),
            new Range("emit_radius", 404, 0, 0.5),
            new Range("start_speed", 498, 0, 0),
            new Range("start_scale", 494, 1, 1),
            new Range("rotation", 440, 0, 0),
            new Range("rotation_speed", 305, 0, 0)
        };
    }

    private static void declareRanges(BuiltInType<ParticleSystem> type) {
        Range[] ranges = newRanges();
        String[] docs = {
            "Degrees: 0 is right, 90 down.",
            "Units from x, y.",
            "Units a tick, outward.",
            "Scale at birth.",
            "Degrees at birth.",
            "Degrees a tick."
        };
        for (int i = 0; i < ranges.length; i++) {
            int index = i;
            double least = i == RADIUS ? 0 : -Float.MAX_VALUE;
            type.number(ranges[i].name + "_min", docs[i], p -> p.ranges[index].min, (p, v) -> p.ranges[index].min = v)
                    .atLeast(least);
            type.number(ranges[i].name + "_max", docs[i], p -> p.ranges[index].max, (p, v) -> p.ranges[index].max = v)
                    .atLeast(least);
        }
    }

    private static void declareColors(BuiltInType<ParticleSystem> type) {
        for (int i = 0; i < 4; i++) {
            int index = i;
            char channel = "rgba".charAt(i);
            type.integer(
                    "start_color_" + channel,
                    "0..255, at birth.",
                    p -> p.startColor[index],
                    (p, v) -> p.startColor[index] = v);
            type.integer(
                    "end_color_" + channel,
                    "At the end of life; outside 0..255 keeps the first.",
                    p -> p.endColor[index],
                    (p, v) -> p.endColor[index] = v);
        }
    }
}
