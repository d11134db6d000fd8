package dev.moonbrew.engine.files;

import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.engine.log.Log;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** What an importer said of an editor's file. The list travels with the game, so that every tool and page can tell it. */
public final class ImportProblem {
    public static final String FILE = "moonbrew-import.json";

    /** The file that was being converted. The fault may lie in one that it names. */
    public final String source;

    public final ProjectError fault;

    /** Whether the conversion failed. Otherwise this is a warning. */
    public final boolean failed;

    /** Whether the game has an earlier version of the file instead. */
    public final boolean stale;

    public ImportProblem(String source, ProjectError fault, boolean failed, boolean stale) {
        this.source = source;
        this.fault = fault;
        this.failed = failed;
        this.stale = stale;
    }

    public static Json write(List<ImportProblem> problems) {
        Json list = Json.array();
        for (ImportProblem problem : problems) {
            list.add(Json.object()
                    .put("source", problem.source)
                    .put("file", problem.fault.file)
                    .put("line", problem.fault.line)
                    .put("column", problem.fault.column)
                    .put("message", problem.fault.problem)
                    .put("failed", problem.failed)
                    .put("stale", problem.stale));
        }
        return Json.object().put("version", 1).put("problems", list);
    }

    public static List<ImportProblem> read(GameFiles files) {
        List<ImportProblem> problems = new ArrayList<>();
        byte[] bytes = files.bytes(FILE);
        if (bytes == null) {
            return problems;
        }
        for (Json item : JsonReader.read(FILE, bytes).require("problems").items()) {
            ProjectError fault = new ProjectError(
                    item.require("file").asString(),
                    item.require("line").asInt(0, Integer.MAX_VALUE),
                    item.require("column").asInt(0, Integer.MAX_VALUE),
                    item.require("message").asString());
            problems.add(new ImportProblem(
                    item.require("source").asString(),
                    fault,
                    item.require("failed").asBoolean(),
                    item.require("stale").asBoolean()));
        }
        return problems;
    }

    /** Warns of each. A file that failed is an error only once the game asks for it, since it may be unused. */
    public static void warn(GameFiles files, Log log) {
        for (ImportProblem problem : read(files)) {
            log.warnOnce("import", String.valueOf(problem.fault.getMessage()));
        }
    }

    /** Throws the error of a file that could not be converted, if {@code source} accepts its path. */
    public static void throwIfFailed(GameFiles files, Predicate<String> source) {
        for (ImportProblem problem : read(files)) {
            if (problem.failed && source.test(problem.source)) {
                throw problem.fault;
            }
        }
    }
}
