package dev.moonbrew.engine.scene;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.Text;
import dev.moonbrew.engine.component.Lifecycle;
import dev.moonbrew.engine.component.PropertyValues;
import dev.moonbrew.engine.component.Transform;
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
    private static final List<String> RECORD_KEYS =
            List.of("uid", "parent_uid", "name", "template", "components", "$schema");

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
        Json file = lookup.json(path);
        warnOfUnknownKeys(file, List.of("actors", "$schema"));
        List<ActorSpec> actors = new ArrayList<>();
        Json records = file.get("actors");
        if (records != null) {
            for (Json record : records.items()) {
                actors.add(actor(record, false));
            }
        }
        return actors;
    }

    /** The spec is shared: do not change it. */
    public ActorSpec template(String path) {
        ActorSpec template = templatesByPath.get(path);
        if (template == null) {
            templatesBeingRead.add(path);
            try {
                template = actor(lookup.isBlank(path) ? Json.object() : lookup.json(path), true);
            } finally {
                templatesBeingRead.remove(path);
            }
            templatesByPath.put(path, template);
        }
        return template;
    }

    private ActorSpec actor(Json record, boolean isTemplate) {
        warnOfUnknownKeys(record, RECORD_KEYS);
        ActorSpec actor = new ActorSpec(record);
        Json templateName = record.get("template");
        if (templateName != null && !templateName.asString().isEmpty()) {
            ActorSpec template = base(templateName);
            actor.name = template.name;
            actor.components.putAll(template.components);
        }
        if (record.has("name") && !record.require("name").asString().isEmpty()) {
            actor.name = record.require("name").asString();
        }
        if (!isTemplate) {
            actor.uid = record.has("uid") ? record.require("uid").asUnsigned() : 0;
            actor.parentUid =
                    record.has("parent_uid") ? record.require("parent_uid").asUnsigned() : 0;
        }
        Json components = record.get("components");
        if (components != null) {
            for (String key : components.keys()) {
                merge(actor, key, components.require(key));
            }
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

    private static void merge(ActorSpec actor, String key, Json entry) {
        if (key.isEmpty() || Text.utf8Length(key) > Lifecycle.MAX_KEY_BYTES) {
            throw entry.errorHere("a component key must be 1 to " + Lifecycle.MAX_KEY_BYTES + " bytes long");
        }
        ComponentSpec inherited = actor.components.get(key);
        Json type = entry.get("type");
        if (type != null && type.asString().equals(DELETED)) {
            actor.components.remove(key);
            return;
        }
        ComponentSpec spec = type == null && inherited != null
                ? new ComponentSpec(key, inherited.typeName, inherited.source)
                : new ComponentSpec(key, entry.require("type").asString(), entry.require("type"));
        if (inherited != null) {
            spec.fields.addAll(inherited.fields);
        }
        for (String name : entry.keys()) {
            if (!name.equals("type")) {
                Json value = entry.require(name);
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

    private void warnOfUnknownKeys(Json object, List<String> known) {
        for (String key : object.keys()) {
            if (!known.contains(key)) {
                log.warnUnknownKey("scene", key, object.require(key));
            }
        }
    }
}
