package dev.moonbrew.engine.asset;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An image: its size, its sheet grid, and either its file's bytes or a painter for its pixels. */
public final class ImageAsset extends Asset {
    /** PNGs up to this area decode here in a few milliseconds, so they show in the very frame that first uses them. */
    private static final int SMALL_PNG_PIXELS = 256 * 256;

    private static final int CHECKER_SIDE = 32;

    private final List<Region> allRegions;
    private final Map<Grid, @Nullable Region[]> grids = new HashMap<>();
    private final Map<List<Integer>, Region> parts = new HashMap<>();
    private int width;
    private int height;
    private int sheetRows = 1;
    private int sheetColumns = 1;
    private @Nullable Region[] sheet = new Region[1];
    private @Nullable Region whole;
    private byte[] file = {};
    private @Nullable Supplier<Bitmap> painter;
    private @Nullable String problem;
    private @Nullable SheetPart part;

    private record Grid(int rows, int columns) {}

    ImageAsset(String path, List<Region> allRegions) {
        super(path);
        this.allRegions = allRegions;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Why a magenta checker stands in for this image, or null if it is sound. */
    public @Nullable String problem() {
        return problem;
    }

    /** Where it lies in an Aseprite file or an atlas; null for any other image. */
    public @Nullable SheetPart sheetPart() {
        return part;
    }

    void setSheetPart(SheetPart part) {
        this.part = part;
    }

    public Region whole() {
        if (whole == null) {
            whole = newRegion(1, 1, 0, 0);
        }
        return whole;
    }

    /** Any rectangle of the image's pixels. */
    public Region part(int x, int y, int partWidth, int partHeight) {
        return parts.computeIfAbsent(List.of(x, y, partWidth, partHeight), key -> {
            Region region = newRegion(1, 1, 0, 0);
            region.rectangle = new int[] {x, y, partWidth, partHeight};
            return region;
        });
    }

    /** A cell of the image's own sheet grid. Rows and columns count from 1 and are clamped to the grid. */
    public Region sheetCell(int row, int column) {
        return sheet.length == 1 ? whole() : cellOf(sheet, sheetRows, sheetColumns, row, column);
    }

    /** A cell of any grid laid over the image. Rows and columns count from 1 and are clamped to the grid. */
    public Region cell(int rows, int columns, int row, int column) {
        @Nullable Region[] cells = grids.computeIfAbsent(new Grid(rows, columns), grid -> new Region[rows * columns]);
        return cellOf(cells, rows, columns, row, column);
    }

    /** Decodes or paints the pixels now; null for an image that is left to the browser, see {@link #file}. */
    public @Nullable Bitmap pixels() {
        return painter == null ? null : painter.get();
    }

    /** The encoded image, ready for a browser's decoder. */
    public byte[] file() {
        return file;
    }

    void setFile(byte[] bytes) {
        ImageHeader header = ImageHeader.read(bytes);
        Supplier<Bitmap> decoder = null;
        if (header.format() == ImageHeader.Format.TGA) {
            decoder = () -> TgaDecoder.decode(bytes);
        } else if (header.format() == ImageHeader.Format.PNG && header.width() * header.height() <= SMALL_PNG_PIXELS) {
            decoder = () -> PngDecoder.decode(bytes);
        }
        setPainter(header.width(), header.height(), decoder);
        file = bytes;
    }

    void setPainter(int width, int height, @Nullable Supplier<Bitmap> painter) {
        this.width = width;
        this.height = height;
        this.painter = painter;
        file = new byte[0];
        problem = null;
        part = null;
        markReplaced();
    }

    void setMissing(String problem) {
        setPainter(CHECKER_SIDE, CHECKER_SIDE, () -> checker(CHECKER_SIDE, CHECKER_SIDE));
        this.problem = problem;
    }

    /** For a file whose header was fine and whose pixels were not. Scripts have seen the size, so it stays. */
    void setUndecodable() {
        painter = () -> checker(width, height);
        markReplaced();
    }

    boolean holds(byte[] bytes) {
        return Arrays.equals(file, bytes);
    }

    /** A cell is at least one pixel. */
    void setSheet(int rows, int columns) {
        int newRows = Math.max(1, Math.min(rows, height));
        int newColumns = Math.max(1, Math.min(columns, width));
        if (newRows != sheetRows || newColumns != sheetColumns) {
            sheetRows = newRows;
            sheetColumns = newColumns;
            sheet = new Region[newRows * newColumns];
        }
    }

    private Region cellOf(@Nullable Region[] cells, int rows, int columns, int row, int column) {
        int down = Math.max(1, Math.min(row, rows)) - 1;
        int across = Math.max(1, Math.min(column, columns)) - 1;
        Region region = cells[down * columns + across];
        if (region == null) {
            region = newRegion(rows, columns, down, across);
            cells[down * columns + across] = region;
        }
        return region;
    }

    private Region newRegion(int rows, int columns, int row, int column) {
        Region region = new Region(allRegions.size(), this, rows, columns, row, column);
        allRegions.add(region);
        return region;
    }

    private static Bitmap checker(int width, int height) {
        Bitmap bitmap = new Bitmap(width, height);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int magenta = (x / 8 + y / 8) % 2 == 0 ? 255 : 0;
                bitmap.set(x, y, magenta, 0, magenta, 255);
            }
        }
        return bitmap;
    }
}
