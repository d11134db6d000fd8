package dev.moonbrew.importers;

/** One of a game's files as the maker saved it. */
public interface SourceFile {
    /** Changes whenever the content may have. */
    String version();

    byte[] read();
}
