package dev.moonbrew.engine.sprite;

import dev.moonbrew.engine.asset.ImageAsset;
import dev.moonbrew.engine.asset.Region;
import dev.moonbrew.engine.asset.SheetPart;
import dev.moonbrew.engine.asset.SpriteSheet;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.component.BuiltInType;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.ComponentType;
import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.component.PoseOwner;
import dev.moonbrew.engine.component.Transform;
import dev.moonbrew.engine.draw.Colors;
import dev.moonbrew.engine.draw.Quads;
import dev.moonbrew.engine.draw.Shaders;
import dev.moonbrew.engine.draw.Visibility;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.world.Entity;
import java.util.function.Consumer;
import java.util.function.ObjDoubleConsumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Shows an image at its entity's pose. Every change is written through to its quad, so a frame never visits it. */
public final class SpriteRenderer extends Component implements Visibility.Rectangle {
    public static final String NAME = "SpriteRenderer";
    private static final int NO_SLOT = -1;

    private int slot = NO_SLOT;
    private String sprite = "";
    private @Nullable ImageAsset image;
    private SpriteLook look = SpriteLook.PLAIN;

    private SpriteRenderer(ComponentType type, Entity entity, String key) {
        super(type, entity, key);
    }

    static BuiltInType<SpriteRenderer> type(Sprites sprites, Shaders shaders) {
        BuiltInType<SpriteRenderer> type = new BuiltInType<>(NAME, SpriteRenderer.class, SpriteRenderer::new);
        type.part = sprites;
        type.text("sprite", "Image name; empty draws nothing.", s -> s.sprite, SpriteRenderer::setSprite);
        whole(type, "r", "Red tint, 0..255.", s -> s.look.red, (s, value) -> s.ownLook().red = value);
        whole(type, "g", "Green tint, 0..255.", s -> s.look.green, (s, value) -> s.ownLook().green = value);
        whole(type, "b", "Blue tint, 0..255.", s -> s.look.blue, (s, value) -> s.ownLook().blue = value);
        whole(type, "a", "Opacity, 0..255.", s -> s.look.alpha, (s, value) -> s.ownLook().alpha = value);
        whole(
                type,
                "flash",
                "How far toward white, 0..255.",
                s -> s.look.flash,
                (s, value) -> s.ownLook().flash = value);
        whole(type, "sprite_row", "Row of the sheet, from 1.", s -> s.look.row, (s, value) -> s.ownLook().row = value);
        whole(
                type,
                "sprite_column",
                "Column of the sheet, from 1.",
                s -> s.look.column,
                (s, value) -> s.ownLook().column = value);
        whole(
                type,
                "sorting_order",
                "Higher is drawn later.",
                s -> s.look.sortingOrder,
                (s, value) -> s.ownLook().sortingOrder = value);
        real(
                type,
                "scale_x",
                "Negative mirrors; 0 hides.",
                s -> s.look.scaleX,
                (s, value) -> s.ownLook().scaleX = value);
        real(
                type,
                "scale_y",
                "Negative mirrors; 0 hides.",
                s -> s.look.scaleY,
                (s, value) -> s.ownLook().scaleY = value);
        real(
                type,
                "pivot_x",
                "The anchor, as a fraction from the left.",
                s -> s.look.pivotX,
                (s, value) -> s.ownLook().pivotX = value);
        real(
                type,
                "pivot_y",
                "The anchor, as a fraction from the top.",
                s -> s.look.pivotY,
                (s, value) -> s.ownLook().pivotY = value);
        type.flag(
                "auto_sorting_order", "Within an order, lower on screen is nearer.", s -> s.look.sortsByY, (s, on) -> {
                    s.ownLook().sortsByY = on;
                    s.repaint();
                });
        type.text(
                        "blend",
                        "\"alpha\", \"add\" to glow, or \"multiply\" to darken.",
                        s -> s.look.additive ? "add" : s.style().multiplies ? "multiply" : "alpha",
                        (s, mode) -> {
                            s.ownLook().additive = mode.equals("add");
                            if (s.look.style != null || mode.equals("multiply"))
                                s.restyle(own -> own.multiplies = mode.equals("multiply"));
                            s.repaint();
                        })
                .oneOf("alpha", "add", "multiply", "normal");
        SpriteStyle.declare(type, shaders);
        return type;
    }

    /** What gives its shader's values whenever they are needed; null for none. */
    public @Nullable Supplier<Json> uniforms() {
        return style().uniforms;
    }

    public void setUniforms(@Nullable Supplier<Json> uniforms) {
        restyle(edited -> edited.uniforms = uniforms);
    }

    SpriteStyle style() {
        return look.style == null ? SpriteStyle.NONE : look.style;
    }

    void restyle(Consumer<SpriteStyle> edit) {
        SpriteLook own = ownLook();
        if (own.style == null) own.style = new SpriteStyle();
        edit.accept(own.style);
        repaint();
    }

    public void setSprite(String name) {
        if (!name.equals(sprite)) {
            sprite = name;
            resolveImage();
        }
    }

    /** Rows and columns count from 1, which is also the least that is stored. */
    public void setCell(int newRow, int newColumn) {
        ownLook().row = Math.max(1, newRow);
        ownLook().column = Math.max(1, newColumn);
        repaint();
    }

