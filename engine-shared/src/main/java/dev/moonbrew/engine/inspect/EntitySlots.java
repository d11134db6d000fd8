package dev.moonbrew.engine.inspect;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.boxes.BoxBody;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.component.Property;
import dev.moonbrew.engine.component.PropertyValues;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.kinds.KindEntity;
import dev.moonbrew.engine.physics.Rigidbody;
import dev.moonbrew.engine.session.Arguments;
import dev.moonbrew.engine.session.Run;
import dev.moonbrew.engine.state.Slot;
import dev.moonbrew.engine.systems.Database;
import dev.moonbrew.engine.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The slots of one entity: what kinds see of it, then its components by key, then its data by name. */
final class EntitySlots {
    private static final List<String> AXES = List.of("x", "y", "z");
    private static final List<String> CORNERS = List.of("min_x", "min_y", "min_z", "max_x", "max_y", "max_z");

    private final Run run;
    private final Entity entity;

    EntitySlots(Run run, Entity entity) {
        this.run = run;
        this.entity = entity;
    }

    List<Slot> all() {
        List<Slot> slots = new ArrayList<>();
        if (entity.kindEntity instanceof KindEntity kindEntity) addKind(kindEntity, slots);
        for (Component component : Components.of(entity))
            slots.add(Slot.branch(free(component.key(), slots), component.type.name, () -> fields(component)));
        for (Slot data : data()) {
            String name = free(data.name, slots);
            slots.add(
                    name.equals(data.name)
                            ? data
                            : Slot.branch(name, "", data.isBranch() ? data::children : () -> List.of(data)));
        }
        return slots;
    }

    List<Slot> data() {
        Database database = run.game.existingPart(Database.class);
        List<Slot> slots = new ArrayList<>();
        if (database != null)
            database.dataOf(entity)
                    .forEach((name, value) -> slots.add(
                            run.scripts.slots().slotOf(name, value, next -> database.set(entity, name, next))));
        return slots;
    }

    /** The three styles choose their names apart, and so may choose the same. */
    private static String free(String name, List<Slot> slots) {
        for (Slot slot : slots) {
            if (slot.name.equals(name)) return free(name + "'", slots);
        }
        return name;
    }

    private List<Slot> fields(Component component) {
        if (!component.type.builtIn()) return run.scripts.slots().fieldsOf(component);
        List<Slot> slots = new ArrayList<>();
        for (Property property : component.type.properties()) {
            Json value = component instanceof Rigidbody body ? present(body, property) : property.read(component);
            slots.add(nested(
                    property.name,
                    value,
                    !property.writableLive() ? null : next -> PropertyValues.edit(component, property.name, next)));
        }
        if (component instanceof Rigidbody body) {
            double[] speed = {body.velocity().x, body.velocity().y};
            slots.add(numbers("velocity", AXES, speed, next -> body.setVelocity(next[0], next[1])));
        }
        return slots;
    }

    /** A body's fields may still say where it started. */
    private static Json present(Rigidbody body, Property property) {
        return switch (property.name) {
            case "x" -> Json.of((double) body.position().x);
            case "y" -> Json.of((double) body.position().y);
            case "rotation" -> Json.of(body.rotation());
            default -> property.read(body);
        };
    }

    /** A list is one value, so that it can grow. Writing a member of an object writes the whole. */
    private static Slot nested(String name, Json value, @Nullable Consumer<Json> writer) {
        if (!value.is(Json.Kind.OBJECT) || value.keys().isEmpty()) return Slot.of(name, value, writer);
        List<Slot> members = new ArrayList<>();
        value.members()
                .forEach((key, member) -> members.add(nested(
                        key,
                        member,
                        writer == null
                                ? null
                                : next -> {
                                    Json whole = Json.object();
                                    whole.members().putAll(value.members());
                                    writer.accept(whole.put(key, next));
                                })));
        return Slot.branch(name, "", () -> members);
    }

