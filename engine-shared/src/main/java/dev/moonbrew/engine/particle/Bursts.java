package dev.moonbrew.engine.particle;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Phase;
import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.Bitmap;
import dev.moonbrew.engine.asset.Region;
import dev.moonbrew.engine.base.Lists;
import dev.moonbrew.engine.draw.Colors;
import dev.moonbrew.engine.draw.QuadSource;
import dev.moonbrew.engine.draw.Quads;
import dev.moonbrew.engine.draw.Stage;
import dev.moonbrew.engine.draw.Viewpoint;
import dev.moonbrew.engine.math.Elementary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Sprays of coloured squares that only the eye sees. A square's place is worked out from its burst's age when a frame
 * is drawn, so a tick moves nothing and no random number is drawn.
 */
public final class Bursts implements QuadSource {
    private static final int MOST_SQUARES = 100_000;
    private static final double GOLDEN_ANGLE = 2.399963229728653;

    private final Game game;
    private final Region square;
    private final List<Burst> bursts = new ArrayList<>();
    private int squares;
    private int made;

    /** One spray, in metres and seconds. */
    public static final class Burst {
        public double x;
        public double y;
        public double z;

        /** 0xRRGGBBAA. */
        public int color = Colors.WHITE;

        public int count = 12;
        public double life = 0.5;
        public double speed;
        public double size;

        /** Down the screen. */
        public double gravity;

        private double age;
        private int number;
    }

    Bursts(Game game) {
        this.game = game;
        square = Assets.of(game).painted("burst", 1, 1, Bursts::white).whole();
        Stage.of(game).add(this);
        game.on(Phase.PARTICLES, this::age);
    }

    public static Bursts of(Game game) {
        return game.part(Bursts.class);
    }

    /** A burst whose defaults suit the camera: sized to its view, and in front of all that a 2D camera sees. */
    public Burst usual() {
        Viewpoint viewpoint = Stage.of(game).camera.viewpoint();
        Burst burst = new Burst();
        burst.z = viewpoint.isFlat() ? viewpoint.z() - (viewpoint.near() * 0.99 + viewpoint.far() * 0.01) : 0;
        burst.speed = viewpoint.heightAtTarget() * 0.3;
        burst.size = viewpoint.heightAtTarget() * 0.015;
        burst.gravity = viewpoint.heightAtTarget() * 0.6;
        return burst;
    }

    /** Squares past the limit are left out. */
    public void add(Burst burst) {
        burst.count = Math.min(burst.count, MOST_SQUARES - squares);
        if (burst.count > 0 && burst.life > 0) {
            burst.number = made++;
            squares += burst.count;
            bursts.add(burst);
        }
    }

    @Override
    public int sortingOrder() {
        return Integer.MAX_VALUE;
    }

    @Override
    public void emit(Quads quads) {
        double down = game.settings.yUp ? -1 : 1;
        for (Burst burst : bursts) {
            double left = 1 - burst.age / burst.life;
            double fall = down * burst.gravity * burst.age * burst.age / 2;
            int effects = Quads.effects((int) ((burst.color & 0xFF) * Math.min(1, left * 2)), 0, false);
            double scale = burst.size * (0.4 + 0.6 * left) * game.settings.pixelsPerUnit;
            for (int i = 0; i < burst.count; i++) {
                double angle = (i + burst.number % 97 * 0.37) * GOLDEN_ANGLE;
                double reach = burst.speed * burst.age * (0.3 + 0.7 * Math.sqrt((i + 0.5) / burst.count));
                double x = burst.x + reach * Elementary.cos(angle);
                quads.add(
                        square,
                        x,
                        burst.y + reach * Elementary.sin(angle) + fall,
                        burst.z,
                        0,
                        scale,
                        burst.color >>> 8,
                        effects);
            }
        }
    }

    public void clear() {
        bursts.clear();
        squares = 0;
    }

    private void age() {
        if (squares > 0) {
            for (Burst burst : bursts) {
                burst.age += game.pace.rate() / game.settings.tickRate;
                squares -= burst.age >= burst.life ? burst.count : 0;
            }
            Lists.removeIf(bursts, burst -> burst.age >= burst.life);
        }
    }

    private static Bitmap white() {
        Bitmap bitmap = new Bitmap(1, 1);
        Arrays.fill(bitmap.rgba, (byte) 0xFF);
        return bitmap;
    }
}
