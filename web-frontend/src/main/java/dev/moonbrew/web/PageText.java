package dev.moonbrew.web;

import dev.moonbrew.engine.Settings;
import dev.moonbrew.engine.Storage;
import dev.moonbrew.engine.TextLibraries;
import dev.moonbrew.engine.asset.PlainText;
import dev.moonbrew.engine.files.GameFiles;
import dev.moonbrew.engine.format.SettingsReader;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.typedarrays.Float64Array;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.typedarrays.Int8Array;

/** Fetches the text libraries for one game, if possible before a tick needs them. */
final class PageText {
    /** {@code text/loader.js}. */
    interface Loader extends JSObject {
        @JSProperty
        @Nullable
        Exports getLibraries();

        @JSProperty
        boolean isBusy();

        void fetch();

        void fetchNow();
    }

    /** {@code text/libraries.js}. */
    interface Exports extends JSObject {
        Shaper open(Int8Array file);

        int script(int codePoint);

        Int32Array levels(Int32Array letters);

        Int32Array order(Int32Array levels);

        int mirrored(int codePoint);

        Int32Array breaks(String text);
    }

    /** {@code text/shaper.js}. */
    interface Shaper extends JSObject {
        Float64Array shape(String text, int script, boolean backward, boolean kerned);
    }

    private final Loader loader;
    private final ProblemReporter problems;
    private boolean missed;

    PageText(Loader loader, ProblemReporter problems) {
        this.loader = loader;
        this.problems = problems;
    }

    void expectFile(String path, byte[] bytes) {
        if (loader.getLibraries() == null && !loader.isBusy() && !PlainText.coversFile(path, bytes)) loader.fetch();
    }

    /** Takes typed text, or JSON. */
    void expect(String text) {
        if (!PlainText.coversSource(text, false)) loader.fetch();
    }

    /** Takes the saves that the game of those files can read. */
    void expectSaves(GameFiles files, Storage storage) {
        Settings settings = SettingsReader.peek(files);
        for (String key : storage.keys()) {
            if (settings != null && key.startsWith("moonbrew/" + settings.saveNamespace + "/"))
                expect(String.valueOf(storage.read(key)));
        }
    }

    /** Whether ticks should wait. */
    boolean isLoading() {
        return loader.isBusy();
    }

    @Nullable
    TextLibraries libraries() {
        if (loader.getLibraries() == null && !missed) loader.fetchNow();
        Exports exports = loader.getLibraries();
        if (exports != null) return new Loaded(exports);
        if (!missed)
            problems.note(
                    "moonbrew-text.js could not be loaded in time from beside moonbrew.js; without it, text that is not plain Latin is set letter by letter, from the left");
        missed = true;
        return null;
    }

    private static final class Loaded implements TextLibraries {
        private final Exports exports;

        Loaded(Exports exports) {
            this.exports = exports;
        }

        @Override
        public Font open(byte[] file) {
            Shaper shaper = exports.open(Int8Array.copyFromJavaArray(file));
            return (text, script, backward, kerned) ->
                    shaper.shape(text, script, backward, kerned).copyToJavaArray();
        }

        @Override
        public int script(int codePoint) {
            return exports.script(codePoint);
        }

        @Override
        public int[] levels(int[] letters) {
            return exports.levels(Int32Array.copyFromJavaArray(letters)).copyToJavaArray();
        }

        @Override
        public int[] order(int[] levels) {
            return exports.order(Int32Array.copyFromJavaArray(levels)).copyToJavaArray();
        }

        @Override
        public int mirrored(int codePoint) {
            return exports.mirrored(codePoint);
        }

        @Override
        public int[] breaks(String text) {
            return exports.breaks(text).copyToJavaArray();
        }
    }
}
