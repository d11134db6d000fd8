package dev.moonbrew.importers;

/** Turns one editor's files into the engine's own formats. It keeps no state. */
public interface Importer {
    /** Whether the file may be this editor's, going by its path in lower case. */
    boolean matches(String lowerPath);

    /**
     * Converts {@link Conversion#path}. If the content shows that the file is something else, it does nothing.
     *
     * @throws dev.moonbrew.engine.base.ProjectError for bad input
     */
    void convert(Conversion conversion);
}
