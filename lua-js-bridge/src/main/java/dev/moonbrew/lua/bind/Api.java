package dev.moonbrew.lua.bind;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.TickLimit;
import dev.moonbrew.engine.math.Floats;
import dev.moonbrew.lua.vm.BindingPort;
import dev.moonbrew.lua.vm.Key;
import dev.moonbrew.lua.vm.Lua;
import dev.moonbrew.lua.vm.LuaValue;
import java.util.ArrayList;
import java.util.List;

/**
 * The bindings of one Lua state: where they are declared, and what the reference and stubs are written from.
 *
 * <pre>{@code
 * api.module("Camera", "The view.").function("SetZoom")
 *         .doc("Scales the world around the centre of the screen.")
 *         .param("zoom", NUMBER, "1 shows 100 pixels a unit.")
 *         .body(call -> camera.setZoom(call.number(1)));
 * }</pre>
 */
public final class Api {
    final BindingPort port;
    final TickLimit limit;
    private final Lua lua;
    private final Game game;
    private final Module globals;
    private final List<Module> modules = new ArrayList<>();
    private final List<UserClass<?>> classes = new ArrayList<>();

    public Api(Lua lua, Game game) {
        this.lua = lua;
        this.game = game;
        port = lua.bindingPort();
        if (SharedNumbers.inUse()) port.shareNumbers(SharedNumbers::view);
        limit = game.limit;
        globals = new Module(this, "", "Global functions and values.", port.globals());
        modules.add(globals);
    }

    /** The global table of that name, made at its first mention, whose {@code doc} is the one kept. */
    public Module module(String name, String doc) {
        for (Module module : modules) {
            if (module.name().equals(name)) {
                return module;
            }
        }
        LuaValue table = port.newTable();
        // A Key gives it a slot, which compiled code reads without hashing.
        new Key(name).set(port.globals(), table);
        Module module = new Module(this, name, doc, table);
        modules.add(module);
        return module;
    }

    /** For functions and values that are globals themselves. */
    public Module globals() {
        return globals;
    }

    /** A function that is neither published nor documented, such as a metamethod or an iterator. */
    public FunctionDeclaration hiddenFunction(String name) {
        return new FunctionDeclaration(this, name, function -> {});
    }

    /** A function of other engines that raises, saying that this one lacks it. */
    public LuaValue notBuilt(String name) {
        return hiddenFunction(name).body(call -> {
            throw new GameError(name + " is not built in Moonbrew");
        });
    }

    /** A class that is not documented, for values that scripts are not meant to meet. */
    public <T> UserClass<T> hiddenClass(String name) {
        return new UserClass<>(this, name, "");
    }

    public <T> UserClass<T> userClass(String name, String doc) {
        UserClass<T> userClass = new UserClass<>(this, name, doc);
        classes.add(userClass);
        return userClass;
    }

    /** The class declared under that name, so that another file can add members to it or take it as a parameter. */
    @SuppressWarnings("unchecked") // The caller names the class and its Java type together.
    public <T> UserClass<T> userClass(String name) {
        for (UserClass<?> userClass : classes) {
            if (userClass.name().equals(name)) {
                return (UserClass<T>) userClass;
            }
        }
        throw new IllegalStateException("no class named " + name + " is declared yet");
    }

    public List<Module> modules() {
        return modules;
    }

    public List<UserClass<?>> classes() {
        return classes;
    }

    /** The body behind the checks that its declaration asks for. */
    Binding.Body checked(String name, boolean writes, List<Type> parameters, Binding.Body body) {
        int coordinates = 0;
        for (int i = 0; i < parameters.size(); i++) {
            coordinates |=
                    parameters.get(i) == Type.COORDINATE || parameters.get(i) == Type.STRICT_COORDINATE ? 1 << i : 0;
        }
        if (!writes && coordinates == 0) {
            return body;
        }
        int toCheck = coordinates;
        return (self, call) -> {
            if (writes) {
                game.world.checkWritable();
            }
            for (int i = 0; toCheck >> i != 0; i++) {
                if ((toCheck >> i & 1) != 0 && call.has(i + 1) && !Floats.fits(call.number(i + 1))) {
                    game.log.warnOnce("script", lua.where() + ": '" + name + "' was given a number that is not finite");
                }
            }
            body.run(self, call);
        };
    }
}
