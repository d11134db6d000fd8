package dev.moonbrew.engine.base;

/** A fault in one of a game's files. The message reads {@code file:line:col: problem}. */
public final class ProjectError extends GameError {
    private static final long serialVersionUID = 1L;

    public final String file;

    /** From 1; 0 when the fault has no place within the file. */
    public final int line;

    public final int column;
    public final String problem;

    public ProjectError(String file, int line, int column, String problem) {
        super(place(file, line, column) + problem);
        this.file = file;
        this.line = line;
        this.column = column;
        this.problem = problem;
    }

    public ProjectError(String file, String problem) {
        this(file, 0, 0, problem);
    }

    private static String place(String file, int line, int column) {
        String within = line == 0 ? "" : line + ":" + (column == 0 ? "" : column + ":");
        String place = file.isEmpty() ? within : file + ":" + within;
        return place.isEmpty() ? "" : place + " ";
    }
}
