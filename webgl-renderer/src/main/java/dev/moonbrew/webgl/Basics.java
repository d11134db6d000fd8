package dev.moonbrew.webgl;

/** The GL objects that nearly every game draws with. They depend on no game, so they can be made while it downloads. */
final class Basics {
    final Program quads;
    final Program screen;
    final QuadIndices indices;

    Basics(Gl gl) {
        Browser.preferFirstVertex(gl);
        quads = QuadPainter.program(gl);
        screen = ScreenPainter.program(gl);
        gl.flush();
        indices = new QuadIndices(gl);
    }

    void delete() {
        quads.delete();
        screen.delete();
        indices.delete();
    }
}
