package dev.moonbrew.lua.bind;

import dev.moonbrew.lua.vm.BindingPort;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Values;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/**
 * A kind of userdata, each of which wraps a Java object. Unless {@link #otherGet} and {@link #otherSet} say otherwise,
 * an unknown key reads as nil and raises when assigned.
 *
 * @param <T> the Java class inside the userdata
 */
public final class UserClass<T> {
    /**
     * What a method, getter or setter does. A {@link RuntimeException} becomes a Lua error with its message.
     *
     * @param <T> the Java class inside the userdata
     */
    @FunctionalInterface
    public interface Body<T> {
        void run(T self, Call call);
    }

    /** In the order of the codes in {@code bridge/bindings.js}. */
    enum Member {
        METHOD,
        GETTER,
        SETTER,
        METAMETHOD,
        OTHER_GETTER,
        OTHER_SETTER
    }

    final Api api;
    final BindingPort port;
    final JSObject handle;
    private final String doc;
    private final Type type;
    private final List<MethodDeclaration<T>> methods = new ArrayList<>();
    private final List<PropertyDeclaration<T>> properties = new ArrayList<>();
    private final List<FunctionDeclaration> operators = new ArrayList<>();

    UserClass(Api api, String name, String doc) {
        this.api = api;
        port = api.port;
        this.doc = doc;
        handle = port.newClass(name);
        type = new Type(Type.Check.USERDATA, name, handle);
    }

    /** For parameters, results and properties of this class. */
    public Type type() {
        return type;
    }

    /** A new userdata. Keep it where Lua should see the same value each time. */
    public LuaValue wrap(T host) {
        return port.wrap(handle, host);
    }

    /** A new userdata that also serves as that name wherever a binding takes a string. */
    public LuaValue wrapNamed(T host, String name) {
        LuaValue userdata = wrap(host);
        port.setName(userdata, Values.of(name));
        return userdata;
    }

    /** Tells a userdata the value of the property that is declared with {@link PropertyDeclaration#getHeld}. */
    public void hold(LuaValue userdata, @Nullable LuaValue value) {
        port.hold(userdata, value);
    }

    /** The object inside a value of this class; null for any other value. */
    @SuppressWarnings("unchecked") // Only wrap(T) makes instances.
    public @Nullable T unwrap(@Nullable LuaValue value) {
        return port.isInstance(handle, value) ? (T) Values.hostOf(value) : null;
    }

    public MethodDeclaration<T> method(String name) {
        MethodDeclaration<T> method = new MethodDeclaration<>(this, name);
        methods.add(method);
        return method;
    }

    public PropertyDeclaration<T> property(String name, Type valueType, String doc) {
        PropertyDeclaration<T> property = new PropertyDeclaration<>(this, name, valueType, doc);
        properties.add(property);
        return property;
    }

    /**
     * A metamethod such as {@code __add}, {@code __eq} or {@code __tostring}. Declare every operand: either may be the
     * one of this class. It can also be called by name, as {@code v:__add(w)}.
     */
    public FunctionDeclaration operator(String event) {
        FunctionDeclaration operator =
                new FunctionDeclaration(api, event, function -> add(Member.METAMETHOD, event, function));
        operators.add(operator);
        return operator;
    }

    /** Reads every key that is not declared; the key is at position 1. */
    public void otherGet(Body<T> getter) {
        addFallback(Member.OTHER_GETTER, false, getter, 1);
    }

    /** Assigns every key that is not declared; the key is at position 1 and the value at 2. */
    public void otherSet(Body<T> setter) {
        addFallback(Member.OTHER_SETTER, false, setter, 2);
    }

    /** As {@link #otherSet}, for keys that are part of the world; see {@link Declaration#writes}. */
    public void otherWrite(Body<T> setter) {
        addFallback(Member.OTHER_SETTER, true, setter, 2);
    }

    public String name() {
        return type.name();
    }

    public String documentation() {
        return doc;
    }

    public List<MethodDeclaration<T>> methods() {
        return methods;
    }

    public List<PropertyDeclaration<T>> properties() {
        return properties;
    }

    public List<FunctionDeclaration> operators() {
        return operators;
    }

    LuaValue accessor(String name, boolean writes, List<Type> parameters, Body<T> body) {
        return port.newBinding(
                name, handle, true, new Binding(api, name, api.checked(name, writes, parameters, Binding.erase(body))));
    }

    void add(Member member, String name, LuaValue function) {
        port.addMember(handle, member.ordinal(), name, function);
    }

    private void addFallback(Member member, boolean writes, Body<T> body, int parameters) {
        LuaValue function = accessor(name(), writes, List.of(), body);
        for (int i = 0; i < parameters; i++) {
            port.addParameter(function, Type.Check.ANY.ordinal(), null, true);
        }
        add(member, "", function);
    }
}
