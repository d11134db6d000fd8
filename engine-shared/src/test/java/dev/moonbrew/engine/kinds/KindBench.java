package dev.moonbrew.engine.kinds;

import dev.moonbrew.engine.Bench;
import dev.moonbrew.engine.format.veduta.EntitySpec;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.log.Log;
import dev.moonbrew.engine.session.GameFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A game with kinds on the JVM. Every kind is defined, and notes its touches in the bench's calls. */
final class KindBench implements KindScripts {
    static final String CAMERA = "'camera':{'position':[0,0,10],'look_at':[0,0,0]}";

    final Bench bench = new Bench();
    final List<String> trace = new ArrayList<>();
    Runnable onInit = () -> {};
    Consumer<KindEntity> onUpdate = kindEntity -> {};
    Kinds kinds;

    KindBench() {
        bench.files.remove("game.config");
        manifest("").file("assets/scenes/main.vscene", "{" + CAMERA + "}");
    }

    KindBench manifest(String moreMembers) {
        return file("veduta.json", "{'name':'bench','script':'main.lua'" + moreMembers + "}");
    }

    KindBench file(String path, String json) {
        bench.file(path, json);
        return this;
    }

    /** Reads the manifest, and no more. */
    Kinds open() {
        bench.game =
                GameFactory.withAllFeatures().newGame(bench.files, 0, bench.platform, new Log().listen(bench.log::add));
        kinds = Kinds.of(bench.game);
        kinds.setScripts(this);
        return kinds;
    }

    KindBench start(boolean traced) {
        open().trace.setSink(traced ? line -> trace.add(line.replace('"', '\'')) : null);
        bench.game.start(() -> {});
        return this;
    }

    KindEntity spawn(String kind, float[] position, float[] hitbox, String... tags) {
        EntitySpec spec = new EntitySpec();
        spec.kind = kind;
        spec.position = position;
        spec.hitbox = hitbox;
        spec.tags = List.of(tags);
        return kinds.spawner.spawn(spec, null);
    }

    /** The events of the last trace line. */
    String events() {
        String line = trace.get(trace.size() - 1);
        return line.substring(line.indexOf("'events':") + 9, line.lastIndexOf(",'tick'"));
    }

    static float[] floats(double... values) {
        float[] floats = new float[values.length];
        for (int i = 0; i < values.length; i++) {
            floats[i] = (float) values[i];
        }
        return floats;
    }

    @Override
    public void runMain() {}

    @Override
    public void beginTick(int tick) {}

    @Override
    public boolean defines(Kind kind) {
        return true;
    }

    @Override
    public boolean handles(Kind kind, Hook hook) {
        return true;
    }

    @Override
    public void call(Hook hook, KindEntity kindEntity, KindEntity other) {
        if (hook == Hook.ON_TOUCH) {
            bench.calls.add(kindEntity.id + ">" + other.id);
        } else if (hook == Hook.UPDATE) {
            onUpdate.accept(kindEntity);
        }
    }

    @Override
    public void call(GameHook hook) {
        if (hook == GameHook.INIT) {
            onInit.run();
        }
    }

    @Override
    public Object newState() {
        return Json.object();
    }

    @Override
    public Json describe(Object state) {
        return (Json) state;
    }
}
