package dev.moonbrew.engine.asset;

/** Reads the fields of a binary file. A read past the end reports the file as cut short. */
public final class Bytes {
    private final byte[] data;

    public Bytes(byte[] data) {
        this.data = data;
    }

    public int length() {
        return data.length;
    }

    /** Checks that {@code count} bytes exist from {@code at}. */
    public void require(int at, int count) {
        if (at < 0 || count < 0 || count > data.length - at) {
            throw new DamagedFileException("the file is cut short");
        }
    }

    public int u8(int at) {
        require(at, 1);
        return data[at] & 0xFF;
    }

    public int u16(int at) {
        return u8(at) << 8 | u8(at + 1);
    }

    public int i16(int at) {
        return (short) u16(at);
    }

    public int i32(int at) {
        return u16(at) << 16 | u16(at + 2);
    }

    public int u16Little(int at) {
        return u8(at) | u8(at + 1) << 8;
    }

    public int i32Little(int at) {
        return u16Little(at) | u16Little(at + 2) << 16;
    }

    /** Whether the Latin-1 text stands at that offset; false past the end. */
    public boolean has(int at, String text) {
        if (at < 0 || text.length() > data.length - at) {
            return false;
        }
        for (int i = 0; i < text.length(); i++) {
            if ((data[at + i] & 0xFF) != text.charAt(i)) {
                return false;
            }
        }
        return true;
    }
}
