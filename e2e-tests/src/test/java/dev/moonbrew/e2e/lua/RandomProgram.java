package dev.moonbrew.e2e.lua;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/**
 * Writes a random Lua program whose output the language fully defines. It is one function, called many times with
 * arguments that change type as the run goes on, so that compiled code meets cases that it was not made for.
 */
final class RandomProgram {
    private static final String[] INTEGERS = {
        "0",
        "1",
        "2",
        "3",
        "-1",
        "7",
        "-13",
        "31",
        "32",
        "63",
        "64",
        "255",
        "1000",
        "65536",
        "0x7fffffff",
        "0x80000000",
        "-0x80000000",
        "0xffffffff",
        "0x100000000",
        "1103515245",
        "9007199254740991",
        "9007199254740993",
        "-9007199254740992",
        "math.maxinteger",
        "math.mininteger",
        "6364136223846793005"
    };
    private static final String[] FLOATS = {
        "0.0",
        "-0.0",
        "0.5",
        "1.0",
        "-2.0",
        "2.25",
        "-7.75",
        "0.1",
        "1e3",
        "1e15",
        "2^53",
        "2^63",
        "1e308",
        "1e-310",
        "math.huge"
    };
    private static final String[] STRINGS = {"''", "'a'", "'x'", "'abc'", "'10'", "'0x1p4'", "'__index'", "'\\xff\\0'"};
    private static final String[] FIELDS = {"x", "y", "z", "w", "n", "p", "q", "r", "s", "t"};

    /** Short enough to be inlined, with each way to take arguments and give results. */
    private static final String SMALL_FUNCTIONS = """
        local function add(a, b) return a + b end
        local function both(a, b) return b, a end
        local function none(a) count = count + 1 if a == 2 then return a end end
        local function pass(f, ...) return f(...) end
        local function last(...) local a, b = ... return select('#', ...) + (b or a), ... end
        local function slow(a, b) pause() return assert(b) * a end
        local function sum(a, b) for k = 1, a % 3 do b = add(b, k) end return b end
        local function scaler(by) return function(a, b) by = -by return a * by, b end end
        local callable = setmetatable({}, {__call = function(_, ...) return (both(...)) end})
        local small = {add, sum, scaler(2), scaler(0.5), slow, callable}""";

    /** What an expression should give. Now and then it gets another kind instead. */
    private enum Kind {
        INTEGER,
        NUMBER,
        STRING,
        TABLE,
        ANY
    }

    private record Variable(String name, Kind kind, boolean assignable) {}

    private final SplittableRandom random;
    private final StringBuilder text = new StringBuilder();
    private final List<Variable> scope = new ArrayList<>();
    private final List<String> functions = new ArrayList<>();
    private int names;
    private boolean vararg = true;

    private RandomProgram(long seed) {
        random = new SplittableRandom(seed);
    }

    /** A script for {@code fuzz-driver.lua}'s folder that runs the programs of a range of seeds and prints a line for each. */
    static String batch(int firstSeed, int count) {
        StringBuilder script = new StringBuilder("local run = require 'fuzz-driver'\n");
        for (int seed = firstSeed; seed < firstSeed + count; seed++) {
            script.append("run(")
                    .append(seed)
                    .append(", [==[")
                    .append(new RandomProgram(seed).write())
                    .append("]==])\n");
        }
        return script.toString();
    }

    /** Prints a batch, to look into a difference: {@code FIRST_SEED COUNT}. */
    public static void main(String[] args) {
        System.out.print(batch(Integer.parseInt(args[0]), Integer.parseInt(args[1])));
    }

    private String write() {
        line("local see, object, pause, total, closer = ...");
        line("local kept, count = object(1), 0");
        line(SMALL_FUNCTIONS);
        scope.add(new Variable("kept", Kind.TABLE, false));
        scope.add(new Variable("count", Kind.INTEGER, true));
        line("return function(i, j, u, v, str, tab, any, ...)");
        scope.addAll(List.of(
                new Variable("i", Kind.INTEGER, true),
                new Variable("j", Kind.INTEGER, true),
                new Variable("u", Kind.NUMBER, true),
                new Variable("v", Kind.NUMBER, true),
                new Variable("str", Kind.STRING, true),
                new Variable("tab", Kind.TABLE, true),
                new Variable("any", Kind.ANY, true)));
        block(chance(10) ? 3 : chance(35) ? 2 : 1, 2 + random.nextInt(3));
        line("return i, u, " + values() + " end");
        return text.toString();
    }

