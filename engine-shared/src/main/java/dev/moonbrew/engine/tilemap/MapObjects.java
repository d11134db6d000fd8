package dev.moonbrew.engine.tilemap;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.component.PoseOwner;
import dev.moonbrew.engine.component.PropertyValues;
import dev.moonbrew.engine.component.Transform;
import dev.moonbrew.engine.draw.TileLayer;
import dev.moonbrew.engine.files.FileKind;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.scene.ActorSpec;
import dev.moonbrew.engine.scene.ComponentSpec;
import dev.moonbrew.engine.scene.Placement;
import dev.moonbrew.engine.scene.Placers;
import dev.moonbrew.engine.scene.SceneReader;
import dev.moonbrew.engine.scene.Spawner;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.engine.world.WorldTransform;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns the objects of a version 2 map into entities, and keeps them in step with the file. */
final class MapObjects {
    /** One object of the file, and what it became. */
    static final class Spawned {
        final Json source;
        final Entity entity;
        final List<Entity> all;
        final int tile;
        /** The box that its tile fills: x and y from the entity, width and height, in pixels. */
        final double[] picture;

        final double opacity;
        final boolean hidden;
        /** Whether no template, prefab or kind has its class's name. */
        boolean plain;

        Placers.@Nullable Placer placer;
        /** Where its layer was among the file's coordinates. */
        String place = "";

        /** Where in the world it was made. */
        double homeX;

        double homeY;

        Spawned(Json source, List<Entity> all) {
            this.source = source;
            this.all = all;
            entity = all.get(0);
            tile = (int) MapValues.number(source, "tile", 0);
            double[] size = MapValues.numbers(source, "size", 0, 0);
            picture = MapValues.numbers(source, "picture", -size[0] / 2, -size[1] / 2, size[0], size[1]);
            opacity = MapValues.number(source, "opacity", 1);
            hidden = MapValues.flag(source, "hidden");
        }

        boolean showsTile() {
            return !hidden
                    && entity.alive()
                    && entity.active()
                    && (plain || (placer != null && placer.wantsPicture(entity)));
        }
    }

    private final Game game;
    private final Tilemap owner;
    private final double unit;
    private final int down;
    private Map<String, Spawned> byId = new LinkedHashMap<>();

    MapObjects(Game game, Tilemap owner) {
        this.game = game;
        this.owner = owner;
        unit = 1 / game.settings.pixelsPerUnit;
        down = game.settings.yUp ? -1 : 1;
    }

    /** What an object became, or null. */
    @Nullable
    Spawned of(MapLayer layer, Json object) {
        return byId.get(idOf(layer, object));
    }

    /**
     * Makes the objects that are new or differ from before, and ends those that have left the file. The rest play on.
     *
     * @return what wakes the new ones
     */
    Runnable update(LayeredMap map) {
        Map<String, Spawned> before = byId;
        byId = new LinkedHashMap<>();
        List<Spawned> fresh = new ArrayList<>();
        SceneReader reader = new SceneReader(game.lookup, game.log);
        for (MapLayer layer : map.layers) {
            String place = MapValues.number(layer.source, "x", 0) + " " + MapValues.number(layer.source, "y", 0);
            for (Json object : MapValues.list(layer.source, "objects")) {
                String id = idOf(layer, object);
                Spawned old = before.get(id);
                if (old != null && old.place.equals(place) && old.source.equals(object)) {
                    byId.put(id, before.remove(id));
                    continue;
                }
                attempt(object, () -> {
                    Spawned made = create(reader, layer, object);
                    made.place = place;
                    byId.put(id, made);
                    fresh.add(made);
                });
            }
        }
        before.values().forEach(old -> old.all.forEach(game.lifecycle::destroy));
        List<Entity> entities = new ArrayList<>();
        for (Spawned made : fresh) {
            if (made.placer == null) {
                setFields(made);
                game.lifecycle.publish(made.entity);
            }
            WorldTransform pose = PoseOwner.locate(made.entity, new WorldTransform(game.world));
            made.homeX = pose.x;
            made.homeY = pose.y;
            entities.addAll(made.all);
        }
        return () -> {
            Placers.of(game).listeners.forEach(entities::forEach);
            for (Spawned made : fresh) {
                if (made.placer != null) {
                    made.all.forEach(made.placer::initialise);
                } else {
                    game.lifecycle.wake(Components.of(made.entity));
                }
            }
        };
    }

    /** Ends all that are not kept across scenes. */
    void destroy() {
        for (Spawned made : byId.values()) {
            for (Entity entity : made.all) {
                if (!entity.kept()) {
                    game.lifecycle.destroy(entity);
                }
            }
        }
    }

    private static String idOf(MapLayer layer, Json object) {
        return MapValues.text(layer.source, "scope", "") + object.require("id").asString();
    }

    private void attempt(Json object, Runnable work) {
        try {
            work.run();
        } catch (GameError refusal) {
            game.log.error(
                    "scene",
                    owner.resource() + ": object " + MapValues.text(object, "id", "") + " '"
                            + MapValues.text(object, "name", "") + "': " + refusal.getMessage());
        }
    }

