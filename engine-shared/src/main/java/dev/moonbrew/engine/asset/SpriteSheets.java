package dev.moonbrew.engine.asset;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.ProblemKind;
import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.files.FileKind;
import dev.moonbrew.engine.files.ImportProblem;
import dev.moonbrew.engine.files.Paths;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the images that are parts of a {@link SpriteSheet}, by names such as {@code hero} and {@code hero#3}. The path of
 * such an image is that of the editor's file, with the same ending.
 */
final class SpriteSheets {
    static final List<String> EXTENSIONS = List.of(".aseprite", ".ase", ".json");

    /** Stands before a frame's number in a path, where a frame of an atlas has that number as its name. */
    private static final String BY_NUMBER = "#";

    private final Game game;
    private final Map<String, SpriteSheet> bySource = new LinkedHashMap<>();

    /** The source and the part's name for each path that has been handed out. */
    private final Map<String, Address> addresses = new HashMap<>();

    private final Map<String, @Nullable SpriteSheet> byName = new HashMap<>();
    private String sceneFolder = "";

    private record Address(String source, String part) {}

    SpriteSheets(Game game) {
        this.game = game;
    }

    /** The path of the image of that name, or null. */
    @Nullable
    String pathOf(String name) {
        for (Address address : candidates(name)) {
            if (partAt(address) != null) {
                return pathOf(address);
            }
        }
        return null;
    }

    /** The path of the image at an editor's file, or a part of it, which must be named exactly. */
    @Nullable
    String exact(String path) {
        for (int cut = path.length(); cut > 0; cut = path.lastIndexOf('#', cut - 1)) {
            String found = game.lookup.exact(path.substring(0, cut) + SpriteSheet.SUFFIX);
            Address address = found == null ? null : new Address(sourceOf(found), partOf(path, cut));
            if (address != null && partAt(address) != null) {
                return pathOf(address);
            }
        }
        return null;
    }

    String pathOfFrame(SpriteSheet sheet, int frame) {
        String number = String.valueOf(frame + 1);
        return pathOf(new Address(sheet.source, sheet.frameNames.containsKey(number) ? BY_NUMBER + number : number));
    }

    /** The sheet that the name, or its beginning, stands for. */
    @Nullable
    SpriteSheet named(String name) {
        // What a name means depends on the folder of the scene.
        if (!sceneFolder.equals(game.lookup.sceneFolder())) {
            sceneFolder = game.lookup.sceneFolder();
            byName.clear();
        }
        if (!byName.containsKey(name)) {
            byName.put(name, find(name));
        }
        return byName.get(name);
    }

    private @Nullable SpriteSheet find(String name) {
        for (Address address : candidates(name)) {
            if (partAt(address) != null) {
                return sheet(address.source);
            }
        }
        return null;
    }

    /** Why the name has no image, if an editor's file has to do with it. */
    @Nullable
    String whyMissing(String name) {
        for (Address address : candidates(name)) {
            SpriteSheet sheet = sheet(address.source);
            if (sheet != null) {
                List<String> known = new ArrayList<>(sheet.frameNames.keySet());
                known.addAll(sheet.slices.keySet());
                return sheet.source + " has no frame or slice '" + address.part + "'; its frames are 1 to "
                        + sheet.frames.size() + Suggestions.didYouMean(address.part, known);
            }
        }
        String base = name.contains("#") ? name.substring(0, name.indexOf('#')) : name;
        for (String file : fileNames(base)) {
            for (ImportProblem problem : ImportProblem.read(game.files)) {
                if (problem.failed && Paths.fileName(problem.source).equalsIgnoreCase(Paths.fileName(file))) {
                    return problem.fault.getMessage();
                }
            }
            String raw = game.lookup.find(FileKind.IMAGE, file);
            if (raw != null && (name.contains("#") || !file.endsWith(".json"))) {
                return raw + " has not been converted; run the game with moonbrew serve, or moonbrew export it";
            }
        }
        return null;
    }

    /** Whether the image is a part of a sheet. If so, it now shows that part. */
    boolean load(ImageAsset image) {
        Address address = addresses.get(image.path());
        if (address == null) {
            return false;
        }
        SheetPart part = partAt(address);
        SheetPart before = image.sheetPart();
        if (part == null) {
            if (image.problem() == null) {
                image.setMissing("its file no longer has it");
            }
        } else if (before == null || before.sheet != part.sheet) {
            part.sheet.show(part, image);
        }
        return true;
    }

    /** Reads again those that have changed. One that is now broken stays as it was. */
    void reload() {
        byName.clear();
        for (SpriteSheet sheet : new ArrayList<>(bySource.values())) {
            if (!sheet.isCurrent(game.files)) {
                read(sheet.source);
            }
        }
    }

    private String pathOf(Address address) {
        String path = address.part.isEmpty() ? address.source : address.source + "#" + address.part;
        addresses.put(path, address);
        return path;
    }

    /** A file's name may hold a # too, so the name is cut at each. */
    private List<Address> candidates(String name) {
        List<Address> found = new ArrayList<>();
        for (int cut = name.length(); cut > 0; cut = name.lastIndexOf('#', cut - 1)) {
            for (String file : fileNames(name.substring(0, cut))) {
                String path = game.lookup.find(FileKind.IMAGE, file + SpriteSheet.SUFFIX);
                if (path != null) {
                    found.add(new Address(sourceOf(path), partOf(name, cut)));
                }
            }
        }
        return found;
    }

    private @Nullable SheetPart partAt(Address address) {
        SpriteSheet sheet = sheet(address.source);
        if (sheet == null) {
            return null;
        }
        int number = address.part.startsWith(BY_NUMBER) ? SpriteSheet.numberIn(address.part.substring(1)) : 0;
        return number >= 1 && number <= sheet.frames.size() ? sheet.frame(number - 1) : sheet.part(address.part);
    }

    private @Nullable SpriteSheet sheet(String source) {
        if (!bySource.containsKey(source)) {
            read(source);
        }
        return bySource.get(source);
    }

    private void read(String source) {
        try {
            bySource.put(source, new SpriteSheet(source, game.files));
        } catch (DamagedFileException damage) {
            game.log.warnOnce("render", ProblemKind.DAMAGED_FILE, source + " cannot be used: " + damage.reason());
        } catch (GameError damage) {
            game.log.warnOnce("render", ProblemKind.DAMAGED_FILE, String.valueOf(damage.getMessage()));
        }
    }

    private static List<String> fileNames(String name) {
        List<String> names = new ArrayList<>();
        for (String extension : EXTENSIONS) {
            if (name.toLowerCase(Locale.ROOT).endsWith(extension)) {
                return List.of(name);
            }
            names.add(name + extension);
        }
        return names;
    }

    private static String sourceOf(String path) {
        return path.substring(0, path.length() - SpriteSheet.SUFFIX.length());
    }

    private static String partOf(String name, int cut) {
        return name.substring(Math.min(name.length(), cut + 1));
    }
}
