package dev.moonbrew.testkit.suite;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collection;
import java.util.List;

/** Small helpers for building and reading JSON. */
final class Jsons {
    private Jsons() {}

    /** A request whose reply leaves the actors out. */
    static Json brief(String command) {
        return Json.object().put("cmd", command).put("select", Json.object().put("limit", 0));
    }

    static Json strings(Collection<String> strings) {
        return array(strings.stream().map(Json::of).toList());
    }

    static Json array(Collection<Json> items) {
        Json array = Json.array();
        array.items().addAll(items);
        return array;
    }

    static Json unsigned(long value) {
        return JsonReader.readStrict("", Long.toUnsignedString(value));
    }

    static Json copy(Json object) {
        Json copy = Json.object();
        copy.members().putAll(object.members());
        return copy;
    }

    /** The items of a member that may be absent. */
    static List<Json> items(Json object, String member) {
        Json array = object.get(member);
        return array == null ? List.of() : array.items();
    }

    static int integer(Json object, String member) {
        return object.require(member).asInt(0, Integer.MAX_VALUE);
    }

    static String text(Json object, String member) {
        return object.require(member).asString();
    }

    static boolean ok(Json reply) {
        return reply.require("ok").asBoolean();
    }

    static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }
}
