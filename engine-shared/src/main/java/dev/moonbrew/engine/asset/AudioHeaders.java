package dev.moonbrew.engine.asset;

import org.jspecify.annotations.Nullable;

/** Finds the length of a WAV, Ogg (Vorbis, Opus or FLAC) or MP3 clip without decoding it. */
public final class AudioHeaders {
    private static final int[] MPEG1_KILOBITS = {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0};
    private static final int[] MPEG2_KILOBITS = {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0};
    private static final int[] MPEG1_RATES = {44100, 48000, 32000, 0};
    private static final int OPUS_RATE = 48000;

    private AudioHeaders() {}

    /** The clip's length in seconds, or NaN if the bytes are none of these formats or are cut short. */
    public static double seconds(byte[] file) {
        Bytes in = new Bytes(file);
        try {
            double seconds = in.has(0, "RIFF") ? wave(in) : in.has(0, "OggS") ? ogg(in) : mp3(in);
            return seconds >= 0 && !Double.isInfinite(seconds) ? seconds : Double.NaN;
        } catch (DamagedFileException cutShort) {
            return Double.NaN;
        }
    }

    /** For a clip that {@link #seconds} can read: which browsers cannot play it, or null if all can. */
    public static @Nullable String whereUnplayable(byte[] file) {
        Bytes in = new Bytes(file);
        if (in.has(0, "OggS")) {
            return "Safari before 18.4 cannot play Ogg";
        }
        for (int at = 12; in.has(0, "RIFF") && at > 0 && at <= in.length() - 10; ) {
            if (in.has(at, "fmt ")) {
                // Whole numbers, floats, A-law, mu-law, and the extensible header that wraps them.
                int format = in.u16Little(at + 8);
                boolean plain = format == 1 || format == 3 || format == 6 || format == 7 || format == 0xFFFE;
                return plain ? null : "browsers cannot play a WAV that is compressed, as with ADPCM";
            }
            int size = in.i32Little(at + 4);
            at = size < 0 ? -1 : at + 8 + size + (size & 1);
        }
        return null;
    }

    private static double wave(Bytes in) {
        double bytesPerSecond = 0;
        for (int at = 12; ; ) {
            int size = in.i32Little(at + 4);
            if (in.has(at, "data")) {
                // Programs that write to a pipe cannot know the size, and leave a huge one.
                boolean unknown = size < 0 || size >= 0x7FFF0000;
                in.require(at + 8, unknown ? 0 : size);
                return (unknown ? in.length() - at - 8 : size) / bytesPerSecond;
            }
            in.require(at + 8, size);
            if (in.has(at, "fmt ")) {
                bytesPerSecond = in.i32Little(at + 16);
            }
            at += 8 + size + (size & 1);
        }
    }

    private static double ogg(Bytes in) {
        double samples = 0;
        for (int page = 0; in.has(page, "OggS"); ) {
            int body = page + 27 + in.u8(page + 26);
            int size = 0;
            for (int segment = page + 27; segment < body; segment++) {
                size += in.u8(segment);
            }
            in.require(body, size);
            if (in.i32Little(page + 10) >= 0 && in.i32Little(page + 14) == in.i32Little(14)) {
                samples = in.i32Little(page + 10) * 0x1p32 + in.u16Little(page + 8) * 0x1p16 + in.u16Little(page + 6);
            }
            page = body + size;
        }
        int packet = 27 + in.u8(26);
        if (in.has(packet, "OpusHead")) {
            return Math.max(0, samples - in.u16Little(packet + 10)) / OPUS_RATE;
        }
        if (in.has(packet + 1, "FLAC")) {
            return samples / (in.i32(packet + 27) >>> 12);
        }
        return in.has(packet + 1, "vorbis") ? samples / in.i32Little(packet + 12) : Double.NaN;
    }

    /** Adds up the frames, which is right for constant and variable bit rates alike. */
    private static double mp3(Bytes in) {
        int at = 0;
        while (in.has(at, "ID3")) {
            at += 10 + (in.u8(at + 6) << 21 | in.u8(at + 7) << 14 | in.u8(at + 8) << 7 | in.u8(at + 9));
        }
        double seconds = 0;
        boolean inStep = false;
        while (at + 4 <= in.length()) {
            int size = frameSize(in, at);
            // Tags and cover art can hold bytes that look like a header, so a first frame needs a second after it.
            inStep = size > 0 && (inStep || frameSize(in, at + size) > 0);
            if (!inStep) {
                at++;
                continue;
            }
            int header = in.i32(at);
            if (seconds > 0 || !isInfoFrame(in, at)) {
                seconds += samplesPerFrame(header) / (double) sampleRate(header);
            }
            at += size;
        }
        return seconds > 0 ? seconds : Double.NaN;
    }

    private static boolean isInfoFrame(Bytes in, int frame) {
        for (int at = frame + 13; at <= frame + 36; at++) {
            if (in.has(at, "Xing") || in.has(at, "Info")) {
                return true;
            }
        }
        return false;
    }

    /** The size of the layer III frame that starts here, or 0 if none does. */
    private static int frameSize(Bytes in, int at) {
        int header = at + 4 <= in.length() ? in.i32(at) : 0;
        if ((header & 0xFFE60000) != 0xFFE20000 || sampleRate(header) == 0) {
            return 0;
        }
        int kilobits = (version(header) == 3 ? MPEG1_KILOBITS : MPEG2_KILOBITS)[header >> 12 & 15];
        return kilobits == 0 ? 0 : samplesPerFrame(header) * kilobits * 125 / sampleRate(header) + (header >> 9 & 1);
    }

    /** 3 for MPEG 1, 2 for MPEG 2, 0 for MPEG 2.5. */
    private static int version(int header) {
        return header >> 19 & 3;
    }

    private static int sampleRate(int header) {
        int version = version(header);
        return version == 1 ? 0 : MPEG1_RATES[header >> 10 & 3] >> (version == 3 ? 0 : version == 2 ? 1 : 2);
    }

    private static int samplesPerFrame(int header) {
        return version(header) == 3 ? 1152 : 576;
    }
}