    /** Shows an animation's frame in place of the sprite, whose fields stay as they are; null brings the sprite back. */
    public void showFrame(@Nullable Region frame) {
        ownLook().animationFrame = frame;
        repaint();
        place();
    }

    @Override
    public void setEnabled(boolean on) {
        super.setEnabled(on);
        place();
    }

    @Override
    protected void onAttach() {
        slot = sprites().add(this);
        resolveImage();
    }

    @Override
    protected void onActivityChange() {
        place();
    }

    @Override
    protected boolean minds(Component sibling) {
        return sibling instanceof Transform || sibling instanceof PoseOwner;
    }

    @Override
    protected void onSiblingsChange() {
        place();
    }

    @Override
    protected void onRename() {
        sprites().disorder();
    }

    @Override
    protected void onRemove() {
        if (slot != NO_SLOT) {
            sprites().remove(slot);
            slot = NO_SLOT;
        }
    }

    @Override
    public double @Nullable [] localBox() {
        Region region = shownRegion();
        if (region == null) {
            return null;
        }
        double width = region.width() * Math.abs(look.scaleX) / sprites().pixelsPerUnit;
        double height = region.height() * Math.abs(look.scaleY) / sprites().pixelsPerUnit;
        double across = pivot(region, 0);
        double down = pivot(region, 1);
        return new double[] {-across * width, -down * height, (1 - across) * width, (1 - down) * height};
    }

    void resolveImage() {
        if (slot != NO_SLOT) {
            image = sprite.isEmpty() ? null : sprites().assets.image(sprite);
            repaint();
            place();
            if (look.animated) {
                for (Component sibling : Components.of(entity)) {
                    if (sibling instanceof SpriteAnimation animator) {
                        animator.followSprite();
                    }
                }
            }
        }
    }

    /** The Aseprite file or atlas that its sprite belongs to. From now on, its actor's animators hear when that may have changed. */
    @Nullable
    SpriteSheet sheet() {
        ownLook().animated = true;
        return sprite.isEmpty() ? null : sprites().assets.sheet(sprite);
    }

    /** Throws the reason if its sprite names no image. */
    void checkImage() {
        if (!sprite.isEmpty()) {
            sprites().assets.requireImage(sprite);
        }
    }

    SpriteSheet requireSheet() {
        SpriteSheet sheet = sheet();
        if (sheet == null) {
            checkImage();
            throw new GameError("the sprite '" + sprite + "' is not from an Aseprite file or an atlas");
        }
        return sheet;
    }

    /** Along x (0) or y (1). While its own is the centre, a pivot from the artist stands in, and mirrors with the picture. */
    double pivot(Region region, int axis) {
        SheetPart part = region.image.sheetPart();
        if (part == null || part.pivot == null || look.pivotX != 0.5 || look.pivotY != 0.5) {
            return axis == 0 ? look.pivotX : look.pivotY;
        }
        return (axis == 0 ? look.scaleX : look.scaleY) < 0 ? 1 - part.pivot[axis] : part.pivot[axis];
    }

    double scaleX() {
        return look.scaleX;
    }

    double scaleY() {
        return look.scaleY;
    }

    /** Whether the entity's row holds its pose; otherwise a {@link PoseOwner} may. */
    boolean posedByRow() {
        return entity.placed() || Transform.of(entity) != null;
    }

    @Nullable
    Region shownRegion() {
        return look.animationFrame != null
                ? look.animationFrame
                : image == null ? null : image.sheetCell(look.row, look.column);
    }

    @SuppressWarnings("NullAway") // The type has it from the start.
    private Sprites sprites() {
        return (Sprites) type.part;
    }

    private SpriteLook ownLook() {
        if (look == SpriteLook.PLAIN) look = new SpriteLook();
        return look;
    }

    private void repaint() {
        Region region = shownRegion();
        if (slot != NO_SLOT && region != null) {
            int rgb = Colors.clamped(look.red, look.green, look.blue, 0) >>> 8;
            int effects = Quads.effects(Colors.channel(look.alpha), Colors.channel(look.flash), look.additive);
            sprites().paint(slot, region, look.scaleX, look.scaleY, pivot(region, 0), pivot(region, 1), rgb, effects);
            sprites().setSorting(slot, look.sortingOrder, look.sortsByY);
            if (look.style != null) sprites().setStyle(slot, look.style);
        }
    }

    private void place() {
        if (slot == NO_SLOT) {
            return;
        }
        boolean wanted = enabled() && entity.active() && (image != null || look.animationFrame != null);
        int source = Sprites.HIDDEN;
        if (wanted && posedByRow()) {
            source = entity.row;
        } else if (wanted && PoseOwner.of(entity) != null) {
            source = Sprites.INDIRECT;
        }
        sprites().setSource(slot, source);
    }

    private static void whole(
            BuiltInType<SpriteRenderer> type,
            String field,
            String doc,
            ToIntFunction<SpriteRenderer> get,
            ObjIntConsumer<SpriteRenderer> set) {
        type.integer(field, doc, get, (sprite, value) -> {
                    set.accept(sprite, value);
                    sprite.repaint();
                })
                .truncating();
    }

    private static void real(
            BuiltInType<SpriteRenderer> type,
            String field,
            String doc,
            ToDoubleFunction<SpriteRenderer> get,
            ObjDoubleConsumer<SpriteRenderer> set) {
        type.number(field, doc, get, (sprite, value) -> {
            set.accept(sprite, value);
            sprite.repaint();
        });
    }
}
