package dev.moonbrew.lua.api.ui;

import static dev.moonbrew.lua.bind.Type.ANY;
import static dev.moonbrew.lua.bind.Type.BOOLEAN;
import static dev.moonbrew.lua.bind.Type.FUNCTION;
import static dev.moonbrew.lua.bind.Type.NUMBER;
import static dev.moonbrew.lua.bind.Type.STRING;
import static dev.moonbrew.lua.bind.Type.TABLE;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.input.Rebinding;
import dev.moonbrew.engine.ui.Ui;
import dev.moonbrew.engine.ui.Widget;
import dev.moonbrew.lua.bind.Call;
import dev.moonbrew.lua.bind.FunctionDeclaration;
import dev.moonbrew.lua.bind.Module;
import dev.moonbrew.lua.bind.Options;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.vm.LuaType;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.ArrayList;
import java.util.List;

/** {@code UI}. */
public final class UiApi {
    private static final String CHANGED = "Whether the player has just changed it.";
    private static final int USUAL_MAX_LENGTH = 256;

    private final LuaGame host;
    private final Game game;
    private final Module module;

    private UiApi(LuaGame host) {
        this.host = host;
        game = host.game();
        module = host.api()
                .module(
                        "UI",
                        "Menus. State the widgets in each tick's update; the engine lays them out and works them.");
    }

    public static void declare(LuaGame host) {
        UiApi api = new UiApi(host);
        api.container(
                "Panel",
                Widget.Kind.PANEL,
                "A box on the screen, with its widgets in a column. It scrolls if they do not fit.",
                WidgetOptions.OF_PANEL);
        api.container("Row", Widget.Kind.ROW, "Widgets side by side.", WidgetOptions.OF_GROUP);
        api.container("Column", Widget.Kind.COLUMN, "Widgets one below another.", WidgetOptions.OF_GROUP);
        api.container("Grid", Widget.Kind.GRID, "Widgets in rows of equal cells.", WidgetOptions.OF_GRID);
        api.container("Scroll", Widget.Kind.SCROLL, "A column that scrolls within its height.", WidgetOptions.OF_GROUP);
        api.declareDisplays();
        api.declareControls();
        api.declareEntries();
    }

    private void container(String name, Widget.Kind kind, String doc, List<String> known) {
        module.function(name)
                .doc(doc)
                .param("options", ANY.named("table|function"), String.join(", ", known) + ". May be left out.")
                .optional("body", FUNCTION, "States what is inside.")
                .writes()
                .body(call -> {
                    LuaValue body = call.has(2) ? call.value(2) : call.value(1);
                    boolean given = call.has(2) && call.value(1) != null;
                    if (!Values.isFunction(body))
                        throw new GameError("UI." + name + " needs a function that states what is inside");
                    if (given && !Values.isTable(call.value(1)))
                        throw Options.wrongType("the options", "a table", call.value(1));
                    Options options = new Options(given ? call.value(1) : null).only(game.log, "UI." + name, known);
                    Widget widget = new Widget(kind, options.text("label", ""));
                    WidgetOptions.readContainer(options, widget);
                    Ui.of(game).contain(widget, () -> host.lua().call(body));
                });
    }

    private void declareDisplays() {
        options(
                        module.function("Label")
                                .doc("Text, wrapped to its width.")
                                .param("text", STRING),
                        WidgetOptions.OF_LABEL)
                .body(call -> Ui.of(game).state(widget("Label", Widget.Kind.LABEL, call, 2, WidgetOptions.OF_LABEL)));
        options(ranged(module.function("Bar").doc("Shows how full something is.")), WidgetOptions.OF_BAR)
                .body(call ->
                        Ui.of(game).state(range(widget("Bar", Widget.Kind.BAR, call, 5, WidgetOptions.OF_BAR), call)));
        options(
                        module.function("Image")
                                .doc("A picture. Its label is what a screen reader says of it.")
                                .param("image", STRING),
                        WidgetOptions.OF_IMAGE)
                .body(call -> {
                    Options options = new Options(call, 2).only(game.log, "UI.Image", WidgetOptions.OF_IMAGE);
                    Widget widget = new Widget(Widget.Kind.IMAGE, options.text("label", call.string(1)));
                    WidgetOptions.read(options, widget);
                    widget.image = Assets.of(game).image(call.string(1)).whole();
                    Ui.of(game).state(widget);
                });
        module.function("SetTheme")
                .doc("Sets how widgets look from now on. What is left out goes back to its default.")
                .optional("theme", TABLE, String.join(", ", WidgetOptions.OF_THEME) + ".")
                .writes()
                .body(call -> Ui.of(game)
                        .setTheme(WidgetOptions.theme(
                                new Options(call, 1).only(game.log, "UI.SetTheme", WidgetOptions.OF_THEME),
                                game.settings)));
    }