    private Spawned create(SceneReader reader, MapLayer layer, Json object) {
        game.world.checkRoom(1);
        String name = MapValues.text(object, "name", "");
        String className = MapValues.text(object, "class", "");
        double[] size = MapValues.numbers(object, "size", 0, 0);
        double x = worldX(layer, MapValues.number(object, "x", 0));
        double y = worldY(layer, MapValues.number(object, "y", 0));
        double degrees = MapValues.number(object, "rotation", 0) * down;
        Placement placement = new Placement(
                className,
                size[0] * unit,
                size[1] * unit,
                object.has("points") ? inWorld(layer, object.require("points")) : Json.NULL,
                inWorld(layer, MapValues.table(object, "properties")),
                this::find);
        String template = className.isEmpty() ? null : game.lookup.find(FileKind.TEMPLATE, className);
        Placers.Placer placer = Placers.of(game).placer;
        List<Entity> made = template != null || className.isEmpty() || placer == null
                ? List.of()
                : placer.create(placement, name.isEmpty() ? className : name, x, y, degrees);
        if (!made.isEmpty()) {
            Spawned spawned = new Spawned(object, made);
            spawned.placer = placer;
            return spawned;
        }
        Json record = Json.object().put("template", template == null ? "" : className);
        ActorSpec base = template == null ? null : reader.template(template);
        if (!name.isEmpty() || base == null || base.name.isEmpty()) {
            record.put("name", name.isEmpty() ? className : name);
        }
        Json components = Json.object();
        if (base == null) {
            components.put("transform", Json.object().put("type", Transform.NAME));
        }
        ActorSpec spec = reader.actor(record.put("components", components));
        Entity entity = Spawner.of(game).build(spec, game.world.takeUid());
        entity.setPlacement(placement);
        int tile = (int) MapValues.number(object, "tile", 0);
        boolean sized = size[0] > 0 && size[1] > 0 && !object.has("tile");
        for (Component component : Components.of(entity)) {
            if (component instanceof Transform || component instanceof PoseOwner) {
                offer(component, null, "x", Json.of(x));
                offer(component, null, "y", Json.of(y));
                offer(component, degrees == 0 ? spec : null, "rotation", Json.of(degrees));
            }
            offer(component, spec, "sorting_order", Json.of(layer.sortingOrder));
            if (!(component instanceof Transform)) {
                if ((tile & TileLayer.MIRROR_X) != 0) offer(component, spec, "scale_x", Json.of(-1));
                if ((tile & TileLayer.MIRROR_Y) != 0) offer(component, spec, "scale_y", Json.of(-1));
            }
            for (String prefix : sized ? List.of("", "trigger_") : List.<String>of()) {
                offer(component, spec, prefix + "width", Json.of(placement.width));
                offer(component, spec, prefix + "height", Json.of(placement.height));
            }
        }
        Spawned spawned = new Spawned(object, List.of(entity));
        spawned.plain = base == null;
        return spawned;
    }

    /** Sets a field that the component declares, unless {@code written} has a value of its own for it. */
    private static void offer(Component component, @Nullable ActorSpec written, String field, Json value) {
        ComponentSpec spec = written == null ? null : written.components.get(component.key());
        for (ComponentSpec.Field own : spec == null ? List.<ComponentSpec.Field>of() : spec.fields) {
            if (own.name.equals(field)) {
                return;
            }
        }
        if (component.declares(field)) {
            PropertyValues.override(component, field, value);
        }
    }

    /** Plain names go first, so that {@code Enemy.speed} wins over {@code speed}. */
    private void setFields(Spawned made) {
        Placement placement = Objects.requireNonNull(Placement.of(made.entity));
        for (boolean qualified : new boolean[] {false, true}) {
            placement.properties.members().forEach((key, value) -> {
                int dot = key.indexOf('.');
                String field = key.substring(dot + 1);
                if (dot >= 0 != qualified || value.is(Json.Kind.NULL) || field.equals("actor") || field.equals("key")) {
                    return;
                }
                for (Component component : Components.of(made.entity)) {
                    boolean wanted = qualified
                            ? component.type.name.equals(key.substring(0, dot))
                            : !(component instanceof Transform) && component.declares(field);
                    if (wanted) {
                        attempt(made.source, () -> component.setLinked(field, value, placement.references));
                    }
                }
            });
        }
    }

    private @Nullable Entity find(String id) {
        Spawned found = byId.get(id);
        return found == null ? null : found.entity;
    }

    /** A copy in which each point has its place in the world, and each reference its layer's scope. */
    private Json inWorld(MapLayer layer, Json value) {
        if (value.is(Json.Kind.ARRAY)) {
            Json list = Json.array();
            value.items().forEach(item -> list.add(inWorld(layer, item)));
            return list;
        }
        if (!value.is(Json.Kind.OBJECT)) {
            return value;
        }
        Json table = Json.object();
        value.members().forEach((key, member) -> {
            if (key.equals("$point")) {
                double[] point = MapValues.numbers(member, 2);
                table.put("x", worldX(layer, point[0])).put("y", worldY(layer, point[1]));
            } else if (key.equals(Component.REFERENCE)) {
                table.put(key, MapValues.text(layer.source, "scope", "") + member.asString());
            } else {
                table.put(key, inWorld(layer, member));
            }
        });
        return table;
    }

    private double worldX(MapLayer layer, double pixels) {
        return owner.originX() + (layer.x + pixels) / game.settings.pixelsPerUnit;
    }

    private double worldY(MapLayer layer, double pixels) {
        return owner.originY() + (layer.y + pixels) / game.settings.pixelsPerUnit * down;
    }
}
