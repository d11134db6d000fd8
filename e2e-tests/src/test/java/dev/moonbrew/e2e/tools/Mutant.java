package dev.moonbrew.e2e.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.MemoryGame;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One small change to one line of a game's scripts: a number, a comparison, or the line dropped. */
record Mutant(String path, int line, String before, String after) {
    /** Comments and strings come first, so that what is in them is passed over. */
    private static final Pattern TOKEN = Pattern.compile(
            "--.*|\"(?:\\\\.|[^\"])*\"|'(?:\\\\.|[^'])*'|(?<![\\w.])(\\d+(?:\\.\\d+)?)(?![\\w.])|<const>|<<|>>|([<>=~]=|[<>])");

    private static final Map<String, String> OPPOSITES =
            Map.of("<", ">=", "<=", ">", ">", "<=", ">=", "<", "==", "~=", "~=", "==");

    /** All of a game's mutants in an order that the seed decides, with the three sorts in turn while they last. */
    static List<Mutant> of(GameFolder game, long seed) {
        List<List<Mutant>> sorts = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        game.scan().forEach((path, entry) -> {
            List<String> lines = path.endsWith(".lua") ? linesOf(entry) : List.of();
            for (int i = 0; i < lines.size(); i++) {
                String text = lines.get(i);
                for (Matcher token = TOKEN.matcher(text); token.find(); ) {
                    if (token.group(1) == null && token.group(2) == null) continue;
                    String other = token.group(1) != null ? nudged(token.group(1)) : OPPOSITES.get(token.group(2));
                    String changed = text.substring(0, token.start()) + other + text.substring(token.end());
                    sorts.get(token.group(1) != null ? 0 : 1).add(new Mutant(path, i + 1, text, changed));
                }
                if (!text.isBlank() && !text.strip().startsWith("--"))
                    sorts.get(2).add(new Mutant(path, i + 1, text, ""));
            }
        });
        Random random = new Random(seed);
        sorts.forEach(sort -> Collections.shuffle(sort, random));
        List<Mutant> all = new ArrayList<>();
        for (int i = 0, total = sorts.stream().mapToInt(List::size).sum(); all.size() < total; i++) {
            for (List<Mutant> sort : sorts) {
                if (i < sort.size()) all.add(sort.get(i));
            }
        }
        return all;
    }

    MemoryGame applyTo(MemoryGame game) {
        List<String> lines = new ArrayList<>(linesOf(game.scan().get(path)));
        lines.set(line - 1, after);
        return GameFolder.inMemory().putAll(game).put(path, String.join("\n", lines));
    }

    @Override
    public String toString() {
        return path + ":" + line + ": `" + before.strip()
                + (after.isEmpty() ? "` dropped" : "` to `" + after.strip() + "`");
    }

    /** One more in its last digit. */
    private static String nudged(String number) {
        BigDecimal value = new BigDecimal(number);
        return value.add(value.ulp()).toPlainString();
    }

    private static List<String> linesOf(GameFolder.Entry entry) {
        return new String(entry.read(), UTF_8).lines().toList();
    }
}
