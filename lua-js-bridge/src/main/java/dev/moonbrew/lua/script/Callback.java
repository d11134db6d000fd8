package dev.moonbrew.lua.script;

import dev.moonbrew.engine.component.Message;
import dev.moonbrew.lua.vm.Key;
import org.jspecify.annotations.Nullable;

/** The methods that the engine looks for when it builds an instance, each a bit of a mask. */
enum Callback {
    AWAKE("OnAwake"),
    START("OnStart"),
    UPDATE("OnUpdate"),
    LATE_UPDATE("OnLateUpdate"),
    DESTROY("OnDestroy"),
    ACTIVATE("OnActivate"),
    DEACTIVATE("OnDeactivate"),
    COLLISION_ENTER("OnCollisionEnter"),
    COLLISION_EXIT("OnCollisionExit"),
    TRIGGER_ENTER("OnTriggerEnter"),
    TRIGGER_EXIT("OnTriggerExit"),
    RESET("ResetProperties"),
    VALIDATE("ValidateProperties"),
    COPY("Copy");

    final String method;
    final int bit = 1 << ordinal();
    final Key key;

    Callback(String method) {
        this.method = method;
        key = new Key(method);
    }

    /** Null for a message whose handler is looked up on delivery. */
    static @Nullable Callback of(Message.Name message) {
        return switch (message) {
            case COLLISION_ENTER -> COLLISION_ENTER;
            case COLLISION_EXIT -> COLLISION_EXIT;
            case TRIGGER_ENTER -> TRIGGER_ENTER;
            case TRIGGER_EXIT -> TRIGGER_EXIT;
            default -> null;
        };
    }
}
