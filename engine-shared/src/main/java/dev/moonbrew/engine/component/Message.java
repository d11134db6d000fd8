package dev.moonbrew.engine.component;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.world.Entity;
import java.util.List;

/** Something that happened to an entity, told to those of its components that have a handler. */
public class Message {
    /** The handlers that a scripted component may have. */
    public enum Name {
        COLLISION_ENTER("OnCollisionEnter"),
        COLLISION_EXIT("OnCollisionExit"),
        TRIGGER_ENTER("OnTriggerEnter"),
        TRIGGER_EXIT("OnTriggerExit"),
        SQUASH("OnSquash"),
        ANIMATION_EVENT("OnAnimationEvent"),
        AGENT_OBSERVE("OnAgentObserve"),
        AGENT_COMMAND("OnAgentCommand");

        public final String handler;

        Name(String handler) {
            this.handler = handler;
        }
    }

    public final Name name;

    /** What the handler gets after {@code self}. */
    public final List<Json> arguments;

    public Message(Name name, Json... arguments) {
        this.name = name;
        this.arguments = List.of(arguments);
    }

    /** Tells the entity's active components, in key order. */
    public final void deliver(Entity entity) {
        for (Component component : Components.of(entity)) {
            if (component.handles(name) && component.active() && stands()) {
                component.receive(this);
            }
        }
    }

    /** False once a handler has made the message untrue, so that the others are not told. */
    protected boolean stands() {
        return true;
    }
}
