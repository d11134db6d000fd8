package dev.moonbrew.engine.log;

import dev.moonbrew.engine.json.Json;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** Adds up where the ticks spend their time, while an inspector watches. The simulation never reads it. */
public final class Profile {
    private final DoubleSupplier millis;
    private final Map<String, Double> phases = new LinkedHashMap<>();
    private final Map<String, Double> scripts = new LinkedHashMap<>();
    private int ticks;
    private @Nullable String script;
    private double scriptStart;

    public Profile(DoubleSupplier millis) {
        this.millis = millis;
    }

    public void tick() {
        ticks++;
    }

    /** Runs a task and charges it to the phase of that constant name. */
    public void time(String phase, Runnable task) {
        double start = millis.getAsDouble();
        task.run();
        enter(null);
        phases.merge(phase.toLowerCase(Locale.ROOT).replace('_', ' '), millis.getAsDouble() - start, Double::sum);
    }

    /**
     * Charges the time from now until the next call, or the end of the phase, to a component type, kind or system. A
     * run of one name reads the clock once.
     */
    public void enter(@Nullable String name) {
        if (Objects.equals(name, script)) return;
        double now = millis.getAsDouble();
        if (script != null) scripts.merge(script, now - scriptStart, Double::sum);
        script = name;
        scriptStart = now;
    }

    /** The ticks seen, and the total milliseconds of each phase and script. */
    public Json toJson() {
        Json byPhase = Json.object();
        Json byScript = Json.object();
        phases.forEach((name, total) -> byPhase.put(name, total.doubleValue()));
        scripts.forEach((name, total) -> byScript.put(name, total.doubleValue()));
        return Json.object().put("ticks", ticks).put("phases", byPhase).put("scripts", byScript);
    }
}
