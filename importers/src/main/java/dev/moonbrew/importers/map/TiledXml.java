package dev.moonbrew.importers.map;

import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.base.Text;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import java.io.StringReader;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Reads one of Tiled's XML files as the JSON that Tiled would write for it. Each value knows its element's place. */
final class TiledXml {
    private static final int MAX_DEPTH = 64;
    private static final Set<String> NUMBERS =
            Set.of(("width height tilewidth tileheight infinite hexsidelength skewx skewy "
                            + "parallaxoriginx parallaxoriginy firstgid margin spacing tilecount columns id x y visible opacity offsetx offsety "
                            + "parallaxx parallaxy repeatx repeaty rotation gid tileid duration")
                    .split(" "));
    private static final Map<String, String> LISTS = Map.of(
            "tileset",
            "tilesets",
            "tile",
            "tiles",
            "object",
            "objects",
            "chunk",
            "chunks",
            "frame",
            "frames",
            "property",
            "list",
            "item",
            "items");

    private final String path;
    private final XMLStreamReader in;

    private TiledXml(String path, XMLStreamReader in) {
        this.path = path;
        this.in = in;
    }

    /** Either syntax, told by the content. */
    static Json read(String path, byte[] bytes) {
        if (bytes.length > JsonReader.MAX_BYTES) throw new ProjectError(path, "the file is past the limit of 64 MiB");
        if (!Text.decode(Arrays.copyOf(bytes, Math.min(bytes.length, 200)))
                .stripLeading()
                .startsWith("<")) return JsonReader.read(path, bytes);
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        String text = Text.read(path, bytes).replaceFirst("^\\uFEFF", "");
        try {
            XMLStreamReader in = factory.createXMLStreamReader(new StringReader(text));
            TiledXml reader = new TiledXml(path, in);
            while (in.next() != XMLStreamConstants.START_ELEMENT) {
                if (in.getEventType() == XMLStreamConstants.DTD && text.contains("<!ENTITY"))
                    throw new ProjectError(
                            path,
                            (int) text.substring(0, text.indexOf("<!ENTITY") + 1)
                                    .lines()
                                    .count(),
                            0,
                            "XML entities are not read");
            }
            String name = in.getLocalName();
            return reader.element(null, 0).put("type", name);
        } catch (XMLStreamException e) {
            Location at = e.getLocation();
            String why = String.valueOf(e.getMessage()).replaceFirst("(?s).*Message: ", "");
            throw new ProjectError(
                    path,
                    at == null ? 0 : Math.max(0, at.getLineNumber()),
                    at == null ? 0 : Math.max(0, at.getColumnNumber()),
                    "this XML is damaged or cut short: " + why);
        }
    }

    private Json element(@Nullable Json parent, int depth) throws XMLStreamException {
        String name = in.getLocalName();
        Json element = placed(Json.object(), parent);
        if (depth > MAX_DEPTH) throw element.errorHere("nested deeper than the limit of " + MAX_DEPTH);
        for (int i = 0; i < in.getAttributeCount(); i++) {
            String key = in.getAttributeLocalName(i);
            String value = in.getAttributeValue(i);
            element.put(key, placed(NUMBERS.contains(key) ? number(value) : Json.of(value), element));
        }
        Json content = placed(Json.object(), element);
        StringBuilder text = new StringBuilder();
        for (int event = in.next(); event != XMLStreamConstants.END_ELEMENT; event = in.next()) {
            if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) text.append(in.getText());
            if (event != XMLStreamConstants.START_ELEMENT) continue;
            String child = in.getLocalName();
            if (child.equals("tile") && (name.equals("data") || name.equals("chunk"))) {
                // A million elements are kept as the text that they stand for.
                text.append(Objects.requireNonNullElse(in.getAttributeValue(null, "gid"), "0"))
                        .append(',');
                in.getElementText();
            } else adopt(name, element, child, element(element, depth + 1));
        }
        Json words = Json.of(text.toString());
        content.copyPlaceTo(words);
        switch (name) {
            case "data", "chunk" -> element.put("data", words);
            case "text" -> element.put("text", words);
            case "property", "item" -> element.put("value", valueOf(element, words));
            default -> {}
        }
        return element;
    }

    private void adopt(String ownName, Json element, String name, Json child) {
        switch (name) {
            case "layer", "objectgroup", "imagelayer", "group" -> {
                if (ownName.equals("tile")) element.put(name, child);
                else append(element, "layers", child.put("type", name.equals("layer") ? "tilelayer" : name));
            }
            case "data" -> child.members().forEach(element::put);
            case "properties" -> element.put(name, child.members().getOrDefault("list", Json.array()));
            case "animation" -> element.put(name, child.members().getOrDefault("frames", Json.array()));
            case "ellipse", "point", "capsule" -> element.put(name, true);
            case "polygon", "polyline" -> element.put(name, points(child.require("points")));
            case "image" ->
                Map.of(
                                "source",
                                "image",
                                "width",
                                "imagewidth",
                                "height",
                                "imageheight",
                                "trans",
                                "transparentcolor",
                                "data",
                                "imagedata")
                        .forEach((from, to) -> {
                            if (child.has(from)) element.put(to, child.require(from));
                        });
            default -> {
                if (LISTS.containsKey(name) && !ownName.equals("template"))
                    append(element, LISTS.getOrDefault(name, name), child);
                else element.put(name, child);
            }
        }
    }

    private static Json valueOf(Json property, Json content) {
        Json written = property.members().getOrDefault("value", content);
        return switch (Members.text(property, "type", "string")) {
            case "int", "float", "object" -> {
                Json value = number(written.asString().isBlank() ? "0" : written.asString());
                written.copyPlaceTo(value);
                yield value;
            }
            case "bool" -> Json.of(written.asString().equals("true"));
            case "class" -> property.members().getOrDefault("properties", Json.array());
            case "list" -> property.members().getOrDefault("items", Json.array());
            default -> written;
        };
    }

    private static Json points(Json text) {
        Json points = Json.array();
        for (String pair : text.asString().trim().split("\\s+", -1)) {
            if (pair.isEmpty()) continue;
            String[] parts = pair.split(",", -1);
            if (parts.length != 2
                    || !number(parts[0]).isNumber()
                    || !number(parts[1]).isNumber()) throw text.error("must be pairs such as 0,0 16,8");
            points.add(Json.object().put("x", number(parts[0])).put("y", number(parts[1])));
        }
        text.copyPlaceTo(points);
        return points;
    }

    private void append(Json owner, String key, Json item) {
        owner.members()
                .computeIfAbsent(key, unused -> placed(Json.array(), owner))
                .add(item);
    }

    /** What is no number stays text, for whoever needs the number to refuse. */
    private static Json number(String text) {
        if (text.matches("-?\\d{1,18}")) return Json.of(Long.parseLong(text));
        boolean decimal = text.length() < 40 && text.matches("[-+]?\\d*\\.?\\d+([eE][-+]?\\d{1,2})?");
        return decimal ? Json.of(Double.parseDouble(text)) : Json.of(text);
    }

    private Json placed(Json value, @Nullable Json owner) {
        value.setPlace(path, in.getLocation().getLineNumber(), 0, owner);
        return value;
    }
}
