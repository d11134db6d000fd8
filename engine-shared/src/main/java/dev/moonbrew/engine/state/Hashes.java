package dev.moonbrew.engine.state;

import dev.moonbrew.engine.json.Json;

/** The hashes of stored replays, which can therefore never change. They use 32-bit words, since browsers are slow at 64. */
final class Hashes {
    private Hashes() {}

    static int mix(int seed, int word) {
        int hash = (seed ^ word) * 0x85EBCA6B + 0x7F4A7C15;
        hash = (hash ^ hash >>> 15) * 0xC2B2AE35;
        return (hash ^ hash >>> 13) + seed;
    }

    static int text(int seed, String text) {
        int hash = mix(seed, text.length());
        for (int i = 0; i < text.length(); i++) hash = mix(hash, text.charAt(i));
        return hash;
    }

    /** Both zeros have the same bits here, and so has every NaN. */
    static long bits(double number) {
        return Double.isNaN(number) ? 0x7FF8000000000000L : number == 0 ? 0 : Double.doubleToLongBits(number);
    }

    static int number(int seed, int bitsHigh, int bitsLow) {
        return mix(mix(seed, bitsHigh), bitsLow);
    }

    /** Of a text, a boolean or null. */
    static int value(int seed, Json scalar) {
        return scalar.is(Json.Kind.STRING) ? text(seed + 1, scalar.asString()) : text(seed + 2, scalar.toString());
    }

    /** Six letters that are safe in JSON, for 32 bits. */
    static String spell(int word) {
        StringBuilder text = new StringBuilder();
        for (int shift = 0; shift < 32; shift += 6) text.append((char) letter(word >>> shift & 63));
        return text.toString();
    }

    /** Reads what {@link #spell} wrote at that place. */
    static int read(String text, int at) {
        int word = 0;
        for (int i = 0; i < 6; i++) {
            int letter = text.charAt(at + i);
            word |= (letter >= 'a' ? letter - 'a' + 38 : letter - '5') << 6 * i;
        }
        return word;
    }

    private static int letter(int digit) {
        return digit < 38 ? '5' + digit : 'a' + digit - 38;
    }
}
