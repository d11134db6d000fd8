package dev.moonbrew.testkit.suite;

import dev.moonbrew.engine.input.Actions;
import dev.moonbrew.engine.input.Keys;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.Manifest;
import java.util.List;

/**
 * What the names in a scenario's {@code press} and {@code release} stand for. In a game with kinds they are its eight
 * buttons. Outside a {@code veduta.json} game they may also be keys, and {@code mouse}, the left button.
 */
public record Controls(boolean buttons, boolean keys) {
    static final String MOUSE = "mouse";
    static final List<String> BUTTONS = Actions.PAD_BUTTONS;

    public static Controls of(GameFolder game) {
        return new Controls(!Manifest.read(game).script.isEmpty(), !Manifest.isVeduta(game));
    }

    boolean isButton(String name) {
        return buttons && BUTTONS.contains(name);
    }

    /** An arrow is both, in a game that has both. */
    boolean isKey(String name) {
        return keys && name.equals(Keys.canonical(name)) && (!isButton(name) || name.length() > 1);
    }

    public boolean knows(String name) {
        return isButton(name) || isKey(name) || (keys && name.equals(MOUSE));
    }

    public String advice() {
        String keyNames = "mouse, or an SDL key name in lower case";
        return "use " + (buttons ? String.join(", ", BUTTONS) + (keys ? ", " + keyNames : "") : keyNames);
    }
}
