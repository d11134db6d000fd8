package dev.moonbrew.engine.sprite;

import static dev.moonbrew.engine.Bench.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.engine.Bench;
import dev.moonbrew.engine.Spy;
import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.ImageAsset;
import dev.moonbrew.engine.asset.Region;
import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.component.Message;
import dev.moonbrew.engine.draw.Stage;
import dev.moonbrew.engine.json.Json;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpriteAnimationTest {
    private static final String FILE = """
            {'version':1,'image':'bat.png','columns':3,'rows':1,'tile_width_px':4,'tile_height_px':4,'clips':[
             {'name':'fly','loop':true,'frames':[{'row':1,'column':1,'ticks':2},{'row':1,'column':3,'ticks':1,'event':'flap'}]},
             {'name':'die','loop':false,'sheet':{'image':'x/fall.png','columns':1,'rows':2},'frames':[{'row':2,'column':1,'ticks':2}]}]}""";
    private static final String ACTOR =
            "{'name':'a','components':{'k':{'type':'Spy'},'t':{'type':'Transform'},'sprite':{'type':'SpriteRenderer','sprite':'own'},'anim':{'type':'SpriteAnimation','animation_resource':'bat.animation.json','clip':'fly'}}}";

    private final Bench bench = new Bench()
            .image("images/bat.png", 12, 4)
            .image("images/x/fall.png", 4, 8)
            .image("images/own.png", 1, 1)
            .file("animations/bat.animation.json", FILE);

    private SpriteAnimation animator() {
        return bench.get("a", SpriteAnimation.class);
    }

    private String state() {
        Json fields = animator().properties();
        return fields.require("current_clip").asString() + " " + fields.get("frame") + "+" + fields.get("elapsed_ticks")
                + String.join(
                        "",
                        List.of("playing", "paused", "completed").stream()
                                .map(flag -> fields.require(flag).asBoolean() ? " " + flag : "")
                                .toList());
    }

    private String events() {
        List<Message> messages = bench.get("a", Spy.class).messages;
        String text = String.join(
                ", ",
                messages.stream()
                        .map(message -> message.arguments.get(0))
                        .map(e -> (e.require("type").asString() + " "
                                        + e.require("clip").asString() + e.get("frame") + " "
                                        + e.require("marker").asString())
                                .trim())
                        .toList());
        messages.clear();
        return text;
    }

    private Region shown() {
        return Assets.of(bench.game).region(Stage.of(bench.game).frame().quads.regions[0]);
    }

    @Test
    void theFirstFrameShowsAtOnceAndEachFrameHasItsTicks() {
        bench.scene(ACTOR);
        ImageAsset bat = Assets.of(bench.game).image("bat");
        assertSame(bat.cell(1, 3, 1, 1), shown());
        bench.tick(1);
        assertEquals(
                "anim",
                bench.get("a", Spy.class)
                        .messages
                        .get(0)
                        .arguments
                        .get(0)
                        .require("component_key")
                        .asString());
        assertEquals(List.of("fly 1+1 playing", "frame fly1"), List.of(state(), events()));
        bench.tick(1);
        assertEquals(List.of("fly 2+0 playing", "frame fly2 flap"), List.of(state(), events()));
        assertSame(bat.cell(1, 3, 1, 3), shown());
        bench.tick(1);
        assertEquals(List.of("fly 1+0 playing", "frame fly1"), List.of(state(), events()));
        assertEquals(
                "own",
                Components.byKey(bench.actor("a"), "sprite")
                        .properties()
                        .require("sprite")
                        .asString());
    }

    @Test
    void aClipThatDoesNotLoopHoldsItsLastFrameUntilRestartedOrStopped() {
        bench.scene(ACTOR);
        assertTrue(animator().play("die"));
        bench.tick(5);
        assertEquals(List.of("die 1+2 completed", "frame die1, completed die1"), List.of(state(), events()));
        assertFalse(animator().play("die"));
        animator().restart("die");
        assertEquals("die 1+0 playing", state());
        assertRefused("did you mean 'die'?", () -> animator().play("dye"));

        animator().stop();
        bench.tick(1);
        assertEquals(List.of(" 0+0", ""), List.of(state(), events()));
        assertSame(Assets.of(bench.game).image("own").whole(), shown());
    }

    @Test
    void pausingAndDisablingHoldTimeAndEvents() {
        bench.scene(ACTOR);
        animator().setPaused(true);
        bench.tick(3);
        assertEquals(List.of("fly 1+0 paused", ""), List.of(state(), events()));
        animator().setPaused(false);
        animator().setEnabled(false);
        bench.tick(3);
        assertEquals(List.of("fly 1+0", ""), List.of(state(), events()));
        animator().setEnabled(true);
        bench.tick(1);
        assertEquals("frame fly1", events());
    }

    @Test
    void aHandlerThatRestartsCancelsTheRestOfTheOldEvents() {
        bench.hooks.put("a.j OnAnimationEvent", spy -> animator().play("die"));
        bench.scene(ACTOR.replace("'k':", "'j':{'type':'Spy'},'k':")).tick(1);
        assertEquals(List.of(), ((Spy) Components.byKey(bench.actor("a"), "k")).messages);
        assertEquals(List.of("die 1+0 playing", "frame fly1"), List.of(state(), events()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            'clip':'fly' | 'clip':'walk' | no clip 'walk'
            'sprite':{ | 'other':{ | needs a SpriteRenderer keyed 'sprite'
            'anim':{ | 'b':{'type':'SpriteAnimation','animation_resource':'bat.animation.json'},'anim':{ | two SpriteAnimations
            bat.animation | cat.animation | animations/cat.animation.json is missing
            'columns':3 | 'columns':4 | measures 12x4, but its grid of tiles needs 16x4
            x/fall | fall | images/fall.png is missing
            'ticks':1, | 'ticks':0, | from 1 to 36000
            'column':3 | 'column':4 | from 1 to 3
            'name':'die' | 'name':'fly' | earlier clip
            'event':'flap' | 'event':'' | 1 to 128 bytes
            'loop':true, | 'speed':2, | speed is unknown
            'loop':true, | ~~ | needs "loop"
            """)
    void everythingIsCheckedAtLoad(String good, String bad, String message) {
        assertRefused(
                message,
                () -> bench.file("animations/bat.animation.json", FILE.replace(good, bad))
                        .scene(ACTOR.replace(good, bad)));
    }
}
