package dev.moonbrew.cli;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.host.GameException;
import dev.moonbrew.testkit.StartFailure;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.server.McpServerFeatures.SyncToolSpecification;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** The tools of {@code moonbrew mcp}: one for each command of the protocol, then {@code check}, {@code test} and {@code api}. */
final class McpTools {
    private static final String NO_ARGUMENTS = "{\"type\": \"object\", \"properties\": {}}";
    private static final String TEST_ARGUMENTS = """
    {"type": "object", "properties": {
      "filter": {"type": "string", "description": "Only the tests whose name contains this; * matches anything"},
      "update_golden": {"type": "boolean", "description": "Rewrites the goldens of the scenarios that pass"}}}""";
    private static final String API_ARGUMENTS = """
    {"type": "object", "properties": {"name": {"type": "string", "description":
      "A module or type, as in Input, or a member, as in Input.GetKey or SetVelocity. Without it, lists the modules and types"}}}""";

    private final McpJsonMapper mapper;
    private final AgentGame game;

    McpTools(McpJsonMapper mapper, AgentGame game) {
        this.mapper = mapper;
        this.game = game;
    }

    List<SyncToolSpecification> all() {
        List<SyncToolSpecification> tools = new ArrayList<>();
        for (Json command : game.commands()) {
            String name = command.require("name").asString();
            tools.add(tool(
                    name,
                    command.require("summary").asString(),
                    command.require("params").toString(),
                    command.require("access").asString().equals("read"),
                    arguments -> send(name, arguments)));
        }
        tools.add(tool(
                "check",
                "Lists the problems in the game's files, each with its place, without playing.",
                NO_ARGUMENTS,
                true,
                arguments -> game.report("check", List.of())));
        tools.add(tool(
                "test",
                "Runs the game's scenarios and replays, each on a fresh start.",
                TEST_ARGUMENTS,
                false,
                this::test));
        tools.add(tool(
                "api",
                "Looks up the Lua API: parameters, results and what each function does.",
                API_ARGUMENTS,
                true,
                this::lookUp));
        return tools;
    }

    private Json send(String name, Json arguments) {
        if (arguments.has("cmd")) throw new GameException("the tool's name is the command, so it takes no \"cmd\"");
        return game.send(arguments.put("cmd", name));
    }

    private Json test(Json arguments) {
        arguments.allowOnly("filter", "update_golden");
        List<String> options = new ArrayList<>();
        if (arguments.has("filter"))
            options.add("--filter=" + arguments.require("filter").asString());
        if (arguments.has("update_golden") && arguments.require("update_golden").asBoolean())
            options.add("--update-golden");
        return game.report("test", options);
    }

    private Json lookUp(Json arguments) {
        String wanted = arguments.allowOnly("name").has("name")
                ? arguments.require("name").asString().replace(':', '.')
                : "";
        Json api = game.scriptApi();
        Json found = Json.array();
        List<String> names = new ArrayList<>();
        for (String group : List.of("modules", "classes")) {
            for (Json owner : api.require(group).items()) {
                String title = owner.require("name").asString().isEmpty()
                        ? "_G"
                        : owner.require("name").asString();
                names.add(title);
                if (wanted.isEmpty()) found.add(Json.object().put("name", title).put("doc", owner.require("doc")));
                if (wanted.equals(title)) found.add(owner);
                for (String part : List.of("fields", "functions")) {
                    for (Json member : owner.require(part).items()) {
                        String name = member.require("name").asString();
                        List<String> spellings = List.of(name, title + "." + name);
                        names.addAll(spellings);
                        if (spellings.contains(wanted)) found.add(member.put("of", title));
                    }
                }
            }
        }
        if (found.items().isEmpty())
            throw new GameException("the API has no '" + wanted + "'" + Suggestions.didYouMean(wanted, names));
        return Json.object().put("ok", true).put("entries", found);
    }

    private SyncToolSpecification tool(
            String name, String description, String schema, boolean readOnly, UnaryOperator<Json> work) {
        McpSchema.Tool tool = McpSchema.Tool.builder(name, mapper, schema)
                .description(description)
                .annotations(McpSchema.ToolAnnotations.builder()
                        .readOnlyHint(readOnly)
                        .openWorldHint(false)
                        .build())
                .build();
        return new SyncToolSpecification(tool, (exchange, request) -> {
            try {
                String arguments = mapper.writeValueAsString(Objects.requireNonNullElse(request.arguments(), Map.of()));
                return result(work.apply(JsonReader.readStrict("arguments", arguments)));
            } catch (StartFailure e) {
                return result(e.reply());
            } catch (GameException | GameError e) {
                return result(Json.object().put("ok", false).put("error", String.valueOf(e.getMessage())));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /** A picture travels once, as image content: as text it would fill the agent's context. */
    private CallToolResult result(Json reply) {
        Json png = reply.has("image") ? reply.require("image").members().remove("data") : null;
        String text = reply.toString();
        Object ordered;
        try {
            ordered = mapper.readValue(text, Object.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        CallToolResult.Builder result = CallToolResult.builder()
                .addTextContent(text)
                .structuredContent(ordered)
                .isError(Json.of(false).equals(reply.get("ok")));
        if (png != null)
            result.addContent(
                    McpSchema.ImageContent.builder(png.asString(), "image/png").build());
        return result.build();
    }
}
