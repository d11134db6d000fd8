package dev.moonbrew.testkit;

import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import dev.moonbrew.host.GameException;
import java.util.Locale;

/** The browsers that can play a game. */
public enum BrowserKind {
    CHROMIUM("install Chromium, Chrome or Edge, or set MOONBREW_BROWSER"),
    FIREFOX("install Firefox, as with: apt install firefox-esr xvfb xauth libgl1-mesa-dri libegl1"),
    WEBKIT("install WebKitGTK, as with: apt install webkit2gtk-driver xvfb xauth libgl1-mesa-dri libgles2 dbus-x11");

    private final String remedy;

    BrowserKind(String remedy) {
        this.remedy = remedy;
    }

    /** @throws GameException unless the name is chromium, firefox or webkit */
    public static BrowserKind named(String name) {
        for (BrowserKind kind : values()) {
            if (kind.name().equalsIgnoreCase(name)) return kind;
        }
        throw new GameException("unknown browser '" + name + "'; use chromium, firefox or webkit");
    }

    BrowserType in(Playwright playwright) {
        return switch (this) {
            case CHROMIUM -> playwright.chromium();
            case FIREFOX -> playwright.firefox();
            case WEBKIT -> playwright.webkit();
        };
    }

    /** One line: what went wrong, and how to get the browser. */
    String advise(String problem) {
        String version = Playwright.class.getPackage().getImplementationVersion();
        return problem + "; " + remedy + "; or run: npx playwright" + (version == null ? "" : "@" + version)
                + " install " + this;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