    private void block(int depth, int statements) {
        int variables = scope.size();
        int known = functions.size();
        for (int i = 0; i < statements; i++) statement(depth);
        // Code without calls is compiled differently, so only some blocks show their variables.
        if (chance(60))
            scope.subList(variables, scope.size()).forEach(variable -> line("see(" + variable.name() + ")"));
        scope.subList(variables, scope.size()).clear();
        functions.subList(known, functions.size()).clear();
    }

    private void statement(int depth) {
        Kind kind = pick(Kind.INTEGER, Kind.INTEGER, Kind.NUMBER, Kind.NUMBER, Kind.STRING, Kind.TABLE, Kind.ANY);
        switch (random.nextInt(depth == 0 ? 11 : 21)) {
            case 0, 1, 2 -> {
                String value = expression(kind, 1 + random.nextInt(3));
                line("local " + declare(kind, true) + " = " + value);
            }
            case 3, 4, 5 -> {
                Variable target =
                        pick(scope.stream().filter(Variable::assignable).toArray(Variable[]::new));
                String value = expression(target.kind(), 1 + random.nextInt(3));
                line(target.name() + " = "
                        + (target.kind() == Kind.STRING ? "string.sub(" + value + ", 1, 20)" : value));
            }
            case 6 -> line(variable(Kind.TABLE) + "." + pick(FIELDS) + " = " + expression(Kind.NUMBER, 2));
            case 7 -> line(variable(Kind.TABLE) + "[" + key() + "] = " + expression(Kind.NUMBER, 2));
            case 8 -> line("see(" + values() + ")");
            case 9 -> {
                String values = values();
                line("local " + declare(Kind.ANY, true) + ", " + declare(Kind.ANY, true) + " = " + values);
            }
            case 10 ->
                line(pick(
                        "pause()",
                        "u, v = v, u",
                        "pause()",
                        "local _ <close> = closer(u)",
                        "local _ <close> = any and closer(i)",
                        "i, u = j, i",
                        "tab.x = nil",
                        "table.insert(tab, u)",
                        "table.remove(tab)",
                        "none(i)",
                        "see(none(j))",
                        "u = assert(v, i)"));
            default -> compound(depth - 1);
        }
    }

    private void compound(int depth) {
        int variables = scope.size();
        switch (random.nextInt(9)) {
            case 0, 1 -> {
                line("if " + condition(2) + " then");
                block(depth, 2);
                line(chance(50) ? "else" : "elseif " + condition(1) + " then");
                block(depth, 1);
                line("end");
            }
            case 2, 3 -> {
                String range = pick(
                        "1, 4",
                        "3, 1, -1",
                        "1, i % 5",
                        "0.5, 2",
                        "1, 3.7",
                        "j, j + 2",
                        "2, 1",
                        "1, 0, -0.25",
                        "1, math.huge");
                String turns = fresh();
                line("local " + turns + " = 0");
                loop(
                        "for " + declare(range.contains("0.") ? Kind.NUMBER : Kind.INTEGER, true) + " = " + range
                                + " do " + turns + " = " + turns + " + 1 if " + turns + " > 5 then break end",
                        depth);
            }
            case 4 -> {
                String source = pick("ipairs(%s)", "pairs(%s)", "next, %s", "total(%s)", "next, %s, nil, closer(j)")
                        .formatted("{1, u, " + values() + "}");
                loop(
                        "for " + declare(Kind.INTEGER, true) + ", " + declare(Kind.ANY, true) + " in " + source + " do",
                        depth);
            }
            case 5 -> whileLoop(depth);
            case 6 -> {
                boolean outer = vararg;
                vararg = false;
                line("see(pcall(function()");
                block(depth, 3);
                line((chance(30) ? "error(" + expression(Kind.ANY, 1) + ")" : "return " + values()) + " end))");
                vararg = outer;
            }
            default -> function(depth);
        }
        scope.subList(variables, scope.size()).clear();
    }

