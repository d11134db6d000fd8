package dev.moonbrew.lua.script;

import dev.moonbrew.engine.json.Decimals;
import org.teavm.jso.JSBody;

/** Gives the JSON code the browser's exact conversions between doubles and text. */
final class BrowserDecimals {
    private BrowserDecimals() {}

    static void install() {
        Decimals.install(value -> format(value), text -> parse(text));
    }

    @JSBody(params = "value", script = "return '' + value;")
    private static native String format(double value);

    @JSBody(params = "text", script = "return +text;")
    private static native double parse(String text);
}
