package dev.moonbrew.engine.component;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.math.Floats;
import dev.moonbrew.engine.state.StateNode;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.engine.world.Poses;
import org.jspecify.annotations.Nullable;

/**
 * A view of x, y, roll and scale of its entity's row. Only an entity's first Transform is bound to the
 * row; any other, and one that has left the world, holds its values itself.
 */
public final class Transform extends Component {
    public static final String NAME = "Transform";

    /** Gained by a template that had none, and so subordinate to the entity's Rigidbody. */
    public boolean implicit;

    private final Poses poses;
    private int row = Entity.NO_ROW;

    /** x, y and rotation while unbound; null while they are all still zero. */
    private float @Nullable [] own;

    /** Likewise its scale; null while it has been given none. */
    private float @Nullable [] ownScale;

    private Transform(ComponentType type, Entity entity, String key, Poses poses) {
        super(type, entity, key);
        this.poses = poses;
    }

    public static BuiltInType<Transform> type(Poses poses) {
        BuiltInType<Transform> type = new BuiltInType<>(
                NAME, Transform.class, (self, entity, key) -> new Transform(self, entity, key, poses));
        type.number("x", "Local position, in units.", Transform::x, (t, x) -> t.setPosition(x, t.y()));
        type.number("y", "Local position, in units.", Transform::y, (t, y) -> t.setPosition(t.x(), y));
        type.number("rotation", "Local degrees, clockwise.", Transform::rotation, Transform::setRotation);
        type.number(
                        "scale_x",
                        "Stretches its pictures and its children, but no body. Negative mirrors.",
                        t -> t.scale(0),
                        (t, x) -> t.setScale(x, t.scale(1)))
                .unlistedAt(Json.of(1.0));
        type.number("scale_y", "Likewise.", t -> t.scale(1), (t, y) -> t.setScale(t.scale(0), y))
                .unlistedAt(Json.of(1.0));
        return type;
    }

    /** The entity's first built-in Transform. */
    public static @Nullable Transform of(Entity entity) {
        for (Component component : Components.samples(entity)) {
            if (component instanceof Transform transform) {
                return transform;
            }
        }
        return null;
    }

    public double x() {
        return row >= 0 ? poses.position[3 * row] : own == null ? 0 : own[0];
    }

    public double y() {
        return row >= 0 ? poses.position[3 * row + 1] : own == null ? 0 : own[1];
    }

    public double rotation() {
        return row >= 0 ? poses.roll[row] : own == null ? 0 : own[2];
    }

    public void setPosition(double x, double y) {
        if (row < 0) {
            hold(x, y, rotation());
        } else {
            poses.position[3 * row] = (float) x;
            poses.position[3 * row + 1] = (float) y;
        }
    }

    /** The usual case of {@link #setPosition}. Returns false, having done nothing, in any other. */
    public boolean tryPosition(double x, double y) {
        return row >= 0 && poses.tryMove(row, x, y);
    }

    public void setRotation(double degrees) {
        if (row < 0) {
            hold(x(), y(), degrees);
        } else {
            poses.setRoll(row, degrees);
        }
    }

    /** The usual case of {@link #setRotation}. Returns false, having done nothing, in any other. */
    public boolean tryRotation(double degrees) {
        if (row < 0 || !poses.writable() || !Floats.fits(degrees)) {
            return false;
        }
        poses.setRoll(row, degrees);
        return true;
    }

    private double scale(int axis) {
        return row >= 0 ? poses.scale[3 * row + axis] : ownScale == null ? 1 : ownScale[axis];
    }

    private void setScale(double x, double y) {
        if (row >= 0) poses.setScale(row, x, y, poses.scale[3 * row + 2]);
        else ownScale = new float[] {Floats.round(x), Floats.round(y)};
    }

    @Override
    public void copyFrom(Component source) {
        super.copyFrom(source);
        implicit = ((Transform) source).implicit;
    }

    @Override
    protected void onAttach() {
        onSiblingsChange();
    }

    @Override
    protected boolean minds(Component sibling) {
        return sibling instanceof Transform;
    }

    @Override
    protected void onSiblingsChange() {
        if (row >= 0 || of(entity) != this) {
            return;
        }
        for (Component sibling : Components.of(entity)) {
            if (sibling instanceof Transform other && other.row >= 0) {
                other.unbind(true);
            }
        }
        // With no values of its own it adopts the row's: an entity of a kind already has a pose.
        float[] values = own;
        row = entity.row;
        own = null;
        if (ownScale != null) setScale(ownScale[0], ownScale[1]);
        ownScale = null;
        if (values != null) {
            setPosition(values[0], values[1]);
            setRotation(values[2]);
        }
    }

    @Override
    protected void onRemove() {
        if (row >= 0) {
            unbind(entity.alive());
        }
    }

    private void unbind(boolean clearRow) {
        hold(x(), y(), rotation());
        ownScale = new float[] {(float) scale(0), (float) scale(1)};
        if (clearRow) {
            if (!entity.placed()) setScale(1, 1);
            setPosition(0, 0);
            setRotation(0);
        }
        row = Entity.NO_ROW;
    }

    private void hold(double x, double y, double rotation) {
        own = new float[] {Floats.round(x), Floats.round(y), Floats.round(rotation)};
    }

    @Override
    public void writeState(StateNode state) {
        // Its properties leave these out.
        state.usually("scale_x", Json.of(1));
        state.usually("scale_y", Json.of(1));
    }
}
