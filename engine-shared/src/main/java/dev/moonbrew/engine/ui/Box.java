package dev.moonbrew.engine.ui;

/** A rectangle of whole screen pixels. */
final class Box {
    int x;
    int y;
    int width;
    int height;

    void set(int left, int top, int newWidth, int newHeight) {
        x = left;
        y = top;
        width = Math.max(0, newWidth);
        height = Math.max(0, newHeight);
    }

    void setToOverlap(Box a, Box b) {
        int left = Math.max(a.x, b.x);
        int top = Math.max(a.y, b.y);
        set(left, top, Math.min(a.right(), b.right()) - left, Math.min(a.bottom(), b.bottom()) - top);
    }

    int right() {
        return x + width;
    }

    int bottom() {
        return y + height;
    }

    boolean contains(double px, double py) {
        return px >= x && px < right() && py >= y && py < bottom();
    }
}
