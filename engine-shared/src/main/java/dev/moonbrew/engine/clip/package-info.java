/** Frame animation, for sprites and for the sheets of meshes. */
@NullMarked
package dev.moonbrew.engine.clip;

import org.jspecify.annotations.NullMarked;
