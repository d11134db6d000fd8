package dev.moonbrew.lua.api.draw;

import static dev.moonbrew.lua.bind.Type.INTEGER;
import static dev.moonbrew.lua.bind.Type.NUMBER;
import static dev.moonbrew.lua.bind.Type.STRING;
import static dev.moonbrew.lua.bind.Type.TABLE;

import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.FontAsset;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.draw.Canvas;
import dev.moonbrew.engine.draw.Colors;
import dev.moonbrew.engine.draw.Stage;
import dev.moonbrew.engine.draw.TextLayout;
import dev.moonbrew.engine.draw.TextMarkup;
import dev.moonbrew.engine.draw.TextRun;
import dev.moonbrew.lua.bind.Call;
import dev.moonbrew.lua.bind.Module;
import dev.moonbrew.lua.bind.Options;
import dev.moonbrew.lua.bind.Type;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.vm.LuaType;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code Text}. */
public final class TextApi {
    private static final int BLACK = 0xFF;

    private static final int DEFAULT_SIZE = 16;
    private static final Type OPTIONS_OR_FONT = Type.ANY.named("table|string");

    /** Measure takes all that Draw does, so that one table serves both. */
    private static final List<String> OPTIONS = List.of(
            "font", "size", "color", "align", "width", "outline", "outline_color", "order", "visible", "markup");

    /** The long forms have the first three as arguments. */
    private static final List<String> LONG_FORM_OPTIONS = List.copyOf(OPTIONS.subList(3, OPTIONS.size()));

    private final LuaGame host;
    private final Assets assets;
    private final Canvas screen;

    private TextApi(LuaGame host) {
        this.host = host;
        assets = Assets.of(host.game());
        screen = Stage.of(host.game()).screen;
    }

    public static void declare(LuaGame host) {
        Module module = host.api().module("Text", "Draws text on the screen for this tick only.");
        TextApi api = new TextApi(host);
        module.function("Draw")
                .doc("Draws text with its top left at a pixel, over all UI images unless it is given an order.")
                .param("text", STRING)
                .param("x", NUMBER)
                .param("y", NUMBER)
                .optional(
                        "options",
                        OPTIONS_OR_FONT,
                        "font, size, color, align (left, center, right), width, outline, outline_color, order, visible, markup. Or a font's name, which begins the long form.")
                .optional("size", INTEGER, "The long form's em size in pixels.")
                .optional("r", NUMBER, "The long form's colour: 0..255, as are g, b and a.")
                .optional("g", NUMBER, "")
                .optional("b", NUMBER, "")
                .optional("a", NUMBER, "")
                .optional("more", TABLE, "The long form's other options.")
                .body(api::draw);
        module.function("Measure")
                .doc("The width and height in pixels that Draw would cover.")
                .param("text", STRING)
                .optional("options", OPTIONS_OR_FONT, "As for Draw. Or a font's name, which begins the long form.")
                .optional("size", INTEGER, "The long form's em size in pixels.")
                .optional("more", TABLE, "The long form's other options.")
                .returns(host.vectors.type())
                .returnsOptional(INTEGER, "How many characters `visible` has to count. The long form leaves it out.")
                .body(api::measure);
    }

    private void draw(Call call) {
        boolean isLong = isLongForm(call, "Draw", 4, 9);
        Options options = options(call, "Text.Draw", isLong ? 10 : 4, isLong);
        TextRun.Style style = call.has(isLong ? 10 : 4) ? style(options) : TextRun.Style.PLAIN;
        int order = options.has("order") ? Canvas.uiOrder(options.number("order", 0)) : Canvas.TEXT_ORDER;
        String text = call.string(1);
        String font = isLong ? call.string(4) : options.text("font", "");
        int size = isLong ? call.integer(5) : options.integer("size", DEFAULT_SIZE);
        int color = isLong
                ? Colors.clamped(call.number(6), call.number(7), call.number(8), call.number(9))
                : options.color("color", Colors.WHITE);
        double visible = options.number("visible", TextRun.ALL);
        if (text.isEmpty() || size <= 0 || (isLong && font.isEmpty())) return;
        screen.addText(
                new TextRun(
                        text,
                        font(font),
                        size,
                        call.integer(2),
                        call.integer(3),
                        color,
                        style,
                        markup(text, options),
                        Math.max(0, Colors.truncate(visible))),
                order);
    }

    private void measure(Call call) {
        boolean isLong = isLongForm(call, "Measure", 2, 3);
        Options options = options(call, "Text.Measure", isLong ? 4 : 2, isLong);
        String font = isLong ? call.string(2) : options.text("font", "");
        int size = isLong ? call.integer(3) : options.integer("size", DEFAULT_SIZE);
        if (isLong && (font.isEmpty() || size <= 0)) {
            call.result(host.vectors.of(0, 0));
            return;
        }
        String text = call.string(1);
        TextMarkup markup = markup(text, options);
        TextLayout layout = new TextLayout(
                markup == null ? TextMarkup.plain(text) : markup,
                font(font).face(),
                Math.max(0, size),
                options.number("width", 0));
        call.result(host.vectors.of(layout.width(), layout.height()));
        if (!isLong) call.resultInteger(layout.length());
    }

    /** Whether a font stands at {@code first}, in which case numbers must follow it up to {@code last}. */
    private static boolean isLongForm(Call call, String function, int first, int last) {
        LuaValue value = call.has(first) ? call.value(first) : null;
        if (!call.has(first + 1) && (value == null || Values.isTable(value))) return false;
        if (!Values.isText(value))
            throw badArgument(function, first, call.has(first + 1) ? "string" : "table", Values.typeName(value));
        for (int position = first + 1; position <= last; position++) {
            if (!call.has(position)) throw badArgument(function, position, "number", "no value");
        }
        return true;
    }

    private static GameError badArgument(String function, int position, String wanted, String got) {
        return new GameError(
                "bad argument #" + position + " to '" + function + "' (" + wanted + " expected, got " + got + ")");
    }

    private Options options(Call call, String function, int position, boolean isLong) {
        return new Options(call, position).only(host.game().log, function, isLong ? LONG_FORM_OPTIONS : OPTIONS);
    }

    private FontAsset font(String name) {
        return name.isEmpty() ? assets.defaultFont() : assets.font(name);
    }

    private @Nullable TextMarkup markup(String text, Options options) {
        return options.flag("markup", false) ? TextMarkup.parse(text, assets::image) : null;
    }

    /** An outline is a thickness, or true or a colour for one pixel. */
    private static TextRun.Style style(Options options) {
        double share = options.share("align");
        LuaValue outline = options.value("outline");
        boolean isColor = Values.isTable(outline);
        double thickness = isColor || Values.type(outline) == LuaType.BOOLEAN
                ? (Values.truthy(outline) ? 1 : 0)
                : options.number("outline", 0);

        return new TextRun.Style(
                share,
                Math.max(0, options.number("width", 0)),
                thickness,
                options.color(isColor ? "outline" : "outline_color", BLACK));
    }
}
