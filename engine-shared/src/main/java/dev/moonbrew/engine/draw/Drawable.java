package dev.moonbrew.engine.draw;

/** Something in the world that is drawn as a whole at one sorting order. Register it with {@link Stage#add}. */
public sealed interface Drawable permits QuadSource, TileLayer {
    int sortingOrder();
}
