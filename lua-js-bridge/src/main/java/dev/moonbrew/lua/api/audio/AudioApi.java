package dev.moonbrew.lua.api.audio;

import static dev.moonbrew.lua.bind.Type.BOOLEAN;
import static dev.moonbrew.lua.bind.Type.INTEGER;
import static dev.moonbrew.lua.bind.Type.NUMBER;
import static dev.moonbrew.lua.bind.Type.STRING;
import static dev.moonbrew.lua.bind.Type.TABLE;
import static dev.moonbrew.lua.bind.Type.TRUTHY;

import dev.moonbrew.engine.audio.Mixer;
import dev.moonbrew.lua.bind.Module;
import dev.moonbrew.lua.bind.Options;
import dev.moonbrew.lua.script.LuaGame;

/** {@code Audio} and {@code Music}. */
public final class AudioApi {
    private AudioApi() {}

    public static void declare(LuaGame host) {
        Mixer mixer = Mixer.of(host.game());
        declareChannels(host.api().module("Audio", "Sound effects, on channels 0 to 63."), mixer);
        declareMusic(host.api().module("Music", "One stream of music, apart from the channels."), mixer);
    }

    private static void declareChannels(Module module, Mixer mixer) {
        module.function("Play")
                .doc("Replaces what a channel plays.")
                .param("channel", INTEGER, "-1 takes the first idle one.")
                .param("clip", STRING, "A file in audio/.")
                .param("loop", TRUTHY)
                .optional("options", TABLE, "volume (0..128), pitch (1 is natural), pan (-1 left to 1 right).")
                .returns(INTEGER, "The channel used, or -1 if nothing plays.")
                .writes()
                .body(call -> {
                    Options options = new Options(call, 4);
                    call.resultInteger(mixer.play(
                            call.integer(1),
                            call.string(2),
                            call.truthy(3),
                            options.number("volume", Mixer.FULL_VOLUME),
                            options.number("pitch", 1),
                            options.number("pan", 0)));
                });
        module.function("Halt")
                .doc("Stops a channel.")
                .param("channel", INTEGER, "-1 for all.")
                .writes()
                .body(call -> mixer.halt(call.integer(1)));
        module.function("SetVolume")
                .doc("Sets a channel's volume, which outlasts its sounds.")
                .param("channel", INTEGER, "-1 for all.")
                .param("volume", NUMBER, "0..128.")
                .body(call -> mixer.setVolume(call.integer(1), call.number(2)));
        module.function("IsPlaying")
                .doc("Whether a channel's clip has ticks left to play, whether or not it can be heard.")
                .param("channel", INTEGER, "-1 for any.")
                .returns(BOOLEAN)
                .body(call -> call.result(mixer.isPlaying(call.integer(1))));
        module.function("HasClip")
                .doc("Whether a clip of that name exists.")
                .param("clip", STRING)
                .returns(BOOLEAN)
                .body(call -> call.result(mixer.hasClip(call.string(1))));
        module.function("Preload")
                .doc("Fetches and decodes a clip ahead of its first use.")
                .param("clip", STRING)
                .optional("as_music", TRUTHY, "Makes no difference.")
                .body(call -> mixer.preload(call.string(1)));
        module.function("IsPlaybackEnabled")
                .doc("Always true, so that a game runs the same with sound and without.")
                .returns(BOOLEAN)
                .body(call -> call.result(true));
    }

    private static void declareMusic(Module module, Mixer mixer) {
        module.function("Play")
                .doc("Starts a clip, unless it is already playing the same way.")
                .param("clip", STRING)
                .param("loop", TRUTHY)
                .writes()
                .body(call -> mixer.playMusic(call.string(1), call.truthy(2)));
        module.function("Halt").doc("Stops the music.").writes().body(call -> mixer.haltMusic());
        module.function("SetVolume")
                .doc("Sets the volume, and ends any fade.")
                .param("volume", NUMBER, "0..128.")
                .body(call -> mixer.fadeMusicTo(call.number(1), 0));
        module.function("FadeTo")
                .doc("Moves the volume evenly to another.")
                .param("volume", NUMBER, "0..128.")
                .param("seconds", NUMBER)
                .body(call -> mixer.fadeMusicTo(call.number(1), call.number(2)));
        module.function("IsPlaying")
                .doc("Whether the music has ticks left to play.")
                .returns(BOOLEAN)
                .body(call -> call.result(mixer.isMusicPlaying()));
    }
}
