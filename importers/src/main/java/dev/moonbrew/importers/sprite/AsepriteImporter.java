package dev.moonbrew.importers.sprite;

import dev.moonbrew.engine.files.FileKind;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.importers.Conversion;
import dev.moonbrew.importers.Importer;
import java.awt.image.BufferedImage;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** Flattens the frames of an {@code .aseprite} file onto the pages of a sprite sheet. */
public final class AsepriteImporter implements Importer {
    /** A page is decoded when one of its frames is first drawn, so it is kept small. */
    private static final int PAGE_SIDE = 512;

    private static final byte[] ADOBE_SWATCHES = "ASEF".getBytes(StandardCharsets.US_ASCII);

    @Override
    public boolean matches(String lowerPath) {
        return lowerPath.endsWith(".aseprite") || lowerPath.endsWith(".ase");
    }

    @Override
    public void convert(Conversion conversion) {
        String path = conversion.path();
        byte[] bytes = conversion.read(path);
        if (isSomethingElse(path, bytes)) return;
        conversion.omit(path);
        SheetWriter sheet = new SheetWriter(conversion);
        AsepriteFile file = new AsepriteFile(new Cursor(path, bytes), sheet, conversion::warn);
        int columns = Math.max(1, PAGE_SIDE / file.width);
        int capacity = columns * Math.max(1, PAGE_SIDE / file.height);
        Map<IntBuffer, Integer> cells = new LinkedHashMap<>();
        for (AsepriteFile.Frame frame : file.frames) {
            IntBuffer pixels = IntBuffer.wrap(Flattener.flatten(file, frame));
            if (cells.size() == capacity && !cells.containsKey(pixels)) {
                sheet.addPage(page(file, cells, columns));
                cells.clear();
            }
            int next = cells.size();
            int cell = cells.computeIfAbsent(pixels, key -> next);
            sheet.frames.add(Json.object()
                    .put("page", sheet.pageCount())
                    .put(
                            "box",
                            SheetWriter.list(
                                    cell % columns * file.width, cell / columns * file.height, file.width, file.height))
                    .put("ms", frame.milliseconds)
                    .put("events", events(frame)));
        }
        sheet.addPage(page(file, cells, columns));
        sheet.finish(1);
    }

    /** Among the images, whatever has the name of a sprite and is none is an error. */
    private static boolean isSomethingElse(String path, byte[] bytes) {
        if (Arrays.equals(Arrays.copyOf(bytes, 4), ADOBE_SWATCHES)) return true;
        return !path.toLowerCase(Locale.ROOT).startsWith(FileKind.IMAGE.root)
                && bytes.length >= 6
                && new Cursor(path, bytes).skip(4).u16() != AsepriteFile.MAGIC;
    }

    /** Hidden layers count, since a layer of nothing but events is often hidden. */
    private static Json events(AsepriteFile.Frame frame) {
        Json events = Json.array();
        for (AsepriteFile.Cel cel : frame.cels.values()) {
            Json text = cel.content().data().get("text");
            if (text != null && !text.asString().isEmpty()) events.add(text);
        }
        return events;
    }

    private static BufferedImage page(AsepriteFile file, Map<IntBuffer, Integer> cells, int columns) {
        int rows = (cells.size() + columns - 1) / columns;
        BufferedImage page = new BufferedImage(
                Math.min(cells.size(), columns) * file.width, rows * file.height, BufferedImage.TYPE_INT_ARGB);
        cells.forEach((pixels, cell) -> page.getRaster()
                .setDataElements(
                        cell % columns * file.width,
                        cell / columns * file.height,
                        file.width,
                        file.height,
                        pixels.array()));
        return page;
    }
}
