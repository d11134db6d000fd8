package dev.moonbrew.lua.bind;

import dev.moonbrew.lua.vm.Direct;

/**
 * A method of a {@link UserClass} being declared. {@code self} is checked, and is not among the parameters.
 *
 * @param <T> the Java class inside the userdata
 */
public final class MethodDeclaration<T> extends Declaration<MethodDeclaration<T>> {
    private final UserClass<T> owner;

    MethodDeclaration(UserClass<T> owner, String name) {
        super(name);
        this.owner = owner;
    }

    @Override
    MethodDeclaration<T> self() {
        return this;
    }

    public void body(UserClass.Body<T> body) {
        owner.add(UserClass.Member.METHOD, name(), build(owner.api, owner.handle, Binding.erase(body)));
    }

    public void body(UserClass.Body<T> body, Direct.Setter<T> direct) {
        var function = build(owner.api, owner.handle, Binding.erase(body));
        owner.port.setDirect(function, direct);
        owner.add(UserClass.Member.METHOD, name(), function);
    }
}
