package dev.moonbrew.engine.files;

import dev.moonbrew.engine.base.ProblemKind;
import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.log.Log;
import java.util.ArrayList;
import java.util.List;

/** Takes the faults and warnings that {@link Fields} finds in files, and reports them as their {@link Dialect} does. */
public final class Problems {
    final Dialect dialect;

    private final Log log;
    private final String category;
    private final List<ProjectError> errors = new ArrayList<>();
    private final List<Fields> opened = new ArrayList<>();

    /** For Veduta's files: gathers the faults of any number of them, until {@link #finish}. */
    public Problems(Log log) {
        this(Dialect.VEDUTA, log, "config");
    }

    Problems(Dialect dialect, Log log, String category) {
        this.dialect = dialect;
        this.log = log;
        this.category = category;
    }

    /** Opens a file's top object. Its header, if it has one, must be this format at version 1. */
    public Fields open(Json file, String format) {
        Fields fields = new Fields(file, this);
        fields.choice("veduta", "", format + "/1");
        fields.value("$schema");
        return fields;
    }

    public void add(Json place, String message) {
        add(dialect.fault(place, message));
    }

    public void add(ProjectError error) {
        if (!dialect.gathersFaults()) {
            throw error;
        }
        for (ProjectError known : errors) {
            if (known.getMessage().equals(error.getMessage())) {
                return;
            }
        }
        errors.add(error);
    }

    void warn(ProjectError warning) {
        log.warnOnce(category, warning.getMessage());
    }

    public List<ProjectError> errors() {
        return errors;
    }

    /** Warns of the keys that no reader has asked for. */
    public void warnOfUnknownKeys() {
        opened.forEach(Fields::warnOfUnread);
        opened.clear();
    }

    /** If there are faults, throws one error that lists them all. */
    public void finish() {
        warnOfUnknownKeys();
        if (errors.isEmpty()) {
            return;
        }
        String file = errors.get(0).file;
        errors.sort((a, b) -> a.file.equals(b.file)
                ? (a.line != b.line ? a.line - b.line : a.column - b.column)
                : a.file.equals(file) ? -1 : b.file.equals(file) ? 1 : a.file.compareTo(b.file));
        ProjectError first = errors.get(0);
        StringBuilder all = new StringBuilder(first.problem);
        for (ProjectError error : errors.subList(1, errors.size())) {
            all.append('\n').append(error.getMessage());
        }
        throw new ProjectError(first.file, first.line, first.column, all.toString());
    }

    void opened(Fields fields) {
        opened.add(fields);
    }

    /** What a reader of that value threw, in the dialect's words if it is about the value itself. */
    ProjectError worded(Json value, ProjectError refusal) {
        boolean aboutValue = refusal.kind == ProblemKind.BAD_VALUE && refusal.path.equals(value.path());
        return aboutValue ? dialect.fault(value, refusal.complaint) : refusal;
    }
}
