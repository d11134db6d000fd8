package dev.moonbrew.engine.draw;

import java.util.Arrays;

/**
 * Unicode's bidirectional algorithm (annex 9, whose rules the comments name) for one paragraph, without explicit
 * embeddings and isolates. A letter at an odd level runs from the right.
 */
final class TextBidi {
    private static final int LEFT = 0;
    private static final int RIGHT = 1;
    private static final int ARABIC = 2;
    private static final int NUMBER = 3;
    private static final int ARABIC_NUMBER = 4;
    private static final int SIGN = 5;
    private static final int UNIT = 6;
    private static final int SEPARATOR = 7;
    private static final int NEUTRAL = 8;

    private static final String BRACKETS = "()[]{}";
    private static final String MIRRORED = BRACKETS + "<>«»‹›≤≥";
    private static final int DEEPEST_BRACKET = 63;

    private final int[] letters;
    private final int[] types;
    private final int[] levels;
    private int base;

    TextBidi(int[] letters) {
        this.letters = letters;
        types = new int[letters.length];
        levels = new int[letters.length];
        boolean mixed = false;
        for (int i = letters.length - 1; i >= 0; i--) {
            types[i] = typeOf(letters[i]);
            if (types[i] <= ARABIC) base = Math.min(types[i], RIGHT);
            mixed |= types[i] == RIGHT || types[i] == ARABIC || types[i] == ARABIC_NUMBER;
        }
        if (!mixed) return;
        resolveNumbers();
        resolveBrackets();
        resolveNeutrals();
        for (int i = 0; i < levels.length; i++) levels[i] = types[i] == RIGHT ? 1 : types[i] == LEFT ? 2 * base : 2;
    }

    boolean runsFromRight(int index) {
        return (levels[index] & 1) == 1;
    }

    static boolean isRightToLeft(int letter) {
        return letter >= 0x590 && (typeOf(letter) == RIGHT || typeOf(letter) == ARABIC);
    }

    /** The character that faces the other way, or the same one. */
    static int mirrored(int letter) {
        int index = letter > 0xFFFF ? -1 : MIRRORED.indexOf(letter);
        return index < 0 ? letter : MIRRORED.charAt(index ^ 1);
    }

    /** The indices of one line's letters, from left to right (L1 and L2). */
    int[] order(int from, int to) {
        int[] line = Arrays.copyOfRange(levels, from, to);
        for (int i = to - 1; i >= from && letters[i] == ' '; i--) line[i - from] = base;
        int[] order = new int[line.length];
        for (int i = 0; i < order.length; i++) order[i] = from + i;
        for (int level = 2; level > 0; level--) {
            for (int start = 0; start < line.length; start++) {
                int end = start;
                while (end < line.length && line[end] >= level) end++;
                for (int a = start, b = end - 1; a < b; a++, b--) {
                    int moved = order[a];
                    order[a] = order[b];
                    order[b] = moved;
                }
                start = end;
            }
        }
        return order;
    }

    /** W2 to W7. */
    private void resolveNumbers() {
        int count = types.length;
        int strong = base;
        for (int i = 0; i < count; i++) {
            if (types[i] <= ARABIC) strong = types[i];
            if (types[i] == ARABIC) types[i] = RIGHT;
            if (types[i] == NUMBER && strong == ARABIC) types[i] = ARABIC_NUMBER;
        }
        for (int i = 1; i + 1 < count; i++) {
            int around = types[i - 1] == types[i + 1] ? types[i - 1] : NEUTRAL;
            if ((around == NUMBER && (types[i] == SIGN || types[i] == SEPARATOR))
                    || (around == ARABIC_NUMBER && types[i] == SEPARATOR)) types[i] = around;
        }
        for (int i = 1; i < count; i++) {
            if (types[i] == UNIT && types[i - 1] == NUMBER) types[i] = NUMBER;
        }
        for (int i = count - 2; i >= 0; i--) {
            if (types[i] == UNIT && types[i + 1] == NUMBER) types[i] = NUMBER;
        }
        strong = base;
        for (int i = 0; i < count; i++) {
            if (types[i] <= RIGHT) strong = types[i];
            else if (types[i] >= SIGN) types[i] = NEUTRAL;
            else if (types[i] == NUMBER && strong == LEFT) types[i] = LEFT;
        }
    }

    /** N0: both brackets of a pair take one direction. */
    private void resolveBrackets() {
        int[] closers = new int[types.length];
        int[] open = new int[DEEPEST_BRACKET];
        int depth = 0;
        for (int i = 0; i < types.length && depth < open.length; i++) {
            int bracket = letters[i] > '}' ? -1 : BRACKETS.indexOf(letters[i]);
            if (bracket < 0) continue;
            if (bracket % 2 == 0) {
                open[depth++] = i;
                continue;
            }
            int match = depth - 1;
            while (match >= 0 && letters[open[match]] != mirrored(letters[i])) match--;
            if (match >= 0) {
                closers[open[match]] = i;
                depth = match;
            }
        }
        int before = base;
        for (int i = 0; i < types.length; i++) {
            int inside = NEUTRAL;
            for (int k = i + 1; k < closers[i] && inside != base; k++) {
                if (types[k] != NEUTRAL) inside = direction(k);
            }
            if (inside != NEUTRAL) {
                types[i] = inside == before ? inside : base;
                types[closers[i]] = types[i];
            }
            if (types[i] != NEUTRAL) before = direction(i);
        }
    }

    /** N1 and N2. */
    private void resolveNeutrals() {
        for (int start = 0; start < types.length; start++) {
            int end = start;
            while (end < types.length && types[end] == NEUTRAL) end++;
            if (end > start)
                Arrays.fill(types, start, end, direction(start - 1) == direction(end) ? direction(end) : base);
            start = end;
        }
    }

    private int direction(int index) {
        return index < 0 || index == types.length ? base : Math.min(types[index], RIGHT);
    }

    private static int typeOf(int c) {
        if ((c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == 0x200E) return LEFT;
        if ((c >= '0' && c <= '9') || (c >= 0x6F0 && c <= 0x6F9) || (c >= 0xFF10 && c <= 0xFF19)) return NUMBER;
        if (c == '+' || c == '-' || c == 0x2212) return SIGN;
        if (c == ',' || c == '.' || c == '/' || c == ':' || c == 0xA0 || c == 0x60C) return SEPARATOR;
        if ((c >= '#' && c <= '%')
                || (c >= 0xA2 && c <= 0xA5)
                || c == 0xB0
                || c == 0xB1
                || c == 0x66A
                || (c >= 0x20A0 && c < 0x20D0)) return UNIT;
        if (c < 0xC0 || c == 0xD7 || c == 0xF7) return NEUTRAL;
        if (c >= 0x660 && c <= 0x66C) return ARABIC_NUMBER;
        if ((c >= 0x590 && c < 0x600) || (c >= 0x7C0 && c < 0x860) || (c >= 0xFB1D && c < 0xFB50) || c == 0x200F)
            return RIGHT;
        if ((c >= 0x600 && c < 0x900) || (c >= 0xFB50 && c < 0xFE00) || (c >= 0xFE70 && c < 0xFEFF)) return ARABIC;
        boolean symbol = (c >= 0x2000 && c < 0x2C00)
                || (c >= 0x3000 && c < 0x3021)
                || c == 0xFEFF
                || c == 0xFFFC
                || c == 0xFFFD
                || (c >= 0x1F000 && c < 0x1FB00);
        return symbol ? NEUTRAL : LEFT;
    }
}
