package dev.moonbrew.engine.base;

import java.util.Locale;

/** Finds the name that a misspelt one was probably meant to be. */
public final class Suggestions {
    private Suggestions() {}

    /** Returns {@code "; did you mean 'x'?"}, to end a message with, or "" when none is close. */
    public static String didYouMean(String name, Iterable<String> known) {
        String lower = name.toLowerCase(Locale.ROOT);
        int limit = Math.min(3, (name.length() + 1) / 3) + 1;
        String best = "";
        for (String candidate : known) {
            if (Math.abs(candidate.length() - name.length()) < limit) {
                int distance = distance(lower, candidate.toLowerCase(Locale.ROOT));
                if (distance < limit) {
                    limit = distance;
                    best = candidate;
                }
            }
        }
        return best.isEmpty() ? "" : "; did you mean '" + best + "'?";
    }

    /** Edit distance, where swapping two neighbours counts as one edit. */
    private static int distance(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int change = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
