package dev.moonbrew.engine.files;

import static dev.moonbrew.engine.Bench.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.moonbrew.engine.log.Log;
import dev.moonbrew.engine.log.LogRecord;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FileLookupTest {
    private final List<LogRecord> log = new ArrayList<>();

    private FileLookup lookup(String... paths) {
        GameFiles files = new GameFiles();
        for (String path : paths) {
            files.put(path, "");
        }
        return new FileLookup(files, new Log().listen(log::add));
    }

    @Test
    void triesExtensionsInOrderAndTheDirectPathFirst() {
        FileLookup lookup = lookup(
                "images/a.gif",
                "images/a.jpg",
                "images/z/a.png",
                "audio/s.mp3",
                "audio/s.ogg",
                "fonts/my font.ttf",
                "images/hit.2.png");
        assertEquals("images/a.jpg", lookup.find(FileKind.IMAGE, "a"));
        assertEquals("images/a.gif", lookup.find(FileKind.IMAGE, "a.gif"));
        assertEquals("images/z/a.png", lookup.find(FileKind.IMAGE, "z/a"));
        assertEquals("audio/s.ogg", lookup.find(FileKind.AUDIO, "s"));
        assertEquals("fonts/my font.ttf", lookup.find(FileKind.FONT, "my font"));
        assertEquals("images/hit.2.png", lookup.find(FileKind.IMAGE, "hit.2"));
        assertNull(lookup.find(FileKind.IMAGE, "a.bmp"));
        assertEquals(List.of(), log);
    }

    @Test
    void searchPrefersTheScenesFolderThenTheRootThenByteOrder() {
        FileLookup lookup =
                lookup("images/b/x.png", "images/B/x.png", "images/cave/deep/y.png", "images/y.png", "images/a/y.png");
        assertEquals("images/B/x.png", lookup.find(FileKind.IMAGE, "x"));
        assertEquals("images/y.png", lookup.find(FileKind.IMAGE, "images/y.png"));
        lookup.setSceneFolder("cave/");
        assertEquals("images/cave/deep/y.png", lookup.find(FileKind.IMAGE, "other/y"));
    }

    @Test
    void theWrongLetterCaseResolvesWithOneWarning() {
        FileLookup lookup = lookup("images/Hero.PNG", "fonts/F.TTF");
        assertEquals("images/Hero.PNG", lookup.find(FileKind.IMAGE, "hero"));
        lookup.find(FileKind.IMAGE, "hero");
        assertEquals(1, log.size());
        assertEquals("fonts/F.TTF", lookup.find(FileKind.FONT, "F"));
    }

    @Test
    void clutterIsNotAComponentType() {
        FileLookup lookup = lookup(
                "component_types/a/A.lua",
                "component_types/Z.lua",
                "component_types/.DS_Store",
                "component_types/._Z.lua",
                "component_types/Z.lua:Zone.Identifier",
                "component_types/Z.lua.meta");
        assertEquals(
                List.of("component_types/Z.lua", "component_types/a/A.lua"), lookup.ranked(FileKind.COMPONENT_TYPE));
    }

    @Test
    void aMissSuggestsTheNearestName() {
        assertRefused(
                "did you mean 'Goblin'?",
                () -> lookup("actor_templates/Goblin.template").require(FileKind.TEMPLATE, "Gobiln"));
    }

    @Test
    void exactResourcesAreNotSearchedForAndCannotClimb() {
        FileLookup lookup = lookup("maps/sub/m.tilemap.json");
        assertEquals("maps/sub/m.tilemap.json", ExactResource.require(lookup, "maps/", "sub/m.tilemap.json", ""));
        assertRefused("missing", () -> ExactResource.require(lookup, "maps/", "m.tilemap.json", ""));
        assertRefused("'..'", () -> ExactResource.path("maps/", "sub/../m"));
        assertRefused("within maps/", () -> ExactResource.path("maps/", "/m"));
    }
}
