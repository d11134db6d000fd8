package dev.moonbrew.engine.mesh;

import dev.moonbrew.engine.draw.Mesh;

/**
 * A mesh with its material: one part of what an entity or a map shows.
 *
 * @param batch opaque parts with the same number are drawn together, lowest first
 */
public record MeshPart(Mesh mesh, TexturedMaterial textured, int batch) {}
