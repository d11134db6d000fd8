package dev.moonbrew.cli;

import dev.moonbrew.engine.json.Json;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpServerSession;
import io.modelcontextprotocol.spec.McpServerTransport;
import io.modelcontextprotocol.spec.McpServerTransportProvider;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/**
 * MCP's stdio transport, on the calling thread. The SDK's own falls silent after one damaged line, and drops the replies
 * that are due when its input ends.
 */
final class McpLines implements McpServerTransportProvider, McpServerTransport {
    private final McpJsonMapper mapper;
    private final Terminal terminal;
    private @Nullable McpServerSession session;

    McpLines(McpJsonMapper mapper, Terminal terminal) {
        this.mapper = mapper;
        this.terminal = terminal;
    }

    /** Answers each message in turn, until the input ends. */
    void serve() {
        RequestLines lines = new RequestLines(terminal.in());
        for (String line; (line = lines.next()) != null; ) {
            if (line.isBlank()) continue;
            McpSchema.JSONRPCMessage message;
            try {
                message = McpSchema.deserializeJsonRpcMessage(mapper, line);
            } catch (IOException | RuntimeException e) {
                Json error = Json.object()
                        .put("code", McpSchema.ErrorCodes.PARSE_ERROR)
                        .put("message", "the line is not a JSON-RPC message");
                terminal.out()
                        .println(Json.object()
                                .put("jsonrpc", "2.0")
                                .put("id", Json.NULL)
                                .put("error", error));
                continue;
            }
            // Not awaited: the SDK holds a request that comes before the handshake's end until that has come.
            Objects.requireNonNull(session)
                    .handle(message)
                    .subscribe(null, error -> terminal.err().println("moonbrew: " + error));
        }
    }

    @Override
    public void setSessionFactory(McpServerSession.Factory factory) {
        session = factory.create(this);
    }

    @Override
    public Mono<Void> sendMessage(McpSchema.JSONRPCMessage message) {
        return Mono.fromCallable(() -> mapper.writeValueAsString(message))
                .doOnNext(terminal.out()::println)
                .then();
    }

    @Override
    public Mono<Void> notifyClients(String method, Object params) {
        return Objects.requireNonNull(session).sendNotification(method, params);
    }

    @Override
    public <T> T unmarshalFrom(Object data, TypeRef<T> type) {
        return mapper.convertValue(data, type);
    }

    @Override
    public List<String> protocolVersions() {
        return McpServerTransport.super.protocolVersions();
    }

    @Override
    public Mono<Void> closeGracefully() {
        return Mono.empty();
    }

    @Override
    public void close() {
        terminal.out().flush();
    }
}
