package dev.moonbrew.engine.asset;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.files.FileKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A game's one cache of images, fonts and sounds. A name that does not resolve, or a damaged file, is reported once and
 * stood in for, so that the game plays on.
 */
public final class Assets {
    private final Game game;
    private final List<Region> regions = new ArrayList<>();
    private final SheetGrids grids;
    private final ImageAsset missingImage = new ImageAsset("missing image", regions);
    private final FontAsset fallbackFont = new FontAsset("fallback font");
    private final SoundAsset missingSound = new SoundAsset("missing sound");
    private final Shelf<ImageAsset> images = new Shelf<>(FileKind.IMAGE, "render", missingImage, this::readImage);
    private final Shelf<FontAsset> fonts = new Shelf<>(FileKind.FONT, "render", fallbackFont, this::readFont);
    private final Shelf<SoundAsset> sounds = new Shelf<>(FileKind.AUDIO, "audio", missingSound, this::readSound);
    private final List<Consumer<Asset>> forgetListeners = new ArrayList<>();
    private int revision;
    private boolean anyForgotten;

    /** The assets of one kind, by path and by each name that a script has used. */
    private final class Shelf<A extends Asset> {
        final Map<String, A> byPath = new LinkedHashMap<>();
        final Map<String, A> byName = new HashMap<>();
        private final FileKind kind;
        private final String category;
        private final A standIn;
        private final Function<String, A> reader;
        private String sceneFolder = "";

        Shelf(FileKind kind, String category, A standIn, Function<String, A> reader) {
            this.kind = kind;
            this.category = category;
            this.standIn = standIn;
            this.reader = reader;
        }

        A named(String name) {
            if (!sceneFolder.equals(game.lookup.sceneFolder())) {
                sceneFolder = game.lookup.sceneFolder();
                byName.clear();
            }
            A asset = byName.get(name);
            if (asset == null) {
                String path = game.lookup.find(kind, name);
                if (path == null) {
                    game.log.warnOnce(category, game.lookup.missing(kind, name));
                }
                asset = path == null ? standIn : at(path);
                byName.put(name, asset);
            }
            return asset;
        }

        A at(String path) {
            return byPath.computeIfAbsent(path, reader);
        }

        A required(String name) {
            A asset = at(game.lookup.require(kind, name));
            keep(asset);
            return asset;
        }
    }

    /** What {@link #reload} found changed. */
    public record Reloaded(int images, boolean sheets) {}

    private Assets(Game game) {
        this.game = game;
        grids = new SheetGrids(game.lookup, game.log);
        missingImage.setMissing("it is missing");
    }

    public static Assets of(Game game) {
        return game.part(Assets.class, Assets::new);
    }

    /** The image of that name, or a magenta checker. */
    public ImageAsset image(String name) {
        return images.named(name);
    }

    /** As {@link #image}, but throws a {@link GameError} in place of a stand-in. */
    public ImageAsset requireImage(String name) {
        ImageAsset image = images.named(name);
        return intact(image == missingImage ? images.required(name) : image);
    }

    /** The image at an exact path from the game's folder; throws a {@link GameError} if it is absent or damaged. */
    public ImageAsset imageAt(String path) {
        String found = game.lookup.exact(path);
        if (found == null) {
            throw new GameError("the image " + path + " is missing");
        }
        return intact(images.at(found));
    }

    /** An image without a file. The painter runs only if the image is drawn, and again after it has been forgotten. */
    public ImageAsset painted(String label, int width, int height, Supplier<Bitmap> painter) {
        ImageAsset image = new ImageAsset(label, regions);
        image.setPainter(width, height, painter);
        return image;
    }

    /** The font of that name, or the fallback. */
    public FontAsset font(String name) {
        return fonts.named(name);
    }

    public FontAsset requireFont(String name) {
        return fonts.required(name);
    }

    /** The clip of that name, or null. */
    public @Nullable SoundAsset sound(String name) {
        SoundAsset sound = sounds.named(name);
        return sound == missingSound ? null : sound;
    }

    public SoundAsset requireSound(String name) {
        return sounds.required(name);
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
        markChanged();
        forgetListeners.forEach(listener -> listener.accept(asset));
    }

    /** Called with each asset that is forgotten, for whoever keeps decoded copies. */
    public void onForget(Consumer<Asset> listener) {
        forgetListeners.add(listener);
    }

    /** Forgets the image, font or sound of that name, if it is in the cache. */
    public void forget(FileKind kind, String name) {
        Asset asset = shelf(kind).byPath.get(game.lookup.find(kind, name));
        if (asset != null) {
            forget(asset);
        }
    }

    /** Forgets every image, font or sound. */
    public void forgetAll(FileKind kind) {
        shelf(kind).byPath.values().forEach(this::forget);
    }

    private Shelf<?> shelf(FileKind kind) {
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
        boolean sheets = grids.reload();
        images.byName.values().removeIf(image -> image != missingImage);
        int missing = images.byName.size();
        images.byName.keySet().removeIf(name -> game.lookup.find(FileKind.IMAGE, name) != null);
        int changed = missing - images.byName.size();
        for (ImageAsset image : images.byPath.values()) {
            byte[] bytes = game.files.bytes(image.path());
            if (bytes != null && !image.holds(bytes)) {
                load(image, image::setFile);
                changed++;
            }
            grids.apply(image);
        }
        fonts.byPath.values().forEach(font -> load(font, font::setFile));
        sounds.byPath.values().forEach(this::measure);
        fonts.byName.clear();
        sounds.byName.clear();
        markChanged();
        return new Reloaded(changed, sheets);
    }

    private static ImageAsset intact(ImageAsset image) {
        if (image.problem() != null) {
            throw new GameError(image.path() + " cannot be used: " + image.problem());
        }
        return image;
    }

    private ImageAsset readImage(String path) {
        ImageAsset image = new ImageAsset(path, regions);
        load(image, image::setFile);
        grids.apply(image);
        return image;
    }

    private FontAsset readFont(String path) {
        FontAsset font = new FontAsset(path);
        load(font, font::setFile);
        return font;
    }

    private SoundAsset readSound(String path) {
        SoundAsset sound = new SoundAsset(path);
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
                asset instanceof SoundAsset ? "audio" : "render", asset.path() + " cannot be used: " + reason);
    }
}
