package dev.moonbrew.lua.script;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.save.ScriptFiles;
import dev.moonbrew.lua.vm.LuaHost;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** What Lua's standard library sees of a game: its log, its own files, and clocks that follow the ticks. */
final class GameHost implements LuaHost {
    /** The start of 2025. The seed is added, so that {@code math.randomseed(os.time())} still varies the play. */
    private static final double EPOCH = 1_735_689_600;

    private static final int SEED_SPREAD_SECONDS = 30_000_000;

    /** Each reading moves the clock this far, so that a loop which waits on it ends. */
    private static final double SECONDS_PER_READING = 1e-6;

    private final Game game;
    private final ScriptFiles files;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private double readings;

    /** Counted apart, since how often a script draws depends on the display. */
    private double readingsWhileDrawing;

    private boolean exited;

    GameHost(Game game) {
        this.game = game;
        files = new ScriptFiles(game);
    }

    @Override
    public void write(byte[] bytes, boolean toStderr) {
        for (byte b : bytes) {
            if (b == '\n') {
                endLine();
            } else {
                line.write(b);
            }
        }
    }

    /** Logs what was written without a line break. */
    void flush() {
        if (line.size() > 0) {
            endLine();
        }
    }

    @Override
    public double clock() {
        double count = game.world.readOnly() ? readings + readingsWhileDrawing++ : readings++;
        return (double) game.frame() / game.settings.tickRate + count * SECONDS_PER_READING;
    }

    @Override
    public double time() {
        return EPOCH + (double) ((game.seed & Long.MAX_VALUE) % SEED_SPREAD_SECONDS) + Math.floor(clock());
    }

    @Override
    public byte @Nullable [] readFile(String path) {
        return files.read(path);
    }

    @Override
    public @Nullable String writeFile(String path, byte @Nullable [] bytes) {
        try {
            files.write(path, bytes);
            return null;
        } catch (GameError refusal) {
            return refusal.getMessage();
        }
    }

    @Override
    public boolean exit(int status) {
        exited = true;
        return true;
    }

    boolean exited() {
        return exited;
    }

    private void endLine() {
        game.log.info("print", new String(line.toByteArray(), StandardCharsets.UTF_8));
        line.reset();
    }
}
