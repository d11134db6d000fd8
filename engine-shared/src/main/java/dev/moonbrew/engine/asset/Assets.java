package dev.moonbrew.engine.asset;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.ProblemKind;
import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.files.Fields;
import dev.moonbrew.engine.files.FileKind;
import dev.moonbrew.engine.files.FileLookup;
import dev.moonbrew.engine.files.ImportProblem;
import dev.moonbrew.engine.files.Paths;
import dev.moonbrew.engine.files.Problems;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A game's one store of assets, on a {@link Shelf} for each type. A missing or damaged image, font or sound is reported
 * once and stood in for, so that the game plays on. Features add the shelves of their own types.
 */
public final class Assets {
    private final Game game;
    private final List<Region> regions = new ArrayList<>();
    private final SheetGrids grids;
    private final SpriteSheets sheets;
    private final ImageAsset missingImage = new ImageAsset("missing image", regions);

    private final List<Consumer<Asset>> forgetListeners = new ArrayList<>();
    private final FontAsset fallbackFont;
    private final Shelf<ImageAsset> images;
    private final Shelf<FontAsset> fonts;
    private final Shelf<SoundAsset> sounds;
    private final List<JsonFiles<?>> added = new ArrayList<>();
    private final List<Runnable> reloadListeners = new ArrayList<>();
    private int revision;
    private boolean anyForgotten;

    /** An image's own file comes before a sheet of its name, which is often the source that it was exported from. */
    private final class Images implements Shelf.Source<ImageAsset> {
        @Override
        public @Nullable String pathOf(String name) {
            String path = game.lookup.find(FileKind.IMAGE, name);
            return path != null ? path : sheets.pathOf(name);
        }

        @Override
        public String missing(String name) {
            String why = sheets.whyMissing(name);
            return why != null ? why : game.lookup.missing(FileKind.IMAGE, name);
        }

        @Override
        public ImageAsset read(String name, String path, Problems problems) {
            return readImage(path);
        }
    }

    /** Fonts or sounds, which are found as pocket2d finds them. Reading one never fails. */
    private record Media<A>(FileLookup lookup, FileKind kind, Function<String, A> reader) implements Shelf.Source<A> {
        @Override
        public @Nullable String pathOf(String name) {
            return lookup.find(kind, name);
        }

        @Override
        public String missing(String name) {
            return lookup.missing(kind, name);
        }

        @Override
        public A read(String name, String path, Problems problems) {
            return reader.apply(path);
        }
    }

    /** What {@link #reload} found changed. */
    public record Reloaded(int images, boolean sheets) {}

    private Assets(Game game) {
        this.game = game;
        fallbackFont = new FontAsset("fallback font", game.platform);
        grids = new SheetGrids(game.lookup, game.log);
        sheets = new SpriteSheets(game);
        missingImage.setMissing("it is missing");
        images = new Shelf<>(game, "render", new Images());
        fonts = new Shelf<>(game, "render", new Media<>(game.lookup, FileKind.FONT, this::readFont));
        sounds = new Shelf<>(game, "audio", new Media<>(game.lookup, FileKind.AUDIO, this::readSound));
    }

    public static Assets of(Game game) {
        return game.part(Assets.class, Assets::new);
    }

    /** Adds the shelf of the files in {@code assets/<type>s/} that end in {@code .v<shortType>} or {@code .<shortType>.json}. */
    public <T> Shelf<T> addShelf(String type, String shortType, BiFunction<String, Fields, T> reader) {
        JsonFiles<T> files = new JsonFiles<>(game, type, shortType, reader);
        added.add(files);
        return files.shelf;
    }

    /** The faults of every file of the added shelves, used or not. */
    public List<ProjectError> checkAll() {
        Problems problems = new Problems(game.log);
        added.forEach(files -> files.checkAll(problems));
        return problems.errors();
    }

    /** Called at the end of each {@link #reload}, which has emptied the added shelves. */
    public void onReload(Runnable listener) {
        reloadListeners.add(listener);
    }

