package dev.moonbrew.engine.kinds;

import dev.moonbrew.engine.draw.Mesh;

/**
 * A mesh with its finish: one part of what an entity or a map shows.
 *
 * @param batch opaque pieces with the same number are drawn together, lowest first
 */
record Piece(Mesh mesh, Finish finish, int batch) {}
