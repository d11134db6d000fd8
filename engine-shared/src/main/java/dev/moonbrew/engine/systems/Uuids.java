package dev.moonbrew.engine.systems;

import dev.moonbrew.engine.world.Entity;

/** UUIDs that look random (version 4) but follow from the order in which entities were made, so that runs repeat. */
public final class Uuids {
    private static final String DIGITS = "0123456789abcdef";
    private static final String LAYOUT = "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx";

    private Uuids() {}

    /** An entity's first choice, or with a higher {@code attempt} another. An actor's is never a data-only entity's. */
    static String of(Entity entity, int attempt) {
        int state = entity.order;
        int stream = 2 * attempt + (entity.dataOnly() ? 1 : 0);
        char[] text = LAYOUT.toCharArray();
        int bits = 0;
        for (int i = 0, digits = 0; i < text.length; i++) {
            if (text[i] == 'x' || text[i] == 'y') {
                if (digits++ % 8 == 0) {
                    // The first word is a bijection of the order, and the second one of the stream, so none repeats.
                    state = scramble(state + 0x9E3779B9 + (digits == 9 ? scramble(stream) : 0));
                    bits = state;
                }
                text[i] = DIGITS.charAt(text[i] == 'y' ? 8 + (bits & 3) : bits & 15);
                bits >>>= 4;
            }
        }
        return new String(text);
    }

    /** Whether it has the form of a UUID, in lower case. */
    public static boolean isWellFormed(String text) {
        boolean fits = text.length() == LAYOUT.length();
        for (int i = 0; fits && i < text.length(); i++) {
            fits = LAYOUT.charAt(i) == '-' ? text.charAt(i) == '-' : DIGITS.indexOf(text.charAt(i)) >= 0;
        }
        return fits;
    }

    private static int scramble(int word) {
        int mixed = (word ^ (word >>> 16)) * 0x7FEB352D;
        mixed = (mixed ^ (mixed >>> 15)) * 0x846CA68B;
        return mixed ^ (mixed >>> 16);
    }
}
