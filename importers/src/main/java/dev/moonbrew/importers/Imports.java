package dev.moonbrew.importers;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.files.ImportProblem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Runs the importers over one game, and again only where the content that they read has changed. */
public final class Imports {
    /** What players get beside the game's own files, what they do not get, and what the maker should know. */
    public record Result(Map<String, Conversion.Output> added, Set<String> omitted, List<ImportProblem> problems) {}

    private record Job(Importer importer, String path) {}

    private final List<Importer> importers;
    private Map<Job, Conversion> latest = Map.of();
    private final Map<Job, Conversion> lastGood = new HashMap<>();
    private boolean keepsLastGood;
    private int conversions;

    public Imports(List<Importer> importers) {
        this.importers = importers;
    }

    /** From now on, a file that breaks keeps what it gave before, beside its error. */
    public synchronized void keepLastGood() {
        keepsLastGood = true;
    }

    /** How many times an importer has run. */
    public synchronized int conversions() {
        return conversions;
    }

    public synchronized Result run(SortedMap<String, ? extends SourceFile> files) {
        Map<Job, Conversion> now = new LinkedHashMap<>();
        for (String path : files.keySet()) {
            for (Importer importer : importers) {
                if (!importer.matches(path.toLowerCase(Locale.ROOT))) continue;
                Job job = new Job(importer, path);
                Conversion known = latest.get(job);
                now.put(job, known != null && known.holdsFor(files) ? known : convert(job, files));
            }
        }
        latest = now;
        lastGood.keySet().retainAll(now.keySet());
        Result result = new Result(new TreeMap<>(), new HashSet<>(), new ArrayList<>());
        now.forEach((job, conversion) -> collect(job, conversion, result));
        if (!result.problems.isEmpty()) {
            Conversion report = new Conversion(ImportProblem.FILE, files);
            report.put(ImportProblem.FILE, ImportProblem.write(result.problems));
            result.added.putAll(report.outputs);
        }
        return result;
    }

    private Conversion convert(Job job, Map<String, ? extends SourceFile> files) {
        conversions++;
        Conversion conversion = new Conversion(job.path, files);
        try {
            job.importer.convert(conversion);
        } catch (ProjectError e) {
            conversion.error = e;
        } catch (GameError e) {
            conversion.error = new ProjectError(job.path, String.valueOf(e.getMessage()));
        }
        return conversion;
    }

    private void collect(Job job, Conversion conversion, Result result) {
        ProjectError error = conversion.error;

        if (error == null && !conversion.outputs.isEmpty()) lastGood.put(job, conversion);
        Conversion used = error == null ? conversion : keepsLastGood ? lastGood.get(job) : null;
        result.omitted.addAll(conversion.omitted);
        if (error != null) result.problems.add(new ImportProblem(job.path, error, true, used != null));
        if (used == null) return;
        result.omitted.addAll(used.omitted);
        result.added.putAll(used.outputs);
        for (ProjectError warning : used.warnings.values())
            result.problems.add(new ImportProblem(job.path, warning, false, false));
    }
}
