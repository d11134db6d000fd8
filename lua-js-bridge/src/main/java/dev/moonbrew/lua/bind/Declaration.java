package dev.moonbrew.lua.bind;

import dev.moonbrew.lua.vm.BindingPort;
import dev.moonbrew.lua.vm.LuaValue;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/**
 * What a function or method takes, gives and is for. The one declaration yields the argument checks, the direct call
 * from compiled code, the API reference and the editor stubs.
 *
 * @param <D> the subclass, so that calls chain
 */
public abstract class Declaration<D extends Declaration<D>> {
    private final String name;
    private final List<Parameter> parameters = new ArrayList<>();
    private final List<Parameter> results = new ArrayList<>();
    private String doc = "";
    private boolean writes;
    private boolean suspends;

    Declaration(String name) {
        this.name = name;
    }

    abstract D self();

    public D doc(String doc) {
        this.doc = doc;
        return self();
    }

    /**
     * It changes the world, and so raises in {@code game.draw}, which runs as often as the display asks. A {@link
     * dev.moonbrew.lua.vm.Direct} form skips this check, and must decline by itself.
     */
    public D writes() {
        writes = true;
        return self();
    }

    /** When its body gives true, the calling coroutine yields. The caller gets no result. */
    public D suspends() {
        suspends = true;
        return self();
    }

    public D param(String parameter, Type type) {
        return param(parameter, type, "");
    }

    public D param(String parameter, Type type, String doc) {
        parameters.add(new Parameter(parameter, type, false, doc));
        return self();
    }

    /** A parameter that may be nil or left out; see {@link Call#has}. */
    public D optional(String parameter, Type type, String doc) {
        parameters.add(new Parameter(parameter, type, true, doc));
        return self();
    }

    /** All further arguments, which arrive at this position as one table with a count in {@code n}. */
    public D rest(String doc) {
        return optional("...", Type.REST, doc);
    }

    /** Documents a result; call it once for each. */
    public D returns(Type type) {
        return returns(type, "");
    }

    public D returns(Type type, String doc) {
        results.add(new Parameter("", type, false, doc));
        return self();
    }

    /** Documents a result that may be nil. */
    public D returnsOptional(Type type, String doc) {
        results.add(new Parameter("", type, true, doc));
        return self();
    }

    public String name() {
        return name;
    }

    public String documentation() {
        return doc;
    }

    public boolean changesWorld() {
        return writes;
    }

    public List<Parameter> parameters() {
        return parameters;
    }

    public List<Parameter> results() {
        return results;
    }

    LuaValue build(Api api, @Nullable JSObject owner, Binding.Body body) {
        BindingPort port = api.port;
        List<Type> types = new ArrayList<>();
        parameters.forEach(parameter -> types.add(parameter.type()));
        LuaValue function =
                port.newBinding(name, owner, false, new Binding(api, name, api.checked(name, writes, types, body)));
        for (Parameter parameter : parameters) {
            Type type = parameter.type();
            port.addParameter(function, type.check.ordinal(), type.userClass, parameter.optional());
        }
        return suspends ? port.suspending(function) : function;
    }
}
