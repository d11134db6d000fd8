package dev.moonbrew.host.check;

import dev.moonbrew.host.check.LuaLexer.Token;
import dev.moonbrew.host.check.LuaLexer.Type;
import dev.moonbrew.host.check.Syntax.Kind;
import dev.moonbrew.host.check.Syntax.Local;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds the syntax tree of a Lua 5.4 script. The engine's parser cannot, since it goes straight to instructions. */
final class LuaParser {
    /** Every node, children first. A script with a syntax error has those before it, and the names in the rest as {@code unread}. */
    record Script(List<Syntax> nodes, List<String> unread) {}

    /** More than Lua allows. */
    private static final int MAX_DEPTH = 250;

    /** The binary operators, loosest first. Which way a chain of one level groups does not matter to any check. */
    private static final List<List<String>> LEVELS = Stream.of(
                    "or", "and", "< > <= >= ~= ==", "|", "~", "&", "<< >>", "..", "+ -", "* / // %", "^")
            .map(level -> List.of(level.split(" ")))
            .toList();

    private static final Set<String> UNARY = Set.of("not", "-", "#", "~");
    private static final Set<String> CONSTANTS = Set.of("nil", "true", "false", "...");
    private static final Set<String> BLOCK_ENDS = Set.of("end", "else", "elseif", "until");

    private final String file;
    private final List<Token> tokens;
    private final List<Syntax> nodes = new ArrayList<>();
    private int at;
    private int depth;
    private @Nullable Local scope;

    private LuaParser(String file, String source) {
        this.file = file;
        tokens = LuaLexer.tokens(source);
    }

    static Script parse(String file, String source) {
        LuaParser parser = new LuaParser(file, source);
        try {
            parser.statements();
        } catch (Malformed expected) {
            // The engine's parser words the error.
        }
        return new Script(
                parser.nodes,
                parser.tokens.stream()
                        .skip(parser.at)
                        .filter(token -> token.type() == Type.NAME)
                        .map(Token::text)
                        .toList());
    }

    private void statements() {
        descend();
        while (peek().type() != Type.END && !isAny(BLOCK_ENDS)) statement();
        depth--;
    }

    private void block() {
        Local outer = scope;
        statements();
        scope = outer;
    }

    private void statement() {
        if (peek().type() != Type.SYMBOL || is("(")) {
            assignmentOrCall();
            return;
        }
        switch (next().text()) {
            case ";", "break" -> {}
            case "goto" -> name();
            case "::" -> {
                name();
                expect("::");
            }
            case "do" -> {
                block();
                expect("end");
            }
            case "while" -> {
                condition();
                loopBody(List.of());
            }
            case "repeat" -> {
                // The condition sees the body's locals.
                Local outer = scope;
                statements();
                expect("until");
                condition();
                scope = outer;
            }
            case "if" -> {
                do {
                    condition();
                    expect("then");
                    block();
                } while (accept("elseif"));
                if (accept("else")) block();
                expect("end");
            }
            case "for" -> {
                List<Token> names = new ArrayList<>();
                do {
                    names.add(name());
                } while (accept(","));
                if (!accept("=")) expect("in");
                expressions();
                loopBody(names);
            }
            case "function" -> {
                Syntax target = variable(name());
                while (accept(".")) target = member(target, ".");
                boolean method = accept(":");
                if (method) target = member(target, ":");
                assign(target, function(method));
            }
            case "local" -> locals();
            case "return" -> {
                if (peek().type() != Type.END && !isAny(BLOCK_ENDS) && !is(";")) expressions();
            }
            default -> throw new Malformed();
        }
    }

    private void loopBody(List<Token> names) {
        Local outer = scope;
        for (Token name : names) declareUnknown(name.text());
        expect("do");
        statements();
        expect("end");
        scope = outer;
    }

    private void locals() {
        if (accept("function")) {
            Syntax target = declare(name());
            assign(target, function(false));
            return;
        }
        List<Token> names = new ArrayList<>();
        do {
            names.add(name());
            if (accept("<")) {
                name();
                expect(">");
            }
        } while (accept(","));
        List<Syntax> values = accept("=") ? expressions() : List.of();
        List<Syntax> targets = names.stream().map(this::declare).toList();
        if (!values.isEmpty()) assignAll(targets, values);
    }

    private void assignmentOrCall() {
        List<Syntax> targets = new ArrayList<>();
        do {
            targets.add(suffixed());
        } while (accept(","));
        if (accept("=")) assignAll(targets, expressions());
        else if (targets.get(0).kind != Kind.CALL) throw new Malformed();
    }

    private void assignAll(List<Syntax> targets, List<Syntax> values) {
        for (int i = 0; i < targets.size(); i++) assign(targets.get(i), i < values.size() ? values.get(i) : unknown());
    }

    private void assign(Syntax target, Syntax value) {
        if (target.local != null) target.local.values.add(value);
        node(Kind.ASSIGN, "=", peek(), target, value);
    }

    private void condition() {
        node(Kind.OPERATOR, "if", peek(), expression(0));
    }

