package dev.moonbrew.testkit.suite;

import dev.moonbrew.engine.json.Json;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The timed presses and releases of a scenario, and the requests that play them. */
public record InputScript(List<Event> events) {

    /** {@code at} moves the mouse, as {@code [x, y]}. */
    public record Event(
            int tick,
            List<String> press,
            List<String> release,
            @Nullable Json at) {}

    /** Reads and checks an array of input events. */
    public static InputScript read(Json array, int ticks, Controls controls) {
        List<Event> events = new ArrayList<>();
        Set<String> held = new HashSet<>();
        int last = 0;
        for (Json item : array.items()) {
            int tick = item.allowOnly("tick", "press", "release", "at")
                    .require("tick")
                    .asInt(0, ticks);
            if (tick < last)
                throw item.require("tick").error("must not be before the tick of the event above, " + last);
            last = tick;
            List<String> press = names(item.get("press"), controls);
            List<String> release = names(item.get("release"), controls);
            Json at = item.get("at");
            if (at != null && (at.items().size() != 2 || !at.items().stream().allMatch(Json::isNumber)))
                throw at.error("must be [x, y]");
            if (press.isEmpty() && release.isEmpty() && at == null) throw item.error("needs \"press\" or \"release\"");
            for (String name : press) {
                if (release.contains(name))
                    throw item.error("presses and releases '" + name + "' at once; use two events");
                if (!held.add(name)) throw item.error("presses '" + name + "', which is already held");
            }
            for (String name : release) {
                if (!held.remove(name)) throw item.error("releases '" + name + "', which is not held");
            }
            events.add(new Event(tick, press, release, at));
        }
        return new InputScript(events);
    }

    private static List<String> names(@Nullable Json list, Controls controls) {
        List<String> names = new ArrayList<>();
        for (Json name : list == null ? List.<Json>of() : list.items()) {
            if (!controls.knows(name.asString()))
                throw name.error("is the unknown button " + name + "; " + controls.advice());
            if (names.contains(name.asString())) throw name.error("repeats " + name);
            names.add(name.asString());
        }
        return names;
    }

    Json toJson() {
        Json array = Json.array();
        for (Event event : events) {
            Json item = Json.object().put("tick", event.tick);
            if (!event.press.isEmpty()) item.put("press", Jsons.strings(event.press));
            if (!event.release.isEmpty()) item.put("release", Jsons.strings(event.release));
            array.add(event.at == null ? item : item.put("at", event.at));
        }
        return array;
    }

    /** Steps from tick 0 to {@code ticks}: one for each change of input, however long. */
    List<Json> steps(int ticks, Controls controls) {
        Set<String> held = new TreeSet<>();
        List<Json> steps = new ArrayList<>();
        int next = 0;
        for (int done = 0; done < ticks; ) {
            Set<String> changed = new HashSet<>();
            Set<String> taps = new TreeSet<>();
            Json mouse = Json.object();
            for (; next < events.size() && events.get(next).tick <= done + 1; next++) {
                Event event = events.get(next);
                Stream.concat(event.press.stream(), event.release.stream())
                        .filter(name -> !changed.add(name))
                        .forEach(taps::add);
                held.addAll(event.press);
                held.removeAll(event.release);
                if (event.at != null)
                    mouse.put("x", event.at.items().get(0))
                            .put("y", event.at.items().get(1));
            }
            int frames = (next < events.size() ? Math.min(ticks, events.get(next).tick - 1) : ticks) - done;
            Json step = Jsons.brief("step").put("frames", frames);
            if (controls.buttons())
                step.put("buttons", only(held, controls::isButton)).put("button_taps", only(taps, controls::isButton));
            if (controls.keys()) {
                mouse.put("buttons", leftButton(held)).put("taps", leftButton(taps));
                step.put("keys", only(held, controls::isKey))
                        .put("taps", only(taps, controls::isKey))
                        .put("mouse", mouse);
            }
            steps.add(step);
            done += frames;
        }
        return steps;
    }

    private static Json only(Set<String> names, Predicate<String> kind) {
        return Jsons.strings(names.stream().filter(kind).toList());
    }

    private static Json leftButton(Set<String> names) {
        return names.contains(Controls.MOUSE) ? Json.array().add(Json.of(1)) : Json.array();
    }
}
