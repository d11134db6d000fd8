package dev.moonbrew.lua.bind;

import dev.moonbrew.lua.vm.LuaValue;

/** A function being declared; {@link #body} ends the declaration and publishes it. */
public final class FunctionDeclaration extends Declaration<FunctionDeclaration> {
    /** What the function does. A {@link RuntimeException} becomes a Lua error with its message and the caller's line. */
    @FunctionalInterface
    public interface Body {
        void run(Call call);
    }

    @FunctionalInterface
    interface Publisher {
        void publish(LuaValue function);
    }

    private final Api api;
    private final Publisher publisher;

    FunctionDeclaration(Api api, String name, Publisher publisher) {
        super(name);
        this.api = api;
        this.publisher = publisher;
    }

    @Override
    FunctionDeclaration self() {
        return this;
    }

    /** Returns the Lua function, which most callers can ignore. */
    public LuaValue body(Body body) {
        LuaValue function = build(api, null, (self, call) -> body.run(call));
        publisher.publish(function);
        return function;
    }
}