    /** The image of that name, or a magenta checker. */
    public ImageAsset image(String name) {
        ImageAsset image = images.optional(name);
        return image == null ? missingImage : image;
    }

    /** As {@link #image}, but throws a {@link GameError} in place of a stand-in. */
    public ImageAsset requireImage(String name) {
        ImageAsset image = images.optional(name);
        return intact(image == null ? images.require(name) : image);
    }

    /** The image at an exact path from the game's folder; throws a {@link GameError} if it is absent or damaged. */
    public ImageAsset imageAt(String path) {
        String found = sheets.exact(path);
        found = found != null ? found : game.lookup.exact(path);
        if (found == null) {
            ImportProblem.throwIfFailed(game.files, path::equals);
            throw new GameError("the image " + path + " is missing");
        }
        return intact(Objects.requireNonNull(images.read(path, found, new Problems(game.log))));
    }

    public boolean hasImage(String name) {
        return images.has(name);
    }

    /** Says why no image has that name. */
    public String missingImage(String name) {
        return images.missing(name);
    }

    /** The Aseprite file or atlas that an image's name belongs to, or null. */
    public @Nullable SpriteSheet sheet(String name) {
        return sheets.named(name);
    }

    /** A frame of a sheet, from 0. */
    public ImageAsset frame(SpriteSheet sheet, int frame) {
        String path = sheets.pathOfFrame(sheet, frame);
        return Objects.requireNonNull(images.read(path, path, new Problems(game.log)));
    }

    /** An image without a file. The painter runs only if the image is drawn, and again after it has been forgotten. */
    public ImageAsset painted(String label, int width, int height, Supplier<Bitmap> painter) {
        ImageAsset image = new ImageAsset(label, regions);
        image.setPainter(width, height, painter);
        return image;
    }

    /** The font of that name, or the fallback. */
    public FontAsset font(String name) {
        FontAsset font = fonts.optional(name);
        return font == null ? fallbackFont : font;
    }

    /** The sans-serif face that needs no file. */
    public FontAsset defaultFont() {
        return fallbackFont;
    }

    public FontAsset requireFont(String name) {
        return kept(fonts.require(name));
    }

    /** The clip of that name, or null. */
    public @Nullable SoundAsset sound(String name) {
        return sounds.optional(name);
    }

    public SoundAsset requireSound(String name) {
        return kept(sounds.require(name));
    }

    public Region region(int id) {
        return regions.get(id);
    }

    public int regionCount() {
        return regions.size();
    }

    /** Frees an asset's decoded copy as soon as it is not on screen or playing. It is decoded again if it is needed. */
    public void forget(Asset asset) {
        asset.setForgotten(true);
        anyForgotten = true;
        SheetPart part = asset instanceof ImageAsset image ? image.sheetPart() : null;
        if (part != null) {
            part.sheet.dropPixels();
        }
        markChanged();
        forgetListeners.forEach(listener -> listener.accept(asset));
    }

    /** Called with each asset that is forgotten, for whoever keeps decoded copies. */
    public void onForget(Consumer<Asset> listener) {
        forgetListeners.add(listener);
    }

    /** Forgets the image, font or sound of that name, if it is in the cache. */
    public void forget(FileKind kind, String name) {
        Asset asset = shelf(kind).loaded(name);
        if (asset != null) {
            forget(asset);
        }
    }

    /** Forgets every image, font or sound. */
    public void forgetAll(FileKind kind) {
        shelf(kind).loaded().forEach(this::forget);
    }

    private Shelf<? extends Asset> shelf(FileKind kind) {
        return kind == FileKind.IMAGE ? images : kind == FileKind.FONT ? fonts : sounds;
    }

    /** Takes back a {@link #forget}. */
    public void keep(Asset asset) {
        asset.setForgotten(false);
    }

    /** False while there can be nothing to free. */
    public boolean anyForgotten() {
        return anyForgotten;
    }

    /** Rises when an asset is forgotten or replaced. */
    public int revision() {
        return revision;
    }