    private void loop(String header, int depth) {
        String next = fresh();
        line(header + " do");
        block(depth, 1 + random.nextInt(2));
        if (chance(40)) line("if " + condition(1) + " then " + pick("break", "goto " + next, "return u") + " end");
        block(depth, 1);
        line("end ::" + next + ":: end");
    }

    private void whileLoop(int depth) {
        String n = declare(Kind.INTEGER, false);
        String step = " " + n + " = " + n + " + 1";
        line("local " + n + " = 0");
        if (chance(50)) {
            loop("while " + n + " < 3 and " + condition(1) + " do" + step, depth);
            return;
        }
        boolean repeats = chance(50);
        line((repeats ? "repeat do" : "::" + n + ":: do") + step);
        block(depth, 2);
        line(repeats ? "end until " + n + " > 2 or " + condition(1) : "end if " + n + " < 3 then goto " + n + " end");
    }

    private void function(int depth) {
        String name = fresh();
        boolean outer = vararg;
        vararg = chance(30);
        line("local function " + name + "(" + declare(Kind.INTEGER, true) + ", " + declare(Kind.NUMBER, true)
                + (vararg ? ", ...)" : ")"));
        block(depth, 2);
        line("return " + expression(Kind.NUMBER, 2) + (chance(30) ? ", " + values() : "") + " end");
        vararg = outer;
        functions.add(name);
    }

    private String values() {
        String last = random.nextInt(4) == 0 && vararg ? "..." : chance(30) ? call(1) : expression(Kind.ANY, 2);
        return chance(50) ? last : expression(Kind.ANY, 1) + ", " + last;
    }

    private String call(int depth) {
        String arguments = "(" + expression(Kind.INTEGER, depth) + ", " + expression(Kind.NUMBER, depth) + ")";
        if (chance(50)) {
            String callee = pick(
                    "add",
                    "both",
                    "last",
                    "slow",
                    "sum",
                    "callable",
                    "small[3]",
                    "small[i % 2 + 1]",
                    "small[j % 4 + 1]",
                    "small[i % 6 + 1]");
            return pick(
                    callee + arguments,
                    callee + arguments,
                    callee + "(both" + arguments + ")",
                    "pass(" + callee + ", " + arguments.substring(1));
        }
        return functions.isEmpty() || chance(30)
                ? "kept:mix" + arguments
                : functions.get(random.nextInt(functions.size())) + arguments;
    }

    private String key() {
        return pick(
                "1",
                "2",
                "3",
                "2.0",
                "-1",
                "0",
                "0.5",
                "'x'",
                "str",
                "true",
                "(" + variable(Kind.INTEGER) + " % 4 + 1)");
    }

    private String condition(int depth) {
        Kind kind = pick(Kind.INTEGER, Kind.NUMBER, Kind.NUMBER, Kind.STRING);
        return switch (random.nextInt(depth == 0 ? 4 : 7)) {
            case 0, 1 -> expression(kind, depth) + pick(" < ", " <= ", " > ", " >= ", " == ") + expression(kind, depth);
            case 2 -> expression(Kind.ANY, depth) + pick(" == ", " ~= ") + expression(Kind.ANY, 0);
            case 3 -> variable(Kind.ANY);
            case 4 -> "not (" + condition(depth - 1) + ")";
            default -> "(" + condition(depth - 1) + pick(" and ", " or ") + condition(depth - 1) + ")";
        };
    }

