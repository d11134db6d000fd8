package dev.moonbrew.testkit;

import com.microsoft.playwright.JSHandle;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import dev.moonbrew.host.GameException;
import java.util.List;

/** An object in a browser's page. */
record PageHandle(Page page, JSHandle object) implements Handle {
    @Override
    public String call(String function, Object... arguments) {
        try {
            return String.valueOf(object.evaluate(function, List.of(arguments)));
        } catch (PlaywrightException e) {
            throw new GameException("the browser was lost (" + GameBrowser.gist(e) + ")", e);
        }
    }

    @Override
    public boolean lost() {
        return page.isClosed();
    }

    @Override
    public void dispose() {
        try {
            object.dispose();
        } catch (PlaywrightException expected) {
            // The object has gone with its page.
        }
    }
}
