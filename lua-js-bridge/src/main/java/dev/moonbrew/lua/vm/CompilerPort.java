package dev.moonbrew.lua.vm;

import dev.moonbrew.lua.compiler.Compiler;
import dev.moonbrew.lua.compiler.Declined;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** The compiler as {@code tiers/tiers.js} calls it. */
interface CompilerPort extends JSObject {
    /** The source, or {@code !} and the reason why there is none. */
    String compile(int[] request, int loop, int version);

    /** How many interpreted instructions make a function worth compiling. */
    int patience();

    /** Tells of one result of {@link #compile}. */
    void report(String place, String outcome);

    /** The compiler and its settings. */
    final class Adapter implements CompilerPort {
        /** Compiling costs about as much as interpreting several times this many, and a longer look finds more cases. */
        static final int USUAL_PATIENCE = 4000;

        static final int EAGER_PATIENCE = 8;

        private final int patience;
        private final @Nullable Consumer<String> listener;

        Adapter(int patience, @Nullable Consumer<String> listener) {
            this.patience = patience;
            this.listener = listener;
        }

        @Override
        public String compile(int[] request, int loop, int version) {
            try {
                return Compiler.compile(request, loop, version);
            } catch (Declined reason) {
                return "!" + reason.getMessage();
            }
        }

        @Override
        public int patience() {
            return patience;
        }

        @Override
        public void report(String place, String outcome) {
            if (listener != null) {
                boolean declined = outcome.startsWith("!");
                listener.accept(place + (declined ? ": declined: " + outcome.substring(1) : ": compiled:\n" + outcome));
            }
        }
    }
}
