package dev.moonbrew.engine.asset;

import java.util.Arrays;

/** Unpacks a zlib stream of known size. The class library's Inflater would add a whole zlib port to the download. */
final class Inflate {
    private static final int[] CODE_LENGTH_ORDER = {16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15};
    private static final int END_OF_BLOCK = 256;

    private final byte[] in;
    private final byte[] out;
    private int read = 2;
    private int written;
    private int bitBuffer;
    private int bitCount;

    /** A canonical Huffman code: how many codes each length has, and the symbols in code order. */
    private static final class Code {
        final int[] counts = new int[16];
        final int[] symbols;

        Code(int[] lengths, int from, int to) {
            symbols = new int[to - from];
            int next = 0;
            for (int length = 1; length < counts.length; length++) {
                for (int i = from; i < to; i++) {
                    if (lengths[i] == length) {
                        counts[length]++;
                        symbols[next++] = i - from;
                    }
                }
            }
        }
    }

    private Inflate(byte[] in, int size) {
        this.in = in;
        this.out = new byte[size];
    }

    /** The first {@code size} bytes of the stream. */
    static byte[] unpack(byte[] stream, int size) {
        Inflate inflate = new Inflate(stream, size);
        while (inflate.written < size) {
            boolean last = inflate.bits(1) == 1;
            inflate.block();
            if (last && inflate.written < size) {
                throw damaged();
            }
        }
        return inflate.out;
    }

    private void block() {
        switch (bits(2)) {
            case 0 -> storedBlock();
            case 1 -> fixedBlock();
            case 2 -> dynamicBlock();
            default -> throw damaged();
        }
    }

    private void storedBlock() {
        bits(bitCount);
        int length = bits(16);
        bits(16);
        for (int i = 0; i < length && written < out.length; i++) {
            out[written++] = (byte) bits(8);
        }
    }

    private void fixedBlock() {
        int[] lengths = new int[318];
        Arrays.fill(lengths, 8);
        Arrays.fill(lengths, 144, 256, 9);
        Arrays.fill(lengths, 256, 280, 7);
        Arrays.fill(lengths, 288, 318, 5);
        codedBlock(lengths, 288);
    }

    private void dynamicBlock() {
        int literalCount = bits(5) + 257;
        int[] lengths = new int[literalCount + bits(5) + 1];
        int[] header = new int[CODE_LENGTH_ORDER.length];
        int given = bits(4) + 4;
        for (int i = 0; i < given; i++) {
            header[CODE_LENGTH_ORDER[i]] = bits(3);
        }
        Code code = new Code(header, 0, header.length);
        int filled = 0;
        while (filled < lengths.length) {
            int symbol = symbol(code);
            int repeats = symbol < 16 ? 1 : symbol == 16 ? bits(2) + 3 : symbol == 17 ? bits(3) + 3 : bits(7) + 11;
            if (filled + repeats > lengths.length || (symbol == 16 && filled == 0)) {
                throw damaged();
            }
            Arrays.fill(
                    lengths, filled, filled + repeats, symbol < 16 ? symbol : symbol == 16 ? lengths[filled - 1] : 0);
            filled += repeats;
        }
        codedBlock(lengths, literalCount);
    }

    private void codedBlock(int[] lengths, int literalCount) {
        Code literals = new Code(lengths, 0, literalCount);
        Code distances = new Code(lengths, literalCount, lengths.length);
        for (int symbol = symbol(literals); symbol != END_OF_BLOCK && written < out.length; symbol = symbol(literals)) {
            if (symbol < END_OF_BLOCK) {
                out[written++] = (byte) symbol;
                continue;
            }
            int length = symbol == 285 ? 258 : ranged(symbol - 257, 2) + 3;
            int distance = ranged(symbol(distances), 1) + 1;
            if (distance > written) {
                throw damaged();
            }
            for (int end = Math.min(written + length, out.length); written < end; written++) {
                out[written] = out[written - distance];
            }
        }
    }

    /** A length or distance above its minimum: each group of 2^groupBits symbols takes one more extra bit. */
    private int ranged(int symbol, int groupBits) {
        int extra = (symbol >> groupBits) - 1;
        int group = 1 << groupBits;
        return extra <= 0 ? symbol : ((group + (symbol & (group - 1))) << extra) + bits(extra);
    }

    private int symbol(Code code) {
        int offset = 0;
        int first = 0;
        for (int length = 1; length < 16; length++) {
            offset = offset << 1 | bits(1);
            int count = code.counts[length];
            if (offset < count) {
                return code.symbols[first + offset];
            }
            first += count;
            offset -= count;
        }
        throw damaged();
    }

    private int bits(int count) {
        while (bitCount < count) {
            if (read >= in.length) {
                throw damaged();
            }
            bitBuffer |= (in[read++] & 0xFF) << bitCount;
            bitCount += 8;
        }
        int value = bitBuffer & ((1 << count) - 1);
        bitBuffer >>>= count;
        bitCount -= count;
        return value;
    }

    private static DamagedFileException damaged() {
        return new DamagedFileException("its compressed pixels are damaged");
    }
}
