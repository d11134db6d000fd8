package dev.moonbrew.lua.api.audio;

import static dev.moonbrew.lua.bind.Type.BOOLEAN;
import static dev.moonbrew.lua.bind.Type.INTEGER;
import static dev.moonbrew.lua.bind.Type.NUMBER;
import static dev.moonbrew.lua.bind.Type.STRING;
import static dev.moonbrew.lua.bind.Type.TABLE;
import static dev.moonbrew.lua.bind.Type.TRUTHY;

import dev.moonbrew.engine.audio.Mixer;
import dev.moonbrew.engine.audio.Routing;
import dev.moonbrew.engine.log.Log;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.lua.bind.Module;
import dev.moonbrew.lua.bind.Options;
import dev.moonbrew.lua.bind.Type;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.vm.LuaType;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code Audio} and {@code Music}. */
public final class AudioApi {
    private static final List<String> PLAY_OPTIONS =
            List.of("volume", "pitch", "pan", "bus", "at", "range", "loop", "channel");

    private AudioApi() {}

    public static void declare(LuaGame host) {
        Mixer mixer = Mixer.of(host.game());
        Module audio = host.api().module("Audio", "Sound effects, on channels 0 to 63.");
        declarePlay(host, audio, mixer);
        declareChannels(audio, mixer);
        declareMusic(
                host.game().log, host.api().module("Music", "One stream of music, apart from the channels."), mixer);
    }

    private static void declarePlay(LuaGame host, Module module, Mixer mixer) {
        module.function("Play")
                .doc(
                        "Play(clip, options) plays on the first idle channel. Play(channel, clip, loop, options) replaces what that one plays.")
                .param(
                        "clip_or_channel",
                        Type.ANY.named("string|integer"),
                        "A file in audio/; or a channel, where -1 takes the first idle one.")
                .optional(
                        "options_or_clip",
                        Type.ANY.named("table|string"),
                        "volume (0..128), pitch (1 is natural), pan (-1 left to 1 right), bus, at (an actor or a point), range, loop, channel.")
                .optional("loop", TRUTHY, "")
                .optional("options", TABLE, "")
                .returns(INTEGER, "The channel used, or -1 if nothing plays.")
                .writes()
                .body(call -> {
                    boolean byClip = !call.has(2) || Values.isTable(call.value(2));
                    Options options = new Options(call, byClip ? 2 : 4);
                    if (byClip) options.only(host.game().log, "Audio.Play", PLAY_OPTIONS);
                    if (byClip && Values.type(call.value(1)) != LuaType.STRING)
                        throw Options.wrongType("the clip", "a string", call.value(call.value(1) == null ? 1 : 2));
                    int channel = byClip ? options.integer("channel", Mixer.ANY) : channel(call.value(1));
                    String clip = Options.asText("the clip", call.value(byClip ? 1 : 2));
                    call.resultInteger(mixer.play(
                            channel,
                            clip,
                            byClip ? options.flag("loop", false) : call.truthy(3),
                            options.number("volume", Mixer.FULL_VOLUME),
                            options.number("pitch", 1),
                            options.number("pan", 0),
                            route(host, options)));
                });
    }

    /** A number, or a string that spells one. */
    private static int channel(@Nullable LuaValue value) {
        try {
            return (int)
                    (Values.type(value).isNumber()
                            ? Values.toDouble(value)
                            : Double.parseDouble(Options.asText("the channel", value)));
        } catch (NumberFormatException unfit) {
            throw Options.wrongType("the channel", "a number", value);
        }
    }

    private static Routing.Route route(LuaGame host, Options options) {
        Entity actor = host.actors.entityOf(options.value("at"));
        double[] point = actor == null && options.has("at") ? options.pair(host.lua(), "at", 0, 0) : null;
        return new Routing.Route(
                options.text("bus", Routing.EFFECTS),
                actor != null ? Routing.following(host.game(), actor) : point != null ? () -> point : null,
                options.number("range", 0),
                actor);
    }

    private static void declareChannels(Module module, Mixer mixer) {
        module.function("SetBusVolume")
                .doc(
                        "Sets the volume of a bus, for the sounds that are playing too. All pass through master; the others are sfx, music and any that you name.")
                .param("bus", STRING)
                .param("volume", NUMBER, "0..1.")
                .writes()
                .body(call -> mixer.setBusVolume(call.string(1), call.number(2)));
        module.function("GetBusVolume")
                .doc("1 until it is set.")
                .param("bus", STRING)
                .returns(NUMBER)
                .body(call -> call.resultFloat(mixer.routing.volume(call.string(1))));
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

    private static void declareMusic(Log log, Module module, Mixer mixer) {
        module.function("Play")
                .doc("Starts a clip, unless it is already playing the same way.")
                .param("clip", STRING)
                .param("loop", TRUTHY)
                .optional(
                        "options",
                        Type.ANY.named("table"),
                        "fade (seconds of cross-fade), loop_start (the second that a loop goes back to).")
                .writes()
                .body(call -> {
                    // Options in place of the flag are true, so they loop.
                    LuaValue given = call.has(3) ? call.value(3) : call.value(2);
                    Options options = new Options(Values.isTable(given) ? given : null)
                            .only(log, "Music.Play", List.of("fade", "loop_start"));
                    mixer.playMusic(
                            call.string(1), call.truthy(2), options.number("fade", 0), options.number("loop_start", 0));
                });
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
