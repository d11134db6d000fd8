package dev.moonbrew.engine.math;

/**
 * An angle of over a million radians, as quarter turns and a rest. It is multiplied by 2/pi in digits of 24 bits,
 * leaving out the digits that would only add whole turns: the method of Payne and Hanek.
 */
final class HugeAngle {
    private static final double BASE = 0x1p24;

    private static final int[] TWO_OVER_PI = {
        0xa2f983, 0x6e4e44, 0x1529fc, 0x2757d1, 0xf534dd, 0xc0db62, 0x95993c, 0x439041, 0xfe5163, 0xabdebb, 0xc561b7,
        0x246e3a, 0x424dd2, 0xe00649, 0x2eea09, 0xd1921c, 0xfe1deb, 0x1cb129, 0xa73ee8, 0x8235f5, 0x2ebb44, 0x84e99c,
        0x7026b4, 0x5f7e41, 0x3991d6, 0x398353, 0x39f49c, 0x845f8b, 0xbdf928, 0x3b1ff8, 0x97ffde, 0x05980f, 0xef2f11,
        0x8b5a0a, 0x6d1f6d, 0x367ecf, 0x27cb09, 0xb74f46, 0x3f669e, 0x5fea2d, 0x7527ba, 0xc7ebe5, 0xf17b3d, 0x0739f7,
        0x8a5292, 0xea6bfb, 0x5fb11f, 0x8d5d08, 0x560330, 0x46fc7b, 0x6babf0, 0xcfbc20, 0x9af436, 0x1da9e3, 0x91615e,
        0xe61b08
    };

    private static final double[] QUARTER_TURN = {
        0x1.921fb4p+0, 0x1.4442d0p-24, 0x1.846988p-48, 0x1.8cc516p-72, 0x1.01b838p-96
    };

    /** The count of quarter turns, of which the last two bits are right. */
    int turns;

    double head;
    double tail;

    private final double[] digits = new double[3];
    private final int skipped;
    private final int secondWorth;
    private double sign;

    /** The angle is positive and finite. */
    HugeAngle(double angle) {
        int exponent = (Words.high(angle) >> 20) - 1046;
        double scaled = Words.join(Words.high(angle) - (exponent << 20), Words.low(angle));
        for (int i = 0; i < digits.length; i++) {
            digits[i] = Math.floor(scaled);
            scaled = (scaled - digits[i]) * BASE;
        }
        skipped = Math.max(0, (exponent - 3) / 24);
        secondWorth = exponent - 24 * (skipped + 1);

        // Leading digits may cancel, and five must remain.
        double[] rest;
        int first = 1;
        do {
            rest = rest(first + 5);
            first = 0;
            while (first < rest.length - 1 && rest[first] == 0) first++;
        } while (rest.length < first + 5);

        double[] radians = new double[rest.length];
        for (int i = rest.length - 1; i >= first; i--) {
            for (int j = 0; j < QUARTER_TURN.length && j <= i; j++) radians[i] += sign * QUARTER_TURN[j] * rest[i - j];
            head += radians[i];
        }
        tail = -head;
        for (double part : radians) tail += part;
    }

    /** Sets the turns and the sign, and gives the distance from that quarter turn, as digits times their worth. */
    private double[] rest(int length) {
        double[] parts = new double[length];
        double carry = 0;
        for (int i = length - 1; i > 0; i--) {
            double sum = carry;
            for (int j = 0; j < digits.length && j < skipped + i; j++)
                sum += digits[j] * TWO_OVER_PI[skipped + i - 1 - j];
            carry = i == 1 ? 0 : Math.floor(sum / BASE);
            parts[i] = (sum - carry * BASE) * worth(i);
        }
        double lead = parts[1] - Math.floor(parts[1]) + parts[2];
        turns = (int) (Math.floor(parts[1]) % 4 + Math.floor(lead));
        lead -= Math.floor(lead);
        sign = lead < 0.5 ? 1 : -1;
        if (sign < 0) {
            turns++;
            double borrowed = 0;
            for (int i = length - 1; i > 2; i--) {
                double owed = parts[i] + borrowed;
                borrowed = owed > 0 ? worth(i - 1) : 0;
                parts[i] = borrowed - owed;
            }
            lead = 1 - lead - borrowed;
        }
        for (int i = 0; i <= 2; i++) {
            parts[i] = Math.floor(lead / worth(i)) * worth(i);
            lead -= parts[i];
        }
        return parts;
    }

    private double worth(int digit) {
        return Words.twoTo(secondWorth + 24 * (1 - digit));
    }
}
