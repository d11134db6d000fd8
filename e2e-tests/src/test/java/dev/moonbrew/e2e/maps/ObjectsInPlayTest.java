package dev.moonbrew.e2e.maps;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.NoPage;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What becomes of a map's objects when scripts move them, switch them off or copy them. */
@NoPage
class ObjectsInPlayTest {
    /** A floor at y = 3, from x = 0 to 4, with a hero above it. */
    private static final String LIFT = """
<objectgroup><object id='1' name='lift' type='%s' x='0' y='12' width='16' height='2'><properties>
<property name='%s' type='bool' value='true'/></properties></object>
<object id='2' name='hero' type='Hero' x='8' y='8'><point/></object></objectgroup>""";

    /** Runs the statements as a sequence, once the hero has landed. */
    private static List<String> play(Games games, MemoryGame files, String statements) {
        GameDriver game = games.start(files.put(
                                "actor_templates/Hero.template",
                                Maps.quoted(
                                        "{'components': {'h': {'type': 'Hero'}, 'b': {'type': 'CharacterBody', 'gravity': 60}}}"))
                        .put("component_types/Hero.lua", """
Hero = {}
function Hero:OnStart()
  self.actor:Run(function(hero)
    local lift, body, at = Actor.Find("lift"), hero:GetComponent("CharacterBody"), hero:GetComponent("Transform")
    Time.Wait(0.3)
    %s
  end)
end""".formatted(statements)))
                .step(100);
        assertEquals(List.of(), game.errors());
        return game.log();
    }

    private static MemoryGame map(String objects) {
        return Maps.game("maps/cave.tmx", Maps.tmx(8, 8, objects));
    }

    @ParameterizedTest
    @CsvSource({"'', solid, down", "'', one_way, down", "Lift, one_way, down", "'', one_way, up", "Lift, solid, up"})
    void aMovedObjectTakesItsShapeAndItsRiderAlong(String className, String mark, String axis, Games games) {
        MemoryGame files = map(LIFT.formatted(className, mark))
                .put(
                        "game.config",
                        Maps.quoted("{'initial_scene': 'cave', 'pixels_per_unit': 4, 'y_axis': '" + axis + "'}"))
                .put("actor_templates/Lift.template", "{}");
        assertEquals(List.of("0.50 lift nil"), play(games, files, """
local up, place = at.y < 0 and 1 or -1, lift:GetComponent("Transform")
lift:DoTween(place, { y = place.y + 2 * up }, 0.3):Wait()
lift:DoTween(place, { x = place.x + 6 }, 0.3):Wait()
Time.Wait(0.1)
assert(math.abs(at.x - 8) < 0.01, at.x)
local left = Physics.Raycast(Vector2(2, 5 * up), Vector2(0, -up), 20)
print(("%.2f %s %s"):format(math.abs(at.y), body.floor_actor:GetName(), left))"""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Lift"})
    void anObjectBlocksOnlyWhileItAndItsMapAreOn(String className, Games games) {
        MemoryGame files = map(LIFT.formatted(className, "solid")).put("actor_templates/Lift.template", "{}");
        assertEquals(List.of("true", "false", "true", "false", "true", "false"), play(games, files, """
local function look() Time.Wait(0.05) print(Physics.Raycast(Vector2(0.5, 0), Vector2(0, 1), 9) ~= nil) end
look()
for _, actor in ipairs { lift, Actor.Find("cave") } do
  actor:SetActive(false) look()
  actor:SetActive(true) look()
end
Actor.Destroy(lift) look()"""));
    }

    @Test
    void aSolidTemplateIsToldOfWhatTouchesIt(Games games) {
        MemoryGame files = map(LIFT.formatted("Lift", "solid"))
                .put("actor_templates/Lift.template", Maps.quoted("{'components': {'l': {'type': 'Lift'}}}"))
                .put(
                        "component_types/Lift.lua",
                        "Lift = { OnCollisionEnter = function(_, contact) print(contact.other:GetName()) end }");
        assertEquals(List.of("hero"), play(games, files, ""));
    }

    @Test
    void aFlippedTileMirrorsItsTemplatesSprite(Games games) {
        MemoryGame files = map(LIFT.formatted("Lift", "heavy").replace("id='1'", "id='1' gid='2147483649'"))
                .put("actor_templates/Lift.template", Maps.quoted("{'components': {'s': {'type': 'SpriteRenderer'}}}"));
        assertEquals(List.of("-1.0"), play(games, files, "print(lift:GetComponent('SpriteRenderer').scale_x)"));
    }

    @Test
    void aCloneHasPropertiesOfItsOwn(Games games) {
        assertEquals(List.of("true\t4.0"), play(games, map(LIFT.formatted("", "solid")), """
local twin = lift:Clone()
twin.properties.solid = false
print(lift.properties.solid, twin.object.width)"""));
    }
}