    /** Tells the renderer to look for copies that are no longer wanted. */
    public void markChanged() {
        revision++;
    }

    /** For the decoders, which may find damage that the header did not show. */
    public void reportUndecodable(Asset asset, String reason) {
        reportDamage(asset, reason);
        if (asset instanceof ImageAsset image) {
            image.setUndecodable();
        }
    }

    /** Takes up changes to the game's files. Assets keep their identity, so whatever holds one sees the new content. */
    public Reloaded reload() {
        boolean regridded = grids.reload();
        sheets.reload();
        int changed = images.forgetNames();
        for (ImageAsset image : images.loaded()) {
            byte[] bytes = game.files.bytes(image.path());
            int before = image.revision();
            if (sheets.load(image)) {
                changed += image.revision() == before ? 0 : 1;
            } else if (bytes != null && !image.holds(bytes) && !staysAsItWas(image, bytes)) {
                load(image, image::setFile);
                changed++;
            }
            grids.apply(image);
        }
        fonts.loaded().forEach(this::loadFont);
        sounds.loaded().forEach(this::measure);
        fonts.forgetNames();
        sounds.forgetNames();
        added.forEach(JsonFiles::scan);
        reloadListeners.forEach(Runnable::run);
        markChanged();
        return new Reloaded(changed, regridded);
    }

    /** A sound image outlives a file that is damaged, as it is while an editor is still writing it. */
    private boolean staysAsItWas(ImageAsset image, byte[] bytes) {
        try {
            ImageHeader.read(bytes);
            return false;
        } catch (DamagedFileException damage) {
            reportDamage(image, damage.reason());
            return image.problem() == null;
        }
    }

    private <A extends Asset> A kept(A asset) {
        keep(asset);
        return asset;
    }

    private static ImageAsset intact(ImageAsset image) {
        if (image.problem() != null) {
            throw new GameError(image.path() + " cannot be used: " + image.problem());
        }
        return image;
    }

    private ImageAsset readImage(String path) {
        ImageAsset image = new ImageAsset(path, regions);
        if (!sheets.load(image)) {
            load(image, image::setFile);
        }
        grids.apply(image);
        return image;
    }

    private FontAsset readFont(String path) {
        FontAsset font = new FontAsset(path, game.platform);
        loadFont(font);
        return font;
    }

    private void loadFont(FontAsset font) {
        String folder = font.path().substring(0, font.path().lastIndexOf('/') + 1);
        load(font, bytes -> font.setFile(bytes, page -> fontPage(folder + page.replace('\\', '/'))));
    }

    private ImageAsset fontPage(String path) {
        String inside = Paths.normalize(path);
        String found = inside == null ? null : game.lookup.exact(inside);
        if (found == null) throw new DamagedFileException("its page " + path + " is missing");
        return Objects.requireNonNull(images.read(found, found, new Problems(game.log)));
    }

    private SoundAsset readSound(String path) {
        SoundAsset sound = new SoundAsset(path, game.files);
        measure(sound);
        return sound;
    }

    private void measure(SoundAsset sound) {
        byte[] bytes = game.files.bytes(sound.path());
        double seconds = bytes == null ? game.files.clipSeconds(sound.path()) : AudioHeaders.seconds(bytes);
        if (Double.isNaN(seconds)) {
            reportDamage(sound, "it is cut short, or is not a WAV, Ogg or MP3 sound");
        }
        sound.setSeconds(seconds);
    }

    private void load(Asset asset, Consumer<byte[]> reader) {
        byte[] bytes = game.files.bytes(asset.path());
        try {
            reader.accept(bytes == null ? new byte[0] : bytes);
        } catch (DamagedFileException damage) {
            reportDamage(asset, damage.reason());
            if (asset instanceof ImageAsset image) {
                image.setMissing(damage.reason());
            }
        }
    }

    private void reportDamage(Asset asset, String reason) {
        game.log.warnOnce(
                asset instanceof SoundAsset ? "audio" : "render",
                ProblemKind.DAMAGED_FILE,
                asset.path() + " cannot be used: " + reason);
    }
}
