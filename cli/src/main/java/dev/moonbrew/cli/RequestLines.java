package dev.moonbrew.cli;

import dev.moonbrew.engine.base.Text;
import dev.moonbrew.host.GameException;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** The lines that an agent sends to standard input. */
final class RequestLines {
    /** More than any request may have. The rest of a longer line is dropped, and what is left is refused. */
    private static final int MAX_LINE = (16 << 20) + 1;

    private final InputStream in;

    RequestLines(InputStream in) {
        this.in = new BufferedInputStream(in);
    }

    /** Null at the end of the input. */
    @Nullable
    String next() {
        try {
            ByteArrayOutputStream line = new ByteArrayOutputStream();
            int next = in.read();
            if (next < 0) return null;
            for (; next >= 0 && next != '\n'; next = in.read()) {
                if (line.size() < MAX_LINE) line.write(next);
            }
            return Text.decode(line.toByteArray());
        } catch (IOException e) {
            throw GameException.of("standard input", e);
        }
    }
}
