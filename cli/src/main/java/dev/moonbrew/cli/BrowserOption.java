package dev.moonbrew.cli;

import dev.moonbrew.testkit.BrowserKind;
import dev.moonbrew.testkit.GameBrowser;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option of every command that needs a browser. */
final class BrowserOption {
    @Option(
            names = "--browser",
            paramLabel = "chromium|firefox|webkit",
            description = "Which browser to run in (default: chromium).")
    private @Nullable BrowserKind kind;

    GameBrowser launch(Terminal terminal) {
        return kind == null ? terminal.launch().get() : GameBrowser.launch(kind);
    }

    GameBrowser connect(String endpoint) {
        return GameBrowser.connect(kind == null ? BrowserKind.CHROMIUM : kind, endpoint);
    }

    void release(Terminal terminal, GameBrowser browser) {
        if (kind == null) terminal.release().accept(browser);
        else browser.close();
    }
}
