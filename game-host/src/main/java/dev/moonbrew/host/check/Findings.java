package dev.moonbrew.host.check;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.host.GameException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The problems found in a game, one for each place. */
public final class Findings {
    private static final Pattern PLACED =
            Pattern.compile("(?:^|: )([^:\n]+\\.[A-Za-z]+):(?:(\\d+):)?(?:(\\d+):)? (.*)");

    /** A warning is something that the engine copes with. */
    public record Finding(String file, int line, int column, boolean error, String message) {
        @Override
        public String toString() {
            return file + ":" + line + ":" + column + ": " + (error ? "" : "warning: ") + message;
        }
    }

    private final List<Finding> found = new ArrayList<>();

    /** A line or column of 0 stands for the whole file or line, and gives way to a finding that is more exact. */
    public void add(String file, int line, int column, boolean error, String message) {
        for (Finding other : found) {
            boolean sameWords = other.message.endsWith(message) || message.endsWith(other.message);
            boolean sameLine = other.file.equals(file) && other.line == line && (other.error || !error);
            if (line == 0
                    ? sameWords && (other.file.equals(file) || other.line > 1 || other.column > 1)
                    : sameLine && (column == 0 || other.column == column)) return;
        }
        found.add(new Finding(file, Math.max(1, line), Math.max(1, column), error, message));
    }

    void add(ProjectError place, boolean error) {
        add(place.file, place.line, place.column, error, place.problem);
    }

    /** Adds each line of an engine message at the place that it names, or else at the top of {@code file}. */
    public void addMessage(String file, boolean error, String message) {
        for (String line : message.lines()
                .takeWhile(text -> !text.startsWith("stack traceback"))
                .toList()) {
            Matcher placed = PLACED.matcher(line);
            if (placed.find())
                add(placed.group(1), number(placed.group(2)), number(placed.group(3)), error, placed.group(4));
            else add(file, 0, 0, error, line);
        }
    }

    /** Runs a reader of the file, and notes what it throws. Returns whether it threw nothing. */
    public boolean attempt(String file, Runnable reader) {
        try {
            reader.run();
            return true;
        } catch (GameError | GameException e) {
            addMessage(file, true, String.valueOf(e.getMessage()));
            return false;
        }
    }

    boolean hasErrorIn(String file) {
        return found.stream().anyMatch(finding -> finding.error && finding.file.equals(file));
    }

    /** By file and place. */
    public List<Finding> sorted() {
        return found.stream()
                .sorted(Comparator.comparing(Finding::file)
                        .thenComparingInt(Finding::line)
                        .thenComparingInt(Finding::column))
                .toList();
    }

    private static int number(@Nullable String digits) {
        return digits == null || digits.length() > 9 ? 0 : Integer.parseInt(digits);
    }
}
