package dev.moonbrew.host;

import dev.moonbrew.engine.files.GameLayout;
import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A game in a folder. Links are followed only while they stay inside it. */
final class DiskGame extends GameFolder {
    private final Path root;
    private final String name;

    DiskGame(Path folder) {
        try (Stream<Path> listing = Files.list(folder)) {
            List<Path> children = listing.toList();
            Path given = folder.toRealPath();
            boolean top = children.stream()
                    .anyMatch(child -> GameLayout.isManifest(child.getFileName().toString()));
            root = children.stream()
                    .filter(child -> !top && child.getFileName().toString().equalsIgnoreCase("resources"))
                    .filter(child -> Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS))
                    .findFirst()
                    .orElse(given)
                    .toRealPath();
            name = String.valueOf(given.getFileName());
        } catch (IOException e) {
            throw GameException.of(folder, e);
        }
    }

    @Override
    public SortedMap<String, Entry> scan() {
        Walk walk = new Walk();
        try {
            Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, walk);
        } catch (IOException e) {
            throw GameException.of(root, e);
        }
        return walk.files;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Optional<Path> directory() {
        return Optional.of(root);
    }

    /** Checks again, since a link may have taken the file's place after the scan. */
    private byte[] read(Path file) throws IOException {
        if (!file.toRealPath().startsWith(root)) throw new NoSuchFileException(file.toString());
        return Files.readAllBytes(file);
    }

    private final class Walk extends SimpleFileVisitor<Path> {
        final SortedMap<String, Entry> files = new TreeMap<>();
        private long bytes;

        @Override
        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            boolean skip = !folder.equals(root)
                    && (GameLayout.isClutter(pathOf(folder) + "/")
                            || leaves(folder)
                            || Files.exists(folder.resolve(Export.MARKER)));
            return skip ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            String path = pathOf(file);
            if (attributes.isRegularFile() && !GameLayout.isClutter(path) && !leaves(file) && !Export.made(file)) {
                String version =
                        attributes.size() + "-" + attributes.lastModifiedTime().to(TimeUnit.MICROSECONDS);
                files.put(path, new Entry(path, attributes.size(), version, () -> read(file)));
                bytes += attributes.size();
                checkLimits(root, files.size(), bytes);
            }
            return FileVisitResult.CONTINUE;
        }

        /** Editors replace files as they save, and links may loop. Neither is a reason to stop. */
        @Override
        public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
            if (e instanceof AccessDeniedException && !GameLayout.isClutter(pathOf(file) + "/"))
                throw GameException.of(file, e);
            return FileVisitResult.CONTINUE;
        }

        private boolean leaves(Path file) {
            try {
                return Files.isSymbolicLink(file) && !file.toRealPath().startsWith(root);
            } catch (IOException e) {
                return true;
            }
        }

        private String pathOf(Path file) {
            return composed(root.relativize(file).toString().replace(File.separatorChar, '/'));
        }
    }
}
