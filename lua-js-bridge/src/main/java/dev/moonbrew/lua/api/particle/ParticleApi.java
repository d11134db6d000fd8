package dev.moonbrew.lua.api.particle;

import static dev.moonbrew.lua.bind.Type.BOOLEAN;
import static dev.moonbrew.lua.bind.Type.STRING;

import dev.moonbrew.engine.particle.ParticleSystem;
import dev.moonbrew.engine.sprite.SpriteAnimation;
import dev.moonbrew.lua.bind.UserClass;
import dev.moonbrew.lua.script.LuaGame;

/** The methods of {@code ParticleSystem} and {@code SpriteAnimation}. */
public final class ParticleApi {
    private ParticleApi() {}

    public static void declare(LuaGame host) {
        UserClass<ParticleSystem> emitter =
                host.components.declare(ParticleSystem.NAME, "An emitter of particles. Its rates are for each tick.");
        emitter.method("Play")
                .doc("Switches automatic bursts on, as they are at first.")
                .body((self, call) -> self.setPlaying(true));
        emitter.method("Stop")
                .doc("Switches automatic bursts off. Live particles go on.")
                .body((self, call) -> self.setPlaying(false));
        emitter.method("Burst").doc("Emits one burst now.").body((self, call) -> self.burst());

        UserClass<SpriteAnimation> animator =
                host.components.declare(SpriteAnimation.NAME, "Plays clips on a SpriteRenderer.");
        animator.method("Play")
                .doc("Selects a clip and shows its first frame.")
                .param("clip", STRING)
                .returns(BOOLEAN, "False, with no change, if it was already selected.")
                .body((self, call) -> call.result(self.play(call.string(1))));
        animator.method("Restart")
                .doc("Plays a clip from its first frame.")
                .param("clip", STRING)
                .body((self, call) -> self.restart(call.string(1)));
        animator.method("Pause").doc("Holds the frame and its events.").body((self, call) -> self.setPaused(true));
        animator.method("Resume").doc("Goes on after Pause.").body((self, call) -> self.setPaused(false));
        animator.method("Stop")
                .doc("Clears the clip; the renderer's own sprite returns.")
                .body((self, call) -> self.stop());
    }
}
