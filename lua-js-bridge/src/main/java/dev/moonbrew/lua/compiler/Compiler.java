package dev.moonbrew.lua.compiler;

/** The compiler's entry: decodes, analyses and emits. */
public final class Compiler {
    private static final int MAX_INSTRUCTIONS = 6000;

    /** Code that keeps finding new branches gets all of them compiled from this version on, so that it settles. */
    private static final int FIRST_WHOLE_VERSION = 8;

    private Compiler() {}

    /**
     * Compiles a function or one of its loops to JavaScript.
     *
     * @param request the function and its profile, as {@code tiers/request.js} writes them
     * @param loop the position of a LOOP, or -1 for the whole function
     * @param version how often the same was compiled before
     */
    public static String compile(int[] request, int loop, int version) throws Declined {
        return compile(Decoder.decode(request), loop, version);
    }

    static String compile(Function function, int loop, int version) throws Declined {
        if (loop < 0 && function.code().size() > MAX_INSTRUCTIONS) {
            throw new Declined("it has more than " + MAX_INSTRUCTIONS + " instructions");
        }
        return new Emitter(new Analysis(Guesses.added(function), loop, version < FIRST_WHOLE_VERSION), loop >= 0, null)
                .emit();
    }
}
