package dev.moonbrew.lua.api.particle;

import dev.moonbrew.engine.particle.ParticleSystem;
import dev.moonbrew.lua.bind.UserClass;
import dev.moonbrew.lua.script.LuaGame;

/** The methods of {@code ParticleSystem} . */
public final class ParticleApi {
    private ParticleApi() {}

    public static void declare(LuaGame host) {
        UserClass<ParticleSystem> emitter =
                host.components.declare(ParticleSystem.NAME, "An emitter of particles. Its rates are for each tick.");
        emitter.method("Play")
                .doc("Switches automatic bursts on, as they are at first.")
                .writes()
                .body((self, call) -> self.setPlaying(true));
        emitter.method("Stop")
                .doc("Switches automatic bursts off. Live particles go on.")
                .writes()
                .body((self, call) -> self.setPlaying(false));
        emitter.method("Burst").doc("Emits one burst now.").writes().body((self, call) -> self.burst());
    }
}