    private List<Syntax> expressions() {
        List<Syntax> list = new ArrayList<>();
        do {
            list.add(expression(0));
        } while (accept(","));
        return list;
    }

    private Syntax expression(int loosest) {
        descend();
        Token first = peek();
        Syntax left =
                isAny(UNARY) ? node(Kind.OPERATOR, next().text(), first, expression(LEVELS.size() - 1)) : simple();
        for (int level; (level = level()) >= loosest; )
            left = node(Kind.OPERATOR, next().text(), first, left, expression(level + 1));
        depth--;
        return left;
    }

    /** That of the binary operator that comes next, or -1. */
    private int level() {
        int level = LEVELS.size() - 1;
        while (level >= 0 && !isAny(LEVELS.get(level))) level--;
        return level;
    }

    private Syntax simple() {
        if (peek().type() == Type.NUMBER || isAny(CONSTANTS)) return leaf(Kind.CONSTANT, next());
        if (peek().type() == Type.STRING) return leaf(Kind.STRING, next());
        if (is("{")) return table();
        return accept("function") ? function(false) : suffixed();
    }

    private Syntax suffixed() {
        Token first = peek();
        Syntax value;
        if (accept("(")) {
            value = expression(0);
            expect(")");
        } else {
            value = variable(name());
        }
        while (true) {
            if (is(".") || is(":")) {
                value = member(value, next().text());
            } else if (accept("[")) {
                value = node(Kind.INDEX, "[", first, value, expression(0));
                expect("]");
            } else if (is("(") || is("{") || peek().type() == Type.STRING) {
                value = call(value, first);
            } else {
                return value;
            }
        }
    }

    private Syntax member(Syntax table, String sign) {
        Token name = name();
        return node(Kind.INDEX, sign, name, table, leaf(Kind.STRING, name));
    }

    private Syntax call(Syntax function, Token first) {
        List<Syntax> parts = new ArrayList<>(List.of(function));
        if (!accept("(")) {
            parts.add(simple());
        } else if (!accept(")")) {
            parts.addAll(expressions());
            expect(")");
        }
        return node(Kind.CALL, "", first, parts.toArray(Syntax[]::new));
    }

    private Syntax table() {
        Token first = next();
        List<Syntax> fields = new ArrayList<>();
        while (!is("}")) {
            Token start = peek();
            Syntax key = null;
            if (accept("[")) {
                key = expression(0);
                expect("]");
            } else if (start.type() == Type.NAME && isSymbol(tokens.get(at + 1), "=")) {
                key = leaf(Kind.STRING, next());
            }
            if (key != null) expect("=");
            Syntax value = expression(0);
            fields.add(key == null ? value : node(Kind.FIELD, "", start, key, value));
            if (!accept(",") && !accept(";")) break;
        }
        expect("}");
        return node(Kind.TABLE, "", first, fields.toArray(Syntax[]::new));
    }

    private Syntax function(boolean method) {
        Token first = peek();
        Local outer = scope;
        if (method) declareUnknown("self");
        expect("(");
        while (!accept(")")) {
            if (!accept("...")) declareUnknown(name().text());
            accept(",");
        }
        statements();
        expect("end");
        scope = outer;
        return node(Kind.FUNCTION, "", first);
    }

    private Syntax variable(Token name) {
        Syntax node = leaf(Kind.NAME, name);
        Local found = scope;
        while (found != null && !found.name.equals(name.text())) found = found.outer;
        node.local = found;
        node.scope = scope;
        return node;
    }

    private Syntax declare(Token name) {
        scope = new Local(name.text(), scope);
        return variable(name);
    }

    private void declareUnknown(String name) {
        Local local = new Local(name, scope);
        local.values.add(unknown());
        scope = local;
    }

    private Syntax unknown() {
        return node(Kind.CONSTANT, Syntax.UNKNOWN, peek());
    }

    private Syntax leaf(Kind kind, Token token) {
        return node(kind, token.text(), token);
    }

    private Syntax node(Kind kind, String text, Token place, Syntax... children) {
        Syntax node = new Syntax(kind, text, List.of(children), file, place);
        nodes.add(node);
        return node;
    }

    private void descend() {
        if (++depth > MAX_DEPTH) throw new Malformed();
    }

    private Token peek() {
        return tokens.get(at);
    }

    private Token next() {
        return tokens.get(at++);
    }

    private Token name() {
        if (peek().type() != Type.NAME) throw new Malformed();
        return next();
    }

    private static boolean isSymbol(Token token, String symbol) {
        return token.type() == Type.SYMBOL && token.text().equals(symbol);
    }

    private boolean is(String symbol) {
        return isSymbol(peek(), symbol);
    }

    private boolean isAny(Collection<String> symbols) {
        return peek().type() == Type.SYMBOL && symbols.contains(peek().text());
    }

    private boolean accept(String symbol) {
        boolean found = is(symbol);
        if (found) at++;
        return found;
    }

    private void expect(String symbol) {
        if (!accept(symbol)) throw new Malformed();
    }

    private static final class Malformed extends RuntimeException {
        private static final long serialVersionUID = 1;
    }
}
