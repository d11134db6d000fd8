package dev.moonbrew.engine.scene;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.Text;
import dev.moonbrew.engine.component.Lifecycle;
import dev.moonbrew.engine.component.PropertyValues;
import dev.moonbrew.engine.component.Transform;
import dev.moonbrew.engine.files.Fields;
import dev.moonbrew.engine.files.FileKind;
import dev.moonbrew.engine.files.FileLookup;
import dev.moonbrew.engine.files.GameFiles;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.log.Log;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads scene and template files into specs. Types are not looked up here. */
public final class SceneReader {
    private static final String DELETED = "__editor_deleted__";

    private final FileLookup lookup;
    private final Log log;
    private final Map<String, ActorSpec> templatesByPath = new HashMap<>();
    private final Set<String> templatesBeingRead = new HashSet<>();

    /** It keeps the templates it reads; make another to see changes to the {@link GameFiles}. */
    public SceneReader(FileLookup lookup, Log log) {
        this.lookup = lookup;
        this.log = log;
    }

    public List<ActorSpec> scene(String path) {
        Fields file = open(MapScenes.isMap(path) ? MapScenes.sceneOf(path) : lookup.json(path))
                .expect("actors", "$schema");
        List<ActorSpec> actors = new ArrayList<>();
        for (Json record : file.get("actors", List.<Json>of(), Json::items)) {
            actors.add(actor(file.open(record), false));
        }
        return actors;
    }

    /** One actor, written as in a scene. */
    public ActorSpec actor(Json record) {
        return actor(open(record), false);
    }

    /** The spec is shared: do not change it. */
    public ActorSpec template(String path) {
        ActorSpec template = templatesByPath.get(path);
        if (template == null) {
            templatesBeingRead.add(path);
            try {
                template = actor(open(lookup.isBlank(path) ? Json.object() : lookup.json(path)), true);
            } finally {
                templatesBeingRead.remove(path);
            }
            templatesByPath.put(path, template);
        }
        return template;
    }

    private Fields open(Json file) {
        return Fields.ofPocket2d(file, log, "scene");
    }

    private ActorSpec actor(Fields record, boolean isTemplate) {
        record.expect("uid", "parent_uid", "name", "template", "components", "$schema");
        ActorSpec actor = new ActorSpec(record.source());
        if (!record.string("template", "").isEmpty()) {
            ActorSpec template = base(record.need("template"));
            actor.name = template.name;
            actor.components.putAll(template.components);
        }
        actor.name = record.text("name", actor.name, Json::asString);
        if (!isTemplate) {
            actor.uid = record.get("uid", 0L, Json::asUnsigned);
            actor.parentUid = record.get("parent_uid", 0L, Json::asUnsigned);
        }
        Fields components = record.object("components");
        for (String key : components.keys()) {
            checkKey(key, components.need(key));
            merge(actor, key, components.needObject(key));
        }
        settleImplicitTransform(actor, isTemplate);
        return actor;
    }

    private ActorSpec base(Json name) {
        String path = lookup.find(FileKind.TEMPLATE, name.asString());
        if (path == null) {
            throw name.errorHere(lookup.missing(FileKind.TEMPLATE, name.asString()));
        }
        if (templatesBeingRead.contains(path)) {
            throw name.errorHere("template '" + name.asString() + "' is built on itself");
        }
        return template(path);
    }

    private static void checkKey(String key, Json entry) {
        if (key.isEmpty() || Text.utf8Length(key) > Lifecycle.MAX_KEY_BYTES) {
            throw entry.errorHere("a component key must be 1 to " + Lifecycle.MAX_KEY_BYTES + " bytes long");
        }
    }

    private static void merge(ActorSpec actor, String key, Fields entry) {
        ComponentSpec inherited = actor.components.get(key);
        String type = entry.string("type", "");
        if (type.equals(DELETED)) {
            actor.components.remove(key);
            return;
        }
        ComponentSpec spec = !entry.has("type") && inherited != null
                ? new ComponentSpec(key, inherited.typeName, inherited.source)
                : new ComponentSpec(key, type, entry.need("type"));
        if (inherited != null) {
            spec.fields.addAll(inherited.fields);
        }
        for (String name : entry.keys()) {
            if (!name.equals("type")) {
                Json value = entry.need(name);
                try {
                    PropertyValues.checkName(name);
                } catch (GameError refusal) {
                    throw value.errorHere(refusal.getMessage());
                }
                spec.fields.removeIf(field -> field.name.equals(name));
                spec.fields.add(new ComponentSpec.Field(name, PropertyValues.normalize(value), value));
            }
        }
        actor.components.put(key, spec);
        // The author could not know the implicit Transform's key was taken, so it makes way.
        if (inherited != null && inherited.implicit && !spec.typeName.equals(Transform.NAME)) {
            addImplicitTransform(actor);
        }
    }

    /** A template with no Transform gains one, which gives way to any that is written later. */
    private static void settleImplicitTransform(ActorSpec actor, boolean isTemplate) {
        boolean written = false;
        boolean implicit = false;
        for (ComponentSpec spec : actor.components.values()) {
            written |= !spec.implicit && spec.typeName.equalsIgnoreCase(Transform.NAME);
            implicit |= spec.implicit;
        }
        if (written) {
            actor.components.values().removeIf(spec -> spec.implicit);
        } else if (isTemplate && !implicit) {
            addImplicitTransform(actor);
        }
    }

    private static void addImplicitTransform(ActorSpec actor) {
        int number = 1;
        while (actor.components.containsKey(Integer.toString(number))) {
            number++;
        }
        ComponentSpec spec = new ComponentSpec(Integer.toString(number), Transform.NAME, actor.source);
        spec.implicit = true;
        actor.components.put(spec.key, spec);
    }
}
