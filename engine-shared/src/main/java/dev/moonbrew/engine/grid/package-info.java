/** Grids of tiles, whatever file they came from, and the solid cells that movers, queries and paths meet. */
@NullMarked
package dev.moonbrew.engine.grid;

import org.jspecify.annotations.NullMarked;
