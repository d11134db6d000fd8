package dev.moonbrew.e2e.tools;

import dev.moonbrew.engine.json.Json;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the API reference and the LuaLS stubs from the {@code script_api} of {@code describe}. */
final class ApiDocs {
    private final List<Json> modules;
    private final List<Json> classes;
    private final Set<String> always = new HashSet<>();

    /** {@code full} comes from a game with a main script, and {@code plain} from one without. */
    ApiDocs(Json full, Json plain) {
        modules = sorted(full, "modules");
        classes = sorted(full, "classes");
        sorted(plain, "modules").forEach(module -> always.add(text(module, "name")));
    }

    String stubs() {
        StringBuilder lua = new StringBuilder(
                "---@meta\n-- The Moonbrew API for the Lua language server, generated from the engine's binding declarations.\n");
        for (Json type : classes) {
            String name = text(type, "name");
            lua.append("\n")
                    .append(comment(type))
                    .append("---@class ")
                    .append(name)
                    .append("\n");
            fields(lua, type);
            for (Json operator : list(type, "operators")) {
                String event = text(operator, "name").substring(2);
                List<Json> params = list(operator, "params");
                if (!event.matches("add|sub|mul|div|unm")
                        || list(operator, "returns").isEmpty()) continue;
                lua.append("---@operator ")
                        .append(event)
                        .append(event.equals("unm") ? "" : "(" + text(params.get(1), "type") + ")");
                lua.append(": ")
                        .append(text(list(operator, "returns").get(0), "type"))
                        .append("\n");
            }
            // The instances of a class are not the global of its name, so they get a table of their own.
            lua.append("local ").append(name).append("_ = {}\n");
            list(type, "functions").forEach(method -> function(lua, name + "_:", method));
        }
        for (Json module : modules) {
            String name = text(module, "name");
            if (name.isEmpty()) {
                for (Json field : list(module, "fields"))
                    lua.append("\n")
                            .append(comment(field))
                            .append("---@type " + type(field) + "\n" + text(field, "name") + " = nil\n");
            } else {
                lua.append("\n")
                        .append(comment(module))
                        .append("---@class moonbrew.")
                        .append(name)
                        .append("\n");
                fields(lua, module);
                if (name.equals("game") || name.equals("kinds")) lua.append("---@field [string] any\n");
                Json constructor = module.get("constructor");
                if (constructor != null)
                    lua.append(
                            "---@overload fun(" + typedParameters(constructor) + "): " + results(constructor) + "\n");
                lua.append(name).append(" = {}\n");
            }
            list(module, "functions").forEach(function -> function(lua, name.isEmpty() ? "" : name + ".", function));
        }
        return lua.toString();
    }

    String reference() {
        StringBuilder page = new StringBuilder("""
                # Lua API

                Generated from the engine's binding declarations; [contributing](contributing.md) says how. A `?` marks what
                may be nil. Modules marked "needs `script`" exist in a game whose manifest names a main script.

                """);
        page.append("Modules: ")
                .append(links(modules, ""))
                .append("\n\nTypes: ")
                .append(links(classes, "-values"))
                .append("\n");
        for (Json module : modules) {
            String name = text(module, "name");
            section(
                    page,
                    name.isEmpty() ? "Globals" : name,
                    text(module, "doc") + (always.contains(name) ? "" : " Needs `script`."),
                    module,
                    name.isEmpty() ? "" : name + ".");
        }
        for (Json type : classes) section(page, text(type, "name") + " values", text(type, "doc"), type, ":");
        return page.toString();
    }

    private static void section(StringBuilder page, String title, String doc, Json owner, String prefix) {
        page.append("\n## ").append(title).append("\n\n").append(doc).append("\n");
        if (!list(owner, "fields").isEmpty()) page.append("\n| Field | Type | Meaning |\n|---|---|---|\n");
        for (Json field : list(owner, "fields")) {
            page.append(row(
                    "`" + text(field, "name") + "`",
                    "`" + type(field) + "`",
                    text(field, "doc") + (Json.of(false).equals(field.get("writable")) ? " Read-only." : "")));
        }
        Json constructor = owner.get("constructor");
        if (constructor != null || !list(owner, "functions").isEmpty())
            page.append("\n| Call | Returns | Does |\n|---|---|---|\n");
        if (constructor != null) page.append(row("", constructor));
        list(owner, "functions").forEach(function -> page.append(row(prefix, function)));
        List<String> operators = list(owner, "operators").stream()
                .map(operator -> "`" + text(operator, "name") + "`")
                .toList();
        if (!operators.isEmpty())
            page.append("\nMetamethods: ").append(String.join(", ", operators)).append("\n");
    }

