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

    /** The values of one that is unbound, and which of them it has been given. */
    private static final class Held {
        float x;
        float y;
        float rotation;
        float scaleX = 1;
        float scaleY = 1;
        boolean posed;
        boolean scaled;
    }

    private int row = Entity.NO_ROW;

    private @Nullable Held held;

    private Transform(ComponentType type, Entity entity, String key) {
        super(type, entity, key);
    }

    public static BuiltInType<Transform> type(Poses poses) {
        BuiltInType<Transform> type = new BuiltInType<>(NAME, Transform.class, Transform::new);
        type.part = poses;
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
        return (Transform) Components.find(entity, component -> component instanceof Transform);
    }

    /** Whether it was gained by a template that had none, and so is subordinate to the entity's Rigidbody. */
    public boolean implicit() {
        return is(OWN_FLAG);
    }

    public void markImplicit() {
        set(OWN_FLAG, true);
    }

    public double x() {
        return row >= 0 ? poses().position[3 * row] : held == null ? 0 : held.x;
    }

    public double y() {
        return row >= 0 ? poses().position[3 * row + 1] : held == null ? 0 : held.y;
    }

    public double rotation() {
        return row >= 0 ? poses().roll[row] : held == null ? 0 : held.rotation;
    }

    public void setPosition(double x, double y) {
        if (row < 0) {
            hold(x, y, rotation());
        } else {
            poses().position[3 * row] = (float) x;
            poses().position[3 * row + 1] = (float) y;
        }
    }

    /** The usual case of {@link #setPosition}. Returns false, having done nothing, in any other. */
    public boolean tryPosition(double x, double y) {
        return row >= 0 && poses().tryMove(row, x, y);
    }

    public void setRotation(double degrees) {
        if (row < 0) {
            hold(x(), y(), degrees);
        } else {
            poses().setRoll(row, degrees);
        }
    }

    /** The usual case of {@link #setRotation}. Returns false, having done nothing, in any other. */
    public boolean tryRotation(double degrees) {
        if (row < 0 || !poses().writable() || !Floats.fits(degrees)) {
            return false;
        }
        poses().setRoll(row, degrees);
        return true;
    }

    @SuppressWarnings("NullAway") // The type has it from the start.
    private Poses poses() {
        return (Poses) type.part;
    }

    private double scale(int axis) {
        return row >= 0 ? poses().scale(row, axis) : held == null ? 1 : axis == 0 ? held.scaleX : held.scaleY;
    }

    private void setScale(double x, double y) {
        if (row >= 0) poses().setScale(row, x, y, poses().scale(row, 2));
        else holdScale(x, y);
    }

    @Override
    public void copyFrom(Component source) {
        super.copyFrom(source);
        set(OWN_FLAG, source.is(OWN_FLAG));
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
        for (Component sibling = next; sibling != null; sibling = sibling.next) {
            if (sibling instanceof Transform other && other.row >= 0) {
                other.unbind(true);
            }
        }
        // With no values of its own it adopts the row's: an entity of a kind already has a pose.
        Held values = held;
        row = entity.row;
        held = null;
        if (values != null && values.scaled) setScale(values.scaleX, values.scaleY);
        if (values != null && values.posed) {
            setPosition(values.x, values.y);
            setRotation(values.rotation);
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
        holdScale(scale(0), scale(1));
        if (clearRow) {
            if (!entity.placed()) setScale(1, 1);
            setPosition(0, 0);
            setRotation(0);
        }
        row = Entity.NO_ROW;
    }

    private void hold(double x, double y, double rotation) {
        if (held == null) held = new Held();
        held.x = Floats.round(x);
        held.y = Floats.round(y);
        held.rotation = Floats.round(rotation);
        held.posed = true;
    }

    private void holdScale(double x, double y) {
        if (held == null) held = new Held();
        held.scaleX = Floats.round(x);
        held.scaleY = Floats.round(y);
        held.scaled = true;
    }

    @Override
    public void writeState(StateNode state) {
        // Its properties leave these out.
        state.usually("scale_x", Json.of(1));
        state.usually("scale_y", Json.of(1));
    }
}
