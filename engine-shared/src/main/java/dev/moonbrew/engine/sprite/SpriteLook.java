package dev.moonbrew.engine.sprite;

import dev.moonbrew.engine.asset.Region;
import org.jspecify.annotations.Nullable;

/** How a SpriteRenderer shows its image. Those that change none of it share {@link #PLAIN}, and so are a third of the size. */
final class SpriteLook {
    /** For reading only. */
    static final SpriteLook PLAIN = new SpriteLook();

    int red = 255;
    int green = 255;
    int blue = 255;
    int alpha = 255;
    int flash;
    boolean additive;
    double scaleX = 1;
    double scaleY = 1;
    double pivotX = 0.5;
    double pivotY = 0.5;
    int row = 1;
    int column = 1;
    int sortingOrder;
    boolean sortsByY;
    boolean animated;

    @Nullable
    SpriteStyle style;

    @Nullable
    Region animationFrame;
}
