package dev.moonbrew.engine.sprite;

import dev.moonbrew.engine.Settings;
import dev.moonbrew.engine.asset.Region;
import dev.moonbrew.engine.asset.SheetPart;
import dev.moonbrew.engine.asset.SpriteSheet;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.json.Json;
import org.jspecify.annotations.Nullable;

/** What an artist has noted in the sprite that a renderer shows: slices and user data. */
public final class Slices {
    private Slices() {}

    /** The slice in the frame that is shown, or null where that frame lacks it. Throws for a name that the sprite lacks. */
    public static @Nullable Json get(SpriteRenderer sprite, String name, Settings settings) {
        Region region = sprite.shownRegion();
        SheetPart part = region == null ? null : region.image.sheetPart();
        SpriteSheet sheet = part == null ? sprite.requireSheet() : part.sheet;
        if (!sheet.slices.containsKey(name)) {
            throw new GameError(sheet.source + " has no slice '" + name + "'"
                    + Suggestions.didYouMean(name, sheet.slices.keySet()));
        }
        SpriteSheet.SliceKey key = sheet.sliceAt(name, part == null ? 0 : part.frame);
        if (key == null || region == null) {
            return null;
        }
        int[] box = key.box;
        double pivotX = key.pivot == null ? box[2] / 2.0 : key.pivot[0];
        double pivotY = key.pivot == null ? box[3] / 2.0 : key.pivot[1];
        Json slice = rectangle(box).put("pivot_x", pivotX).put("pivot_y", pivotY);
        if (key.center != null) {
            slice.put("center", rectangle(key.center));
        }
        key.data.members().forEach(slice::put);

        double left = box[0] - region.x() - (part == null ? 0 : part.x);
        double top = box[1] - region.y() - (part == null ? 0 : part.y);
        double unitX = sprite.scaleX() / settings.pixelsPerUnit;
        double unitY = sprite.scaleY() / settings.pixelsPerUnit * (settings.yUp ? -1 : 1);
        // A mirrored picture stays in its box, so the actor then stands on another of its pixels.
        double originX = region.width() * (sprite.scaleX() < 0 ? 1 - sprite.pivot(region, 0) : sprite.pivot(region, 0));
        double originY =
                region.height() * (sprite.scaleY() < 0 ? 1 - sprite.pivot(region, 1) : sprite.pivot(region, 1));
        return slice.put(
                "units",
                Json.object()
                        .put("x", (left + box[2] / 2.0 - originX) * unitX)
                        .put("y", (top + box[3] / 2.0 - originY) * unitY)
                        .put("w", Math.abs(box[2] * unitX))
                        .put("h", Math.abs(box[3] * unitY))
                        .put("pivot_x", (left + pivotX - originX) * unitX)
                        .put("pivot_y", (top + pivotY - originY) * unitY));
    }

    /** The user data of a tag, or of the sprite itself. */
    public static Json userData(SpriteRenderer sprite, @Nullable String tagName) {
        SpriteSheet sheet = sprite.requireSheet();
        if (tagName == null) {
            return sheet.data;
        }
        SpriteSheet.Tag tag = sheet.tags.get(tagName);
        if (tag == null) {
            throw new GameError(sheet.source + " has no tag '" + tagName + "'"
                    + Suggestions.didYouMean(tagName, sheet.tags.keySet()));
        }
        return tag.data();
    }

    private static Json rectangle(int[] box) {
        return Json.object().put("x", box[0]).put("y", box[1]).put("w", box[2]).put("h", box[3]);
    }
}
