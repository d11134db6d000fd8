package dev.moonbrew.e2e.tools;

import static dev.moonbrew.e2e.page.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.Pictures;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.spec.McpSchema;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** {@code moonbrew mcp}, through the official client and line by line. */
@ExtendWith(Moonbrew.class)
class McpTest {
    private static final String HANDSHAKE = """
    {"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"test","version":"1"}}}
    {"jsonrpc":"2.0","method":"notifications/initialized"}
    """;

    @TempDir
    Path folder;

    private static McpSchema.CallToolResult call(McpSyncClient client, String tool, String arguments) {
        return client.callTool(McpSchema.CallToolRequest.builder(tool)
                .arguments(McpJsonDefaults.getMapper(), arguments.replace('\'', '"'))
                .build());
    }

    private static Json reply(McpSyncClient client, String tool, String arguments) {
        return structured(call(client, tool, arguments));
    }

    private static Json structured(McpSchema.CallToolResult result) {
        try {
            return JsonReader.readStrict(
                    "", McpJsonDefaults.getMapper().writeValueAsString(result.structuredContent()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    void theOfficialClientWinsALevelAndMendsABrokenGame() {
        Path game = folder.resolve("toss");
        GameFolder.open(Fixtures.ROOT.resolve("static/games/potion-toss"))
                .scan()
                .forEach((path, file) -> Disk.write(game.resolve(path), file.read()));
        byte[] scene = Disk.read(game.resolve("scenes/title.scene"));
        Disk.write(game.resolve("scenes/title.scene"), "{");
        ServerParameters server = ServerParameters.builder(Shell.JAVA)
                .args(
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "dev.moonbrew.cli.Main",
                        "mcp",
                        game.toString())
                .build();
        Duration patience = Duration.ofMinutes(3);
        try (McpSyncClient client = McpClient.sync(new StdioClientTransport(server, McpJsonDefaults.getMapper()))
                .initializationTimeout(patience)
                .requestTimeout(patience)
                .build()) {
            client.initialize();
            assertContains("scenes/title.scene:1", reply(client, "step", "{}").get("error"));
            Disk.write(game.resolve("scenes/title.scene"), scene);
            assertEquals(Json.of("title"), reply(client, "observe", "{}").get("scene"));

            List<String> tools = new ArrayList<>(reply(client, "describe", "{}").require("commands").items().stream()
                    .map(Json::asString)
                    .toList());
            tools.addAll(List.of("check", "test", "api"));
            assertEquals(
                    tools,
                    client.listTools().tools().stream()
                            .map(McpSchema.Tool::name)
                            .toList());

            Json script = JsonReader.read("", Disk.read(game.resolve("scenarios/win.scenario.json")))
                    .require("script");
            boolean cleared = false;
            for (int i = 0; !cleared; i++) {
                Json step = script.items().get(i);
                step.put("max_frames", step.members().remove("frames"))
                        .put("until", Fixtures.json("[{'event':'level_won'}]"));
                step.members().putIfAbsent("keys", Json.array());
                cleared = Json.of("condition")
                        .equals(reply(client, "run_until", step.toString())
                                .require("run_until")
                                .get("reason"));
            }
            McpSchema.CallToolResult won = call(client, "step", "{'frames':30,'image':{'width':320,'height':180}}");

            Json reply = structured(won);
            assertEquals(Json.of("level1"), reply.get("scene"));
            assertFalse(reply.require("image").has("data"));
            BufferedImage picture = Pictures.read(
                    "picture",
                    Base64.getDecoder()
                            .decode(((McpSchema.ImageContent) won.content().get(1)).data()));
            assertEquals(320, picture.getWidth());
            assertNotEquals(picture.getRGB(10, 10), picture.getRGB(160, 175));
            assertContains(
                    "function Input.GetKey(",
                    ((McpSchema.TextResourceContents) client.readResource(
                                            client.listResources().resources().get(0))
                                    .contents()
                                    .get(0))
                            .text());
        }
    }

    @Test
    void everyLineIsAnsweredInOrderAndTheLogStaysOffStandardOutput(Games games) {
        Cli cli = new Cli(games);
        cli.run("new", folder).expect(0);
        Disk.write(folder.resolve("component_types/Odd.lua"), "Odd = {} print('hello') function Odd:OnUpdte() end");
        StringBuilder input = new StringBuilder(HANDSHAKE + "not JSON\n");
        List<String> calls = List.of(
                "step {'frames':5}",
                "step {'frames':0}",
                "check {}",
                "test {'filter':'catch'}",
                "test {'filter':'ctach'}",
                "api {'name':'Input.GetKey'}",
                "api {'name':'hud.txet'}",
                "observe {'cmd':'quit'}",
                "observe {}",
                "quit {}",
                "reset {}");
        for (String call : calls) {
            Json params =
                    Json.object().put("name", call.split(" ")[0]).put("arguments", Fixtures.json(call.split(" ")[1]));
            input.append(Json.object()
                            .put("jsonrpc", "2.0")
                            .put("id", call)
                            .put("method", "tools/call")
                            .put("params", params))
                    .append('\n');
        }

        Cli.Result result = cli.pipe(input.toString(), "mcp", folder, "--seed", "18446744073709551615")
                .expect(0);

        List<Json> lines = result.out()
                .lines()
                .map(line -> JsonReader.readStrict("", line))
                .toList();
        assertEquals(Json.of(-32700), lines.get(1).require("error").get("code"));
        assertLinesMatch(
                List.of(
                        "false .*\"frame\":5,.*\"seed\":18446744073709551615.*",
                        "true .*frames.*",
                        "false .*Odd.lua.*\"warning\".*OnUpdate.*",
                        "false .*\"catch\",\"verdict\":\"pass\".*",
                        "true .*did you mean 'catch'.*",
                        "false .*\"GetKey\".*\"params\".*",
                        "true .*did you mean 'hud.text'.*",
                        "true .*takes no.*",
                        "false .*\"frame\":5,.*",
                        "false .*",
                        "false .*\"frame\":0,.*18446744073709551615.*"),
                lines.stream()
                        .skip(2)
                        .map(line -> line.require("result"))
                        .map(answer -> answer.get("isError") + " " + answer.get("structuredContent"))
                        .toList());
        assertContains("hello", result.err());
    }

    @Test
    void theGuidesCallCatchesAStar(Games games) {
        Cli cli = new Cli(games);
        cli.run("new", folder.resolve("my-game")).expect(0);
        Map<String, GameFolder.Entry> guide = Shell.filesIn("docs/mcp.md").scan();
        Json server = JsonReader.read("", guide.get("mcp.json").read())
                .require("mcpServers")
                .require("my-game");
        Object[] command = server.require("args").items().stream()
                .skip(1)
                .map(Json::asString)
                .map(word -> word.equals("my-game") ? folder.resolve(word) : word)
                .toArray();
        Json params = Json.object()
                .put("name", "run_until")
                .put(
                        "arguments",
                        JsonReader.read("", guide.get("run_until.json").read()));
        Json request = Json.object()
                .put("jsonrpc", "2.0")
                .put("id", 1)
                .put("method", "tools/call")
                .put("params", params);

        Json result = JsonReader.read(
                        "",
                        cli.pipe(HANDSHAKE + request, command)
                                .expect(0)
                                .out()
                                .lines()
                                .toList()
                                .get(1))
                .require("result");

        assertEquals(
                Json.of("condition"),
                result.require("structuredContent").require("run_until").get("reason"));
        ToolPictures.keep(
                "mcp",
                () -> Base64.getDecoder()
                        .decode(result.require("content")
                                .items()
                                .get(1)
                                .require("data")
                                .asString()));
    }
}
