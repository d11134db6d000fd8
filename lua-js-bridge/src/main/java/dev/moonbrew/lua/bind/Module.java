package dev.moonbrew.lua.bind;

import dev.moonbrew.lua.vm.Key;
import dev.moonbrew.lua.vm.LuaValue;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A global table of functions, such as {@code Camera}. It is an ordinary table, which a game may change. */
public final class Module {
    private final Api api;
    private final String name;
    private final String doc;
    private final LuaValue table;
    private final List<FunctionDeclaration> functions = new ArrayList<>();
    private final List<Parameter> fields = new ArrayList<>();
    private @Nullable FunctionDeclaration constructor;

    Module(Api api, String name, String doc, LuaValue table) {
        this.api = api;
        this.name = name;
        this.doc = doc;
        this.table = table;
    }

    public FunctionDeclaration function(String functionName) {
        FunctionDeclaration declaration =
                new FunctionDeclaration(api, functionName, function -> new Key(functionName).set(table, function));
        functions.add(declaration);
        return declaration;
    }

    /** Makes the table callable, as in {@code Vector2(1, 2)}. The table itself is not among the parameters. */
    public FunctionDeclaration constructor() {
        FunctionDeclaration declaration =
                new FunctionDeclaration(api, name, function -> api.port.makeCallable(table, function));
        constructor = declaration;
        return declaration;
    }

    /** Documents a plain field and gives it its first value. */
    public void field(String fieldName, Type type, String doc, @Nullable LuaValue value) {
        fields.add(new Parameter(fieldName, type, false, doc));
        if (value != null) {
            new Key(fieldName).set(table, value);
        }
    }

    public LuaValue table() {
        return table;
    }

    /** The global's name; {@code ""} for the globals themselves. */
    public String name() {
        return name;
    }

    public String documentation() {
        return doc;
    }

    public List<FunctionDeclaration> functions() {
        return functions;
    }

    public List<Parameter> fields() {
        return fields;
    }

    public @Nullable FunctionDeclaration declaredConstructor() {
        return constructor;
    }
}
