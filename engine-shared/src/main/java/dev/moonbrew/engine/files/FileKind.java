package dev.moonbrew.engine.files;

import java.util.List;

/** The files that a game names without a full path: where each kind lives, and its extensions. */
public enum FileKind {
    IMAGE("images/", ".png", ".jpg", ".jpeg", ".bmp", ".tga", ".gif", ".webp"),
    FONT("fonts/", ".ttf", ".otf", ".fnt", ".woff2", ".woff"),
    AUDIO("audio/", ".wav", ".ogg", ".mp3"),
    SHADER("shaders/", ".frag"),
    SCENE("scenes/", ".scene"),
    TEMPLATE("actor_templates/", ".template"),
    COMPONENT_TYPE("component_types/", ".lua");

    public final String root;

    /** In the order they are tried. */
    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    public final List<String> extensions;

    FileKind(String root, String... extensions) {
        this.root = root;
        this.extensions = List.of(extensions);
    }
}
