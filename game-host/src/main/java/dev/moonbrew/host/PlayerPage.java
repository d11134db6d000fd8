package dev.moonbrew.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.stream.Collectors;

/** The {@code index.html} of a served or exported game: the game, as large as the window allows. */
public record PlayerPage(String title, boolean wasm, boolean interpret, boolean touchControls) {
    static final String GENERATOR = "<meta name=\"generator\" content=\"Moonbrew\">";

    /** The page for an export, beside {@code moonbrew.js} and the game. A new engine has a new address, which no cache holds. */
    String exported(String engineVersion, String game) {
        return html(
                "",
                "<script src=\"moonbrew.js?v=" + engineVersion + "\" data-game=\"" + game + "\"" + flags()
                        + "></script>",
                "");
    }

    /** The page under {@code serve}, which adds hot reload, recording and the inspector. */
    String served() {
        return html(
                flags(),
                "",
                "<script src=\"moonbrew.js\"></script>\n<script type=\"module\" src=\"dev/main.js\"></script>\n");
    }

    /** A page that holds the engine and the game, and so plays from {@code file://}. */
    String selfContained(EngineEdition edition, boolean textLibraries, byte[] gameZip) {
        String data = " data-game=\"" + dataUrl("application/zip", gameZip) + "\"";
        if (wasm) {
            data += " data-wasm=\"" + dataUrl("application/wasm", Packed.read("bundle/moonbrew.wasm")) + "\"";
            data += " data-wasm-runtime=\"" + dataUrl("text/javascript", Packed.read("bundle/moonbrew-wasm.js")) + "\"";
        }
        String text = textLibraries ? inline("", Packed.read("bundle/" + Packed.TEXT)) : "";
        String tools = edition.toolFiles().stream()
                .map(name -> inline("", Packed.read("bundle/" + name)))
                .collect(Collectors.joining());
        String notices =
                "<!--\n" + new String(Packed.read("bundle/" + Packed.NOTICES), UTF_8).replace("-->", "->") + "-->\n";
        return html("", text + tools + inline(data + flags(), edition.read()), notices);
    }

    private static String inline(String attributes, byte[] script) {
        // The bundler already keeps "</script" out of its output; a comment opener would upset the parser as well.
        return "<script" + attributes + ">" + new String(script, UTF_8).replace("<!--", "\\x3C!--") + "</script>";
    }

    private String flags() {
        return " data-focus"
                + (wasm ? " data-target=\"wasm\"" : "")
                + (interpret ? " data-interpret" : "")
                + (touchControls ? " data-touch-controls=\"auto\"" : "");
    }

    private static String dataUrl(String type, byte[] bytes) {
        return "data:" + type + ";base64," + Base64.getEncoder().encodeToString(bytes);
    }

    private String html(String stageAttributes, String script, String after) {
        return """
                <!doctype html>
                <html lang="en">
                <meta charset="utf-8">
                %s
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <title>%s</title>
                <link rel="icon" href="data:,">
                <style>
                  html, body { height: 100%%; margin: 0; background: #000; color: #ccc; }
                  body { display: flex; overflow: hidden; }
                  #stage { flex: 1; min-width: 0; height: 100%%; }
                </style>
                <div id="stage"%s>%s</div>
                <noscript>This game needs JavaScript.</noscript>
                %s</html>
                """.formatted(GENERATOR, Markup.escape(title), stageAttributes, script, after);
    }
}