    private String expression(Kind wanted, int depth) {
        Kind kind = wanted == Kind.ANY || random.nextInt(400) == 0 ? pick(Kind.values()) : wanted;
        if (depth == 0 || chance(15)) return chance(65) ? variable(kind) : "(" + literal(kind) + ")";
        if (chance(6))
            return "(" + condition(depth - 1) + " and " + expression(kind, depth - 1) + " or "
                    + expression(kind, depth - 1) + ")";
        Supplier<String> integer = () -> expression(Kind.INTEGER, depth - 1);
        Supplier<String> number = () -> expression(chance(30) ? Kind.INTEGER : Kind.NUMBER, depth - 1);
        String shape =
                switch (kind) {
                    case INTEGER ->
                        pick(
                                "(@i + @i)",
                                "(@i - @i)",
                                "(@i * @i)",
                                "(@i // (@i | 1))",
                                "(@i % (@i | 1))",
                                "(@i % 1000)",
                                "(@i % 4294967311)",
                                "(@i & @i)",
                                "(@i | @i)",
                                "(@i ~ @i)",
                                "(@i & 0xffffffff)",
                                "(@i << (@i % 70))",
                                "(@i >> (@i % 70 - 3))",
                                "(@i >> 7)",
                                "(@i << 13)",
                                "(~@i)",
                                "(- @i)",
                                "#@s",
                                "math.abs(@i)",
                                "math.max(@i, @i)",
                                "select('#', " + (vararg ? "...)" : "@a)"),
                                "(string.byte(@s, @i % 3 + 1) or 0)",
                                "#{1, 2, @i}");
                    case NUMBER ->
                        pick(
                                "(@n + @n)",
                                "(@n - @n)",
                                "(@n * @n)",
                                "(@n / @n)",
                                "(@n // 2.5)",
                                "(@n // 3)",
                                "(@n % 3)",
                                "(@n % -1.5)",
                                "(@n ^ 2)",
                                "(- @n)",
                                "math.floor(@n)",
                                "math.ceil(@n)",
                                "math.abs(@n)",
                                "math.sqrt(@n)",
                                "math.min(@n, @n)",
                                "math.max(@n, @n)",
                                "(@t." + pick(FIELDS) + " or 1)",
                                "(@t[" + key() + "] or 0.5)",
                                "(kept + @n)",
                                call(depth - 1),
                                "(@i + 0.0)");
                    case STRING ->
                        pick(
                                "(@s .. @s)",
                                "(@s .. @i)",
                                "@s:sub(@i % 4, @i % 5)",
                                "type(@a)",
                                "math.type(@n)",
                                "@s:upper()",
                                "tostring(@i)");
                    case TABLE ->
                        pick(
                                "({@n, @n, x = @n})",
                                "({y = @n, x = @n})",
                                "object(@i)",
                                "setmetatable({z = @n}, {__index = @t})",
                                "({})");
                    case ANY ->
                        pick(
                                "(" + condition(depth - 1) + ")",
                                "@t." + pick(FIELDS),
                                "(@a or @a)",
                                "(@a and @a)",
                                "(select(2, @a, @a))");
                };
        StringBuilder filled = new StringBuilder();
        for (int i = 0; i < shape.length(); i++) {
            filled.append(
                    shape.charAt(i) != '@'
                            ? String.valueOf(shape.charAt(i))
                            : switch (shape.charAt(++i)) {
                                case 'i' -> integer.get();
                                case 'n' -> number.get();
                                case 's' -> expression(Kind.STRING, depth - 1);
                                case 't' -> expression(Kind.TABLE, depth - 1);
                                default -> expression(Kind.ANY, depth - 1);
                            });
        }
        return "(" + filled + ")";
    }

    private String literal(Kind kind) {
        return switch (kind) {
            case INTEGER -> chance(60) ? String.valueOf(random.nextInt(10)) : pick(INTEGERS);
            case NUMBER -> chance(30) ? literal(Kind.INTEGER) : pick(FLOATS);
            case STRING -> pick(STRINGS);
            case TABLE -> "{1, 2.5, x = 3}";
            case ANY -> pick("nil", "true", "false");
        };
    }

    private String variable(Kind kind) {
        return pick(scope.stream().filter(variable -> variable.kind() == kind).toArray(Variable[]::new))
                .name();
    }

    private String declare(Kind kind, boolean assignable) {
        scope.add(new Variable(fresh(), kind, assignable));
        return scope.get(scope.size() - 1).name();
    }

    private String fresh() {
        return "a" + ++names;
    }

    private void line(String code) {
        text.append(code).append(";\n");
    }

    private boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }

    @SafeVarargs
    private <T> T pick(T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
