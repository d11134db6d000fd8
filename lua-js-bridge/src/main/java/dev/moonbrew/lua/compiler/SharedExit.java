package dev.moonbrew.lua.compiler;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * One way out for all the guards of a long function. An exit of its own lists every live register, so exits are most of
 * the code, and V8 does not optimise a function of over 60 KB of bytecode: that is forty lines of arithmetic. Sharing
 * keeps dead values alive, which is why short functions do not.
 */
final class SharedExit {
    private final List<String> cases = new ArrayList<>();

    /**
     * A statement that leaves. It adds to {@code x} rather than assigning: the browser has never seen that sum done, and so
     * compiles nothing after it.
     *
     * @param place the position and the kinds, as {@code leave} takes them
     */
    String leave(String place) {
        String entry = "[" + place + "]";
        if (cases.isEmpty() || !cases.get(cases.size() - 1).equals(entry)) {
            cases.add(entry);
        }
        return "{x+=" + cases.size() + ";break X}";
    }

    /** The declaration of {@code exits}, which the code needs in scope. */
    String table() {
        return "const exits=[0," + String.join(",", cases) + "];";
    }

    /** A body with the way out around it. */
    String around(String body, Output out, BitSet variables) {
        String values = "u[0],u[1],...pick(u[1]," + list("r", variables) + "," + list("f", out.seconds) + ")";
        return "let x=0;X:{" + body + "}u=exits[x];" + out.callLeave(true, values);
    }

    private static String list(String prefix, BitSet numbers) {
        StringBuilder list = new StringBuilder("[");
        for (int i = 0; i < numbers.length(); i++) {
            list.append(numbers.get(i) ? prefix + i : "0").append(',');
        }
        return list + "]";
    }
}
