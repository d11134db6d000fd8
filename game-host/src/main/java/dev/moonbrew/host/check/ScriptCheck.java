package dev.moonbrew.host.check;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.Text;
import dev.moonbrew.engine.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Checks the names in a game's scripts, by their syntax trees. */
final class ScriptCheck {
    private ScriptCheck() {}

    /** {@code scriptApi} is that of the protocol's {@code describe}. */
    static void run(Game game, Names names, Findings findings, Json scriptApi, List<String> paths) {
        ScriptNames own = new ScriptNames();
        List<Syntax> nodes = new ArrayList<>();
        for (String path : paths) {
            String source = Text.decode(Objects.requireNonNull(game.files.bytes(path)));
            // Stubs for an editor never run.
            if (source.startsWith("---@meta")) continue;
            LuaParser.Script script = LuaParser.parse(path, source);
            own.add(script);
            nodes.addAll(script.nodes());
        }
        ValueTypes types = new ValueTypes(game, new EngineNames(scriptApi), own);
        nodes.forEach(new NamedThings(types, names, findings, paths)::check);
        // With broken settings the engine does not know the game's style, and so which modules it has.
        if (Stream.of("game.config", "rendering.config", "actions.json", "veduta.json")
                .noneMatch(findings::hasErrorIn)) nodes.forEach(new UnknownNames(types, findings)::check);
    }
}