    private void declareControls() {
        options(module.function("Button").doc("A button.").param("label", STRING), WidgetOptions.OF_CONTROL)
                .returns(BOOLEAN, "Whether it was clicked in this tick.")
                .body(call -> call.result(
                        Ui.of(game).state(widget("Button", Widget.Kind.BUTTON, call, 2, WidgetOptions.OF_CONTROL))));
        options(
                        module.function("Toggle")
                                .doc("A switch.")
                                .param("label", STRING)
                                .optional("on", ANY.named("boolean"), ""),
                        WidgetOptions.OF_CONTROL)
                .returns(BOOLEAN)
                .returns(BOOLEAN, CHANGED)
                .body(call -> {
                    Widget widget = widget("Toggle", Widget.Kind.TOGGLE, call, 3, WidgetOptions.OF_CONTROL);
                    widget.value = call.truthy(2) ? 1 : 0;
                    boolean changed = Ui.of(game).state(widget);
                    call.result(widget.value != 0);
                    call.result(changed);
                });
        options(
                        ranged(module.function("Slider")
                                .doc("A number within a range. With a whole step and least value, it gives integers.")),
                        WidgetOptions.OF_SLIDER)
                .returns(NUMBER)
                .returns(BOOLEAN, CHANGED)
                .body(call -> {
                    Widget widget = range(widget("Slider", Widget.Kind.SLIDER, call, 5, WidgetOptions.OF_SLIDER), call);
                    widget.step = new Options(call, 5).number("step", 0);
                    if (!(widget.step >= 0) || Double.isInfinite(widget.step))
                        throw new GameError("step must be a finite number, 0 or more");
                    boolean changed = Ui.of(game).state(widget);
                    if (widget.step > 0 && isWhole(widget.step) && isWhole(widget.min) && isWhole(widget.value))
                        call.resultInteger((long) widget.value);
                    else call.resultFloat(widget.value);
                    call.result(changed);
                });
        options(
                        module.function("Choice")
                                .doc("One of a list.")
                                .param("label", STRING)
                                .param("chosen", ANY.named("integer|string"), "Its index, or the item itself.")
                                .param("items", TABLE.named("string[]")),
                        WidgetOptions.OF_CONTROL)
                .returns(ANY.named("integer|string"), "In the form that was given.")
                .returns(BOOLEAN, CHANGED)
                .body(this::choice);
    }

    private void declareEntries() {
        options(
                        module.function("TextField")
                                .doc("A line of text to type in.")
                                .param("label", STRING)
                                .optional("text", STRING, ""),
                        WidgetOptions.OF_FIELD)
                .returns(STRING)
                .returns(BOOLEAN, "Whether Enter was pressed in it.")
                .body(call -> {
                    Widget widget = widget("TextField", Widget.Kind.TEXT_FIELD, call, 3, WidgetOptions.OF_FIELD);
                    widget.text = call.string(2, "");
                    widget.max = WidgetOptions.length(new Options(call, 3), "max_length", 1, USUAL_MAX_LENGTH);
                    Ui.of(game).state(widget);
                    call.resultString(widget.text);
                    call.result(Ui.of(game).submitted(widget));
                });
        options(
                        module.function("Binding")
                                .doc(
                                        "Shows an action's key, and once clicked rebinds it to the next key or gamepad button.")
                                .param("label", STRING)
                                .param("action", STRING, "For an axis, the option part names one of its directions."),
                        WidgetOptions.OF_BINDING)
                .returns(BOOLEAN, CHANGED)
                .body(call -> {
                    Widget widget = widget("Binding", Widget.Kind.BINDING, call, 3, WidgetOptions.OF_BINDING);
                    Rebinding action = new Rebinding(game, call.string(2));
                    String part = new Options(call, 3).text("part", "keys");
                    if (!action.keyMembers().contains(part))
                        throw new GameError("the option part must be one of " + String.join(", ", action.keyMembers()));
                    call.result(Ui.of(game).stateBinding(widget, action, part));
                });
    }

    private void choice(Call call) {
        Widget widget = widget("Choice", Widget.Kind.CHOICE, call, 4, WidgetOptions.OF_CONTROL);
        LuaValue items = call.required(3);
        List<String> choices = new ArrayList<>();
        for (int i = 1; i <= Tables.length(items); i++) choices.add(Options.asText("each item", Tables.get(items, i)));
        if (choices.isEmpty()) throw new GameError("UI.Choice needs at least one item");
        boolean byName = Values.type(call.value(2)) == LuaType.STRING;
        double index = byName ? choices.indexOf(call.string(2)) : Values.toDouble(call.value(2)) - 1;
        widget.choices = choices;
        widget.value = index >= 0 && index < choices.size() ? Math.floor(index) : 0;
        boolean changed = Ui.of(game).state(widget);
        call.result(byName ? Tables.get(items, (int) widget.value + 1) : Values.ofInteger((int) widget.value + 1));
        call.result(changed);
    }

    private Widget widget(String name, Widget.Kind kind, Call call, int optionsAt, List<String> known) {
        Widget widget = new Widget(kind, call.string(1));
        if (call.has(optionsAt))
            WidgetOptions.read(new Options(call, optionsAt).only(game.log, "UI." + name, known), widget);
        return widget;
    }

    private static FunctionDeclaration options(FunctionDeclaration function, List<String> known) {
        return function.optional("options", TABLE, String.join(", ", known) + ".")
                .writes();
    }

    private static FunctionDeclaration ranged(FunctionDeclaration function) {
        return function.param("label", STRING)
                .param("value", NUMBER)
                .optional("min", NUMBER, "0 by default.")
                .optional("max", NUMBER, "1 by default.");
    }

    private static Widget range(Widget widget, Call call) {
        widget.value = call.number(2);
        widget.min = call.number(3, 0);
        widget.max = call.number(4, 1);
        if (!Double.isFinite(widget.value) || !Double.isFinite(widget.max - widget.min) || widget.max < widget.min) {
            throw new GameError("the value, min and max must be finite numbers, with min no more than max");
        }
        return widget;
    }

    private static boolean isWhole(double number) {
        return number == Math.rint(number) && Math.abs(number) < 0x1p53;
    }
}
