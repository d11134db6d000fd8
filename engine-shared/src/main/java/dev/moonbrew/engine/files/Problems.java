package dev.moonbrew.engine.files;

import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.log.Log;
import java.util.ArrayList;
import java.util.List;

/** Gathers the faults of asset files, so that all are reported at once as {@code file:line:col: json.path: message}. */
public final class Problems {
    private final Log log;
    private final List<ProjectError> errors = new ArrayList<>();
    private final List<Fields> opened = new ArrayList<>();

    public Problems(Log log) {
        this.log = log;
    }

    /** Opens a file's top object. Its header, if it has one, must be this format at version 1. */
    public Fields open(Json file, String format) {
        Fields fields = new Fields(file, this);
        fields.choice("veduta", "", format + "/1");
        fields.value("$schema");
        return fields;
    }

    public void add(Json place, String message) {
        add(at(place, message));
    }

    public void add(ProjectError error) {
        for (ProjectError known : errors) {
            if (known.getMessage().equals(error.getMessage())) {
                return;
            }
        }
        errors.add(error);
    }

    public void warn(Json place, String message) {
        log.warnOnce("config", at(place, message).getMessage());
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

    /** Records what one of {@link Json}'s own checks threw about that value. */
    void addRefusal(Json value, ProjectError refusal) {
        String path = value.path();
        String prefix = (path.isEmpty() ? "the value" : path) + " ";
        if (refusal.problem.startsWith(prefix)) {
            add(value, refusal.problem.substring(prefix.length()));
        } else {
            add(refusal);
        }
    }

    static ProjectError at(Json place, String message) {
        String path = place.path();
        return place.errorHere(path.isEmpty() ? message : path + ": " + message);
    }
}
