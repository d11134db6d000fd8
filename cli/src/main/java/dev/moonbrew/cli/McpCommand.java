package dev.moonbrew.cli;

import dev.moonbrew.host.Packed;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpServerFeatures.SyncResourceSpecification;
import io.modelcontextprotocol.spec.McpSchema;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "mcp", description = "Hands a game to an agent, as an MCP server on standard input and output.")
final class McpCommand extends PlayCommand {
    private static final String REFERENCE = "moonbrew://api.lua";
    private static final String INSTRUCTIONS = """
    These tools play one Moonbrew game, which advances only by step and run_until. The same seed and input give the \
    same play. Input stays held until a later call changes it. Ask for few actors with select, and for a picture \
    with image. After editing the game's files, call check, then reset to read them again. api looks up the Lua API.""";

    @Option(names = "--seed", paramLabel = "N", converter = Seed.class, description = "Seeds math.random.")
    private @Nullable Long seed;

    @Override
    public Integer call() {
        try (AgentGame game = new AgentGame(this, seed)) {
            McpJsonMapper mapper = McpJsonDefaults.getMapper();
            McpLines lines = new McpLines(mapper, terminal());
            McpServer.sync(lines)
                    .serverInfo("moonbrew", Packed.version())
                    .instructions(INSTRUCTIONS)
                    .capabilities(McpSchema.ServerCapabilities.builder()
                            .tools(false)
                            .resources(false, false)
                            .build())
                    // Calls then run in the order asked, on the one thread that may use the browser.
                    .immediateExecution(true)
                    // The engine's own refusals name the fix.
                    .validateToolInputs(false)
                    .tools(new McpTools(mapper, game).all())
                    .resources(reference())
                    .build();
            lines.serve();
        }
        return 0;
    }

    private static SyncResourceSpecification reference() {
        String type = "text/x-lua";
        return new SyncResourceSpecification(
                McpSchema.Resource.builder(REFERENCE, "api")
                        .description("The whole Lua API, as annotated declarations.")
                        .mimeType(type)
                        .build(),
                (exchange, request) -> McpSchema.ReadResourceResult.builder(
                                List.of(McpSchema.TextResourceContents.builder(
                                                REFERENCE,
                                                new String(
                                                        Packed.read("static/stubs/moonbrew.lua"),
                                                        StandardCharsets.UTF_8))
                                        .mimeType(type)
                                        .build()))
                        .build());
    }
}
