package dev.moonbrew.engine.physics;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.moonbrew.engine.Bench;
import dev.moonbrew.engine.Spy;
import java.util.List;
import org.jbox2d.common.Vec2;

/** Actor records for physics tests. */
final class Bodies {
    /** A floor whose top is at y = 2. */
    static final String FLOOR =
            body("floor", "'body_type':'static','y':2.5,'width':40,'bounciness':0,'has_trigger':false");

    private Bodies() {}

    /** A Rigidbody with a Spy and no Transform. */
    static String body(String name, String fields) {
        return "{'name':'" + name + "','components':{'k':{'type':'Spy'},'rb':{'type':'Rigidbody'"
                + (fields.isEmpty() ? "" : "," + fields) + "}}}";
    }

    static String posed(String name, String fields, String transform) {
        return body(name, fields).replace("'k':", "'t':{'type':'Transform'," + transform + "},'k':");
    }

    static List<String> heard(Bench bench, String actor) {
        return bench.get(actor, Spy.class).messages.stream()
                .map(message -> message.name.handler + " " + ((Collision) message).other.name)
                .toList();
    }

    static void assertNear(double x, double y, Vec2 actual, double tolerance) {
        assertArrayEquals(new double[] {x, y}, new double[] {actual.x, actual.y}, tolerance, actual.toString());
    }
}
