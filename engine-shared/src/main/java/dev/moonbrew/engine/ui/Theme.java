package dev.moonbrew.engine.ui;

import dev.moonbrew.engine.Settings;

/** How widgets look. Lengths are in screen pixels, and colours 0xRRGGBBAA. */
public final class Theme {
    /** Empty for the face that needs no file. */
    public String font = "";

    public int size;
    public int rowHeight;
    public int gap;
    public int padding;
    public int radius;
    public int text = 0xF3F0FFFF;
    public int panel = 0x1D1B2EF2;
    public int widget = 0x373356FF;
    public int hover = 0x4A4573FF;
    public int track = 0x121020FF;
    public int accent = 0xF5C96BFF;
    public int focus = 0xFFFFFFFF;

    /** Sized so that a row is 44 CSS pixels high when the game fills a phone, held either way. */
    public Theme(Settings screen) {
        resize(Math.max(6, (int) Math.round(Math.min(screen.width, screen.height) / 22.5)));
    }

    /** Sets the size of text, and every other length to suit it. */
    public void resize(int newSize) {
        size = newSize;
        rowHeight = (int) Math.round(size * 2.55);
        gap = Math.max(1, size / 4);
        padding = size * 3 / 4;
        radius = size * 3 / 8;
    }

    /** The thickness of an outline or a stroke. */
    int line() {
        return Math.max(1, size / 8);
    }
}
