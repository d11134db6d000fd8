package dev.moonbrew.engine.base;

/** A fault in one of a game's files. The message reads {@code file:line:col: problem}. */
public final class ProjectError extends GameError {
    private static final long serialVersionUID = 1L;

    public final String file;

    /** From 1; 0 when the fault has no place within the file. */
    public final int line;

    public final int column;
    public final String problem;

    public final ProblemKind kind;

    /** The way to a {@link ProblemKind#BAD_VALUE} within its file, as in {@code actors[0].name}; otherwise empty. */
    public final String path;

    /** The problem without the path before it, as in "must be positive". */
    public final String complaint;

    public ProjectError(String file, int line, int column, String problem) {
        this(file, line, column, problem, ProblemKind.OTHER, "", problem);
    }

    private ProjectError(
            String file, int line, int column, String problem, ProblemKind kind, String path, String complaint) {
        super(place(file, line, column) + problem);
        this.file = file;
        this.line = line;
        this.column = column;
        this.problem = problem;
        this.kind = kind;
        this.path = path;
        this.complaint = complaint;
    }

    public ProjectError(String file, String problem) {
        this(file, 0, 0, problem);
    }

    /** The path is empty for the file's top value. */
    public static ProjectError badValue(String file, int line, int column, String path, String complaint) {
        String problem = (path.isEmpty() ? "the value" : path) + " " + complaint;
        return new ProjectError(file, line, column, problem, ProblemKind.BAD_VALUE, path, complaint);
    }

    private static String place(String file, int line, int column) {
        String within = line == 0 ? "" : line + ":" + (column == 0 ? "" : column + ":");
        String place = file.isEmpty() ? within : file + ":" + within;
        return place.isEmpty() ? "" : place + " ";
    }
}
