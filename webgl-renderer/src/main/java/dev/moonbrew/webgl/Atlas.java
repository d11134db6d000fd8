package dev.moonbrew.webgl;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A texture that many pictures share, packed on shelves. The room of a removed picture is used again. */
final class Atlas {
    final Texture texture;
    private final List<Shelf> shelves = new ArrayList<>();
    private final List<Slot> vacant = new ArrayList<>();
    private int usedHeight;
    private int occupants;

    /** A place in an atlas, which may be larger than its picture. */
    record Slot(Atlas atlas, int x, int y, int width, int height) {}

    private static final class Shelf {
        final int y;
        final int height;
        int usedWidth;

        Shelf(int y, int height) {
            this.y = y;
            this.height = height;
        }
    }

    Atlas(Texture texture) {
        this.texture = texture;
    }

    /** Null if the picture does not fit. */
    @Nullable
    Slot take(int width, int height) {
        Slot slot = reuse(width, height);
        if (slot == null) {
            Shelf shelf = shelfFor(width, height);
            if (shelf == null) {
                return null;
            }
            slot = new Slot(this, shelf.usedWidth, shelf.y, width, shelf.height);
            shelf.usedWidth += width;
        }
        occupants++;
        return slot;
    }

    /** Returns whether that left the atlas empty. */
    boolean vacate(Slot slot) {
        vacant.add(slot);
        return --occupants == 0;
    }

    private @Nullable Slot reuse(int width, int height) {
        for (int i = 0; i < vacant.size(); i++) {
            Slot slot = vacant.get(i);
            if (width <= slot.width && height <= slot.height && width * height * 4 >= slot.width * slot.height) {
                return vacant.remove(i);
            }
        }
        return null;
    }

    private @Nullable Shelf shelfFor(int width, int height) {
        for (Shelf shelf : shelves) {
            if (height <= shelf.height && height * 2 > shelf.height && shelf.usedWidth + width <= texture.width) {
                return shelf;
            }
        }
        if (usedHeight + height > texture.height || width > texture.width) {
            return null;
        }
        Shelf shelf = new Shelf(usedHeight, height);
        shelves.add(shelf);
        usedHeight += height;
        return shelf;
    }
}
