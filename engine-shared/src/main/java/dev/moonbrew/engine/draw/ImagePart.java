package dev.moonbrew.engine.draw;

import dev.moonbrew.engine.asset.ImageAsset;
import dev.moonbrew.engine.base.GameError;

/** A rectangle of whole texels inside an image. */
public record ImagePart(ImageAsset image, int x, int y, int width, int height) {
    public ImagePart {
        if (x < 0 || y < 0 || width < 1 || height < 1 || width > image.width() - x || height > image.height() - y) {
            throw new GameError("src must lie inside the image, which is " + image.width() + "x" + image.height());
        }
    }

    public static ImagePart whole(ImageAsset image) {
        return new ImagePart(image, 0, 0, image.width(), image.height());
    }

    /** Stretches it over a rectangle of the canvas. */
    public void draw(
            Canvas canvas,
            double left,
            double top,
            double across,
            double down,
            int color,
            int order,
            boolean flipX,
            boolean flipY) {
        if (across > 0 && down > 0) {
            canvas.addImage(image, left, top, across, down, color, order);
            canvas.crop(x, y, width, height, flipX, flipY);
        }
    }
}
