package dev.moonbrew.engine.files;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.engine.log.Log;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FieldsTest {
    private final List<String> warnings = new ArrayList<>();
    private final Log log = new Log().listen(record -> warnings.add(record.toString()));
    private final Problems problems = new Problems(log);

    private Fields pocket2d(String text) {
        return Fields.ofPocket2d(JsonReader.read("f", text.replace('\'', '"')), log, "scene");
    }

    private Fields veduta(String text) {
        return problems.open(JsonReader.read("f", text.replace('\'', '"')), "scene");
    }

    private static String fault(Runnable reading) {
        return assertThrows(ProjectError.class, reading::run).getMessage();
    }

    @Test
    void aPocket2dFileStopsAtItsFirstFault() {
        Fields file = pocket2d("{'a':{'n':true}}");
        assertEquals(
                "f:1:11: a.n must be an integer, not true",
                fault(() -> file.object("a").integer("n", 0, 0, 9)));
        assertEquals("f:1:6: a is odd", fault(() -> file.check(false, "a", "is odd")));
        assertEquals("f:1:1: the value needs \"b\"", fault(() -> file.require("b")));
        assertEquals("f:1:1: the value must be an object, not an array", fault(() -> pocket2d("[]")));
    }

    @Test
    void aVedutaFileGoesOnWithFallbacksAndTellsAllAtTheEnd() {
        Fields file = veduta("{'a':{'n':true}}");
        assertEquals(7, file.object("a").integer("n", 7, 0, 9));
        file.require("b");
        assertEquals("f:1:1: needs \"b\"\nf:1:11: a.n: must be an integer, not true", fault(problems::finish));
    }

    @Test
    void nullIsAbsentOnlyForVeduta() {
        assertTrue(veduta("{'a':null}").flag("a", true));
        assertEquals(
                "f:1:6: a must be true or false, not null",
                fault(() -> pocket2d("{'a':null}").flag("a", true)));
    }

    @Test
    void aNeededValueEndsTheReadingInBothDialects() {
        assertEquals(
                "f:1:6: n must be from 1 to 2, not 3",
                fault(() -> pocket2d("{'n':3}").needInteger("n", 1, 2)));
        assertEquals(
                "f:1:6: n: must be from 1 to 2, not 3",
                fault(() -> veduta("{'n':3}").needInteger("n", 1, 2)));
        assertEquals("f:1:1: needs \"n\"", fault(() -> veduta("{}").need("n")));
    }

    @Test
    void anUnknownKeyIsAFaultOrAWarningAsTheReaderAsks() {
        assertEquals(
                "f:1:6: x is unknown; use a, b", fault(() -> pocket2d("{'x':1}").only("a", "b")));
        pocket2d("{'x':1,'a':2}").expect("a");
        veduta("{'colr':1}").has("color");
        problems.finish();
        assertEquals(
                List.of(
                        "warning scene: f:1:6: unknown key \"x\" is ignored",
                        "warning config: f:1:9: colr: unknown key is ignored; did you mean 'color'?"),
                warnings);
    }

    @Test
    void aMessageThatOnlyBeginsLikeAPathIsLeftAsItIs() {
        veduta("{'map':1}").get("map", 0, value -> {
            throw value.errorHere("map 'cave' is missing");
        });
        assertEquals("f:1:8: map 'cave' is missing", fault(problems::finish));
    }
}