    private static String row(String prefix, Json function) {
        StringBuilder does = new StringBuilder(text(function, "doc"));
        for (Json part : Stream.concat(list(function, "params").stream(), list(function, "returns").stream())
                .toList()) {
            String label = text(part, "name").isEmpty() ? "Result" : "`" + text(part, "name") + "`";
            if (!text(part, "doc").isEmpty())
                does.append(does.isEmpty() ? "" : "<br>")
                        .append(label)
                        .append(": ")
                        .append(text(part, "doc"));
        }
        String results = results(function);
        return row(
                "`" + prefix + text(function, "name") + "(" + typedParameters(function) + ")`",
                results.isEmpty() ? "" : "`" + results + "`",
                does.toString());
    }

    private static String row(String... cells) {
        return Stream.of(cells)
                .map(cell -> cell.replace("|", "\\|").strip())
                .collect(Collectors.joining(" | ", "| ", " |\n"));
    }

    private static String links(List<Json> owners, String anchorSuffix) {
        return owners.stream()
                .map(owner -> text(owner, "name").isEmpty() ? "Globals" : text(owner, "name"))
                .collect(Collectors.collectingAndThen(Collectors.toList(), names -> {
                    // Headings that differ only in case get numbered anchors.
                    Set<String> taken = new HashSet<>();
                    List<String> links = new ArrayList<>();
                    for (String name : names) {
                        String anchor = name.toLowerCase(Locale.ROOT) + anchorSuffix;
                        links.add("[" + name + "](#" + anchor + (taken.add(anchor) ? "" : "-1") + ")");
                    }
                    return String.join(", ", links);
                }));
    }

    private static void fields(StringBuilder lua, Json owner) {
        for (Json field : list(owner, "fields"))
            lua.append(("---@field " + text(field, "name") + " " + type(field) + " " + text(field, "doc")).strip())
                    .append("\n");
    }

    private static void function(StringBuilder lua, String prefix, Json function) {
        lua.append("\n").append(comment(function));
        for (Json parameter : list(function, "params"))
            lua.append(("---@param " + parameterName(parameter) + " " + text(parameter, "type") + " "
                                    + text(parameter, "doc"))
                            .strip())
                    .append("\n");
        for (Json result : list(function, "returns"))
            lua.append("---@return ")
                    .append(type(result))
                    .append(text(result, "doc").isEmpty() ? "" : " # " + text(result, "doc"))
                    .append("\n");
        String names = list(function, "params").stream()
                .map(parameter -> parameterName(parameter).replace("?", ""))
                .collect(Collectors.joining(", "));
        lua.append("function ")
                .append(prefix)
                .append(text(function, "name"))
                .append("(")
                .append(names)
                .append(") end\n");
    }

    private static String typedParameters(Json function) {
        return list(function, "params").stream()
                .map(parameter -> parameterName(parameter) + ": " + text(parameter, "type"))
                .collect(Collectors.joining(", "));
    }

    private static String parameterName(Json parameter) {
        String name = text(parameter, "name");
        if (name.equals("...")) return name;
        return name
                + (name.matches("end|function|repeat|until|in|then") ? "_" : "")
                + (parameter.require("optional").asBoolean() ? "?" : "");
    }

    private static String results(Json function) {
        return list(function, "returns").stream().map(ApiDocs::type).collect(Collectors.joining(", "));
    }

    private static String type(Json typed) {
        return text(typed, "type") + (typed.require("optional").asBoolean() ? "?" : "");
    }

    private static String comment(Json documented) {
        return text(documented, "doc").lines().map(line -> "---" + line + "\n").collect(Collectors.joining());
    }

    private static List<Json> sorted(Json api, String member) {
        return list(api, member).stream()
                .sorted(Comparator.comparing(owner -> text(owner, "name")))
                .toList();
    }

    private static List<Json> list(Json owner, String member) {
        return owner.has(member) ? owner.require(member).items() : List.of();
    }

    private static String text(Json owner, String member) {
        return owner.require(member).asString();
    }
}
