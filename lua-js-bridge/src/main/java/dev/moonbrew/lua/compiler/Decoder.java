package dev.moonbrew.lua.compiler;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads the numbers that {@code tiers/request.js} writes. Each method mirrors one there. */
final class Decoder {
    private static final Op[] OPS = Op.values();

    private final int[] words;
    private int position;
    private int pc;

    private Decoder(int[] words) {
        this.words = words;
    }

    static Function decode(int[] words) {
        Decoder in = new Decoder(words);
        return new Function(
                in.next(), in.flag(), in.next(), in.list(in::next), in.list(in::constant), in.list(in::instruction));
    }

    private int next() {
        return words[position++];
    }

    private boolean flag() {
        return next() != 0;
    }

    private <T> List<T> list(Supplier<T> item) {
        List<T> items = new ArrayList<>();
        for (int left = next(); left > 0; left--) {
            items.add(item.get());
        }
        return items;
    }

    private Constant constant() {
        Constant.Kind kind = Constant.Kind.values()[next()];
        long high = next();
        long low = next() & 0xFFFF_FFFFL;
        return new Constant(kind, kind == Constant.Kind.FLOAT ? high : (high << 32) | low);
    }

    private Instruction instruction() {
        return new Instruction(pc++, OPS[next()], next(), next(), next(), next(), next(), next(), site());
    }

    private @Nullable Site site() {
        return switch (next()) {
            case 1 -> new Site.Field(next(), next(), list(this::member), list(this::holder), List.of());
            case 2 -> new Site.Field(next(), next(), list(this::member), List.of(), list(this::store));
            case 3 -> new Site.Call(next(), intrinsic(), binding(), list(this::next));
            case 4 -> new Site.Loop(list(this::next));
            case 5 -> new Site.Child(next(), list(this::next));
            default -> null;
        };
    }

    private @Nullable Intrinsic intrinsic() {
        int ordinal = next();
        return ordinal < 0 ? null : Intrinsic.values()[ordinal];
    }

    private Site.@Nullable Binding binding() {
        int reference = next();
        return reference < 0
                ? null
                : new Site.Binding(
                        reference,
                        next(),
                        next(),
                        next(),
                        flag(),
                        list(() -> new Site.Parameter(flag(), flag(), flag())));
    }

    private Site.Member member() {
        return new Site.Member(next(), next(), binding());
    }

    private Site.Holder holder() {
        return new Site.Holder(next(), next(), flag(), list(() -> new Site.Link(next(), next(), list(this::holder))));
    }

    private Site.Store store() {
        return new Site.Store(next(), next(), next());
    }
}
