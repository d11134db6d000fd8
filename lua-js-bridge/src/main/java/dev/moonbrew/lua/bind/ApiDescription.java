package dev.moonbrew.lua.bind;

import dev.moonbrew.engine.json.Json;
import java.util.List;

/** Writes the declared bindings as JSON: the {@code script_api} of {@code describe}, and the source of the reference and stubs. */
public final class ApiDescription {
    private ApiDescription() {}

    public static Json of(Api api) {
        Json modules = Json.array();
        for (Module module : api.modules()) {
            Json described = named(module.name(), module.documentation())
                    .put("fields", parameters(module.fields()))
                    .put("functions", functions(module.functions()));
            FunctionDeclaration constructor = module.declaredConstructor();
            modules.add(constructor == null ? described : described.put("constructor", function(constructor)));
        }
        Json classes = Json.array();
        for (UserClass<?> type : api.classes()) {
            Json fields = Json.array();
            for (PropertyDeclaration<?> property : type.properties()) {
                fields.add(typed(property.name(), property.documentation(), property.type(), property.optional())
                        .put("writable", property.writable())
                        .put("changes_world", property.changesWorld()));
            }
            classes.add(named(type.name(), type.documentation())
                    .put("fields", fields)
                    .put("functions", functions(type.methods()))
                    .put("operators", functions(type.operators())));
        }
        return Json.object().put("language", "Lua 5.4").put("modules", modules).put("classes", classes);
    }

    private static Json functions(List<? extends Declaration<?>> declarations) {
        Json functions = Json.array();
        for (Declaration<?> declaration : declarations) functions.add(function(declaration));
        return functions;
    }

    private static Json function(Declaration<?> declaration) {
        return named(declaration.name(), declaration.documentation())
                .put("changes_world", declaration.changesWorld())
                .put("params", parameters(declaration.parameters()))
                .put("returns", parameters(declaration.results()));
    }

    private static Json parameters(List<Parameter> parameters) {
        Json described = Json.array();
        for (Parameter parameter : parameters)
            described.add(typed(parameter.name(), parameter.doc(), parameter.type(), parameter.optional()));
        return described;
    }

    private static Json typed(String name, String doc, Type type, boolean optional) {
        return named(name, doc).put("type", type.name()).put("optional", optional);
    }

    private static Json named(String name, String doc) {
        return Json.object().put("name", name).put("doc", doc);
    }
}
