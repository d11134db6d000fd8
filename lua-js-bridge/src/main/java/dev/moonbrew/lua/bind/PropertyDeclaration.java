package dev.moonbrew.lua.bind;

import dev.moonbrew.lua.vm.Direct;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A field of a {@link UserClass}. Without a setter, assigning it raises.
 *
 * @param <T> the Java class inside the userdata
 */
public final class PropertyDeclaration<T> {
    private final UserClass<T> owner;
    private final String name;
    private final Type type;
    private final String doc;
    private boolean writable;
    private boolean optional;
    private boolean writes;

    PropertyDeclaration(UserClass<T> owner, String name, Type type, String doc) {
        this.owner = owner;
        this.name = name;
        this.type = type;
        this.doc = doc;
    }

    /** Lets the field be nil. Call it before {@link #set}. */
    public PropertyDeclaration<T> orNil() {
        optional = true;
        return this;
    }

    /** Assigning it changes the world; see {@link Declaration#writes}. Call it before {@link #set}. */
    public PropertyDeclaration<T> writes() {
        writes = true;
        return this;
    }

    /** The getter gives one result. */
    public PropertyDeclaration<T> get(UserClass.Body<T> getter) {
        owner.add(UserClass.Member.GETTER, name, owner.accessor(name, false, List.of(), getter));
        return this;
    }

    /**
     * For one property of a class, which scripts read of each instance in each tick. Compiled code takes it from the userdata, which
     * must be told each value by {@link UserClass#hold}. That spares two fetches, and on WebAssembly a crossing.
     */
    public PropertyDeclaration<T> getHeld(UserClass.Body<T> getter) {
        var function = owner.accessor(name, false, List.of(), getter);
        owner.port.setHeld(owner.handle, function);
        owner.add(UserClass.Member.GETTER, name, function);
        return this;
    }

    public PropertyDeclaration<T> getFloat(Direct.FloatGetter<T> getter) {
        var function = owner.accessor(name, false, List.of(), (self, call) -> call.resultFloat(getter.get(self)));
        owner.port.setDirect(function, getter);
        owner.add(UserClass.Member.GETTER, name, function);
        return this;
    }

    /** The setter finds the checked value at position 1. */
    public PropertyDeclaration<T> set(UserClass.Body<T> setter) {
        return set(setter, null);
    }

    public PropertyDeclaration<T> set(UserClass.Body<T> setter, Direct.@Nullable Setter<T> direct) {
        writable = true;
        var function = owner.accessor(name, writes, List.of(type), setter);
        owner.port.addParameter(function, type.check.ordinal(), type.userClass, optional);
        if (direct != null) {
            owner.port.setDirect(function, direct);
        }
        owner.add(UserClass.Member.SETTER, name, function);
        return this;
    }

    public String name() {
        return name;
    }

    public Type type() {
        return type;
    }

    public String documentation() {
        return doc;
    }

    public boolean writable() {
        return writable;
    }

    public boolean changesWorld() {
        return writes;
    }

    public boolean optional() {
        return optional;
    }
}