    private void addKind(KindEntity e, List<Slot> slots) {
        for (int i = 0; i < AXES.size(); i++) {
            int axis = i;
            slots.add(Slot.number(AXES.get(axis), e.position(axis), next -> e.setPosition(axis, next)));
        }
        float[] turn = e.rotation();
        slots.add(numbers(
                "rotation",
                AXES,
                new double[] {turn[0], turn[1], turn[2]},
                next -> e.setRotation(next[0], next[1], next[2])));
        slots.add(numbers(
                "scale",
                AXES,
                new double[] {e.scale(0), e.scale(1), e.scale(2)},
                next -> e.setScale(next[0], next[1], next[2])));
        slots.add(Slot.of("kind", Json.of(e.kind.name), null));
        slots.add(Slot.of("visible", Json.of(e.visible), next -> e.visible = next.asBoolean()));
        slots.add(
                Slot.of("layer", Json.of(e.layer), next -> e.layer = next.asInt(Integer.MIN_VALUE, Integer.MAX_VALUE)));
        slots.add(Slot.of("frame", Json.of(e.frame), next -> e.frame = next.asInt(0, Integer.MAX_VALUE)));
        slots.add(Slot.of("model", Json.of(e.model()), next -> e.setAppearance(next.asString(), e.material())));
        slots.add(Slot.of("material", Json.of(e.material()), next -> e.setAppearance(e.model(), next.asString())));
        slots.add(Slot.of("anim", Json.of(e.anim()), next -> e.setAnim(next.asString())));
        slots.add(Slot.of("tags", Arguments.array(e.tags()), next -> {
            List<String> tags = Arguments.strings(next, 256);
            for (String tag : e.tags()) e.setTag(tag, tags.contains(tag));
            for (String tag : tags) e.setTag(tag, true);
        }));
        float[] hitbox = e.hitbox();
        if (hitbox != null) slots.add(hitbox(e, hitbox));
        BoxBody body = e.body();
        if (body != null) slots.add(Slot.branch("body", "", () -> fields(body)));
        Object state = e.state();
        if (state != null) slots.add(run.scripts.slots().slotOf("state", state, e::setState));
    }

    private static Slot hitbox(KindEntity e, float[] box) {
        double[] sides = new double[box.length];
        for (int i = 0; i < box.length; i++) sides[i] = box[i];
        return numbers("hitbox", CORNERS, sides, next -> {
            float[] edited = new float[next.length];
            for (int i = 0; i < next.length; i++) {
                if (i < 3 && next[i] > next[i + 3])
                    throw new GameError(CORNERS.get(i) + " must not be above " + CORNERS.get(i + 3));
                edited[i] = (float) next[i];
            }
            e.setHitbox(edited);
        });
    }

    private List<Slot> fields(BoxBody body) {
        List<Slot> slots = new ArrayList<>(List.of(
                Slot.number("vx", body.vx(), body::setVx),
                Slot.number("vy", body.vy(), body::setVy),
                Slot.number("vz", body.vz(), body::setVz),
                Slot.number("gravity", body.gravity(), body::setGravity),
                Slot.number("max_fall", body.maxFall(), body::setMaxFall),
                Slot.of("on_ground", Json.of(body.onGround), next -> body.onGround = next.asBoolean())));
        Object extras = body.extras;
        if (extras != null)
            slots.addAll(run.scripts.slots().slotOf("", extras, next -> {}).children());
        return slots;
    }

    /** Numbers that are written together. */
    private static Slot numbers(String name, List<String> names, double[] values, Consumer<double[]> writer) {
        List<Slot> parts = new ArrayList<>();
        for (int i = 0; i < values.length; i++) {
            int index = i;
            parts.add(Slot.number(names.get(i), values[i], next -> {
                values[index] = next;
                writer.accept(values);
            }));
        }
        return Slot.branch(name, "", () -> parts);
    }
}
