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
        return new Instruction(
                pc++, OPS[next()], next(), next(), next(), next(), next(), next(), next(), next(), site());
    }

    private @Nullable SiteProfile site() {
        return switch (next()) {
            case 1 -> new SiteProfile.Field(next(), next(), list(this::member), list(this::holder), List.of());
            case 2 -> new SiteProfile.Field(next(), next(), list(this::member), List.of(), list(this::store));
            case 3 -> new SiteProfile.Call(next(), intrinsic(), binding(), list(this::next));
            case 4 -> new SiteProfile.Loop(list(this::next));
            case 5 -> new SiteProfile.Child(next(), list(this::next));
            default -> null;
        };
    }

    private @Nullable Intrinsic intrinsic() {
        int ordinal = next();
        return ordinal < 0 ? null : Intrinsic.values()[ordinal];
    }

    private SiteProfile.@Nullable Binding binding() {
        int reference = next();
        return reference < 0
                ? null
                : new SiteProfile.Binding(
                        reference,
                        next(),
                        next(),
                        next(),
                        flag(),
                        list(() -> new SiteProfile.Parameter(flag(), flag(), flag())));
    }

    private SiteProfile.Member member() {
        return new SiteProfile.Member(next(), next(), binding());
    }

    private SiteProfile.Holder holder() {
        return new SiteProfile.Holder(
                next(),
                next(),
                flag(),
                list(() -> new SiteProfile.Link(next(), next(), next(), next(), list(this::holder))));
    }

    private SiteProfile.Store store() {
        return new SiteProfile.Store(next(), next(), next());
    }
}
