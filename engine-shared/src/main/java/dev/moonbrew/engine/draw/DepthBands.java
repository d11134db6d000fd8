package dev.moonbrew.engine.draw;

import java.util.ArrayList;
import java.util.List;

/**
 * Sorts the world's passes in among the blended meshes. A sprite lies in a plane of one z, so a mesh is in front of it
 * when its middle is on the eye's side of that plane. Sprites that no mesh parts keep their order.
 */
public final class DepthBands {
    /** Passes to draw once that many of the frame's meshes have been. */
    public record Band(int meshesBefore, List<Frame.Pass> passes) {}

    private final Frame frame;
    private final List<Band> bands = new ArrayList<>();
    /** For each blended mesh, how far from the eye along z the farthest is, of it and those after it. */
    private final double[] farthest;

    private DepthBands(Frame frame, int firstBlended) {
        this.frame = frame;
        farthest = new double[frame.meshes.count - firstBlended];
        double most = 0;
        for (int i = farthest.length - 1; i >= 0; i--) {
            most = Math.max(most, distance(frame.meshes.middles[firstBlended + i]));
            farthest[i] = most;
        }
        for (int i = 0; i <= farthest.length; i++) bands.add(new Band(firstBlended + i, new ArrayList<>()));
    }

    /** In drawing order. The last band follows all meshes. */
    public static List<Band> of(Frame frame) {
        // Sprites write no depth, so an opaque mesh drawn after them would cover them even from behind.
        int firstBlended = 0;
        for (MeshList.Batch batch : frame.meshes.batches) {
            if (batch.surface.alpha() != Surface.Alpha.BLEND) firstBlended = batch.first + batch.count;
        }
        if (firstBlended == frame.meshes.count || frame.passes.isEmpty())
            return List.of(new Band(frame.meshes.count, frame.passes));
        DepthBands sorted = new DepthBands(frame, firstBlended);
        frame.passes.forEach(sorted::cut);
        sorted.bands.removeIf(band -> band.passes.isEmpty() && band.meshesBefore < frame.meshes.count);
        return sorted.bands;
    }

    private void cut(Frame.Pass pass) {
        TileLayer tiles = pass.tiles();
        if (tiles != null) bands.get(bandAt((float) tiles.z)).passes.add(pass);
        int end = pass.first() + pass.count();
        for (int start = pass.first(), next; start < end; start = next) {
            int band = bandOf(pass, start);
            next = start + 1;
            while (next < end && bandOf(pass, next) == band) next++;
            bands.get(band).passes.add(new Frame.Pass(null, pass.sorted(), start, next - start));
        }
    }

    private int bandOf(Frame.Pass pass, int place) {
        return bandAt(frame.quads.poses[(pass.sorted() ? frame.sorted[place] : place) * Quads.POSE + 2]);
    }

    /** The band after the last mesh that is not in front of that plane. */
    private int bandAt(double z) {
        double own = distance(z);
        int low = 0;
        for (int high = farthest.length; low < high; ) {
            int middle = (low + high) >>> 1;
            if (farthest[middle] >= own) low = middle + 1;
            else high = middle;
        }
        return low;
    }

    private double distance(double z) {
        return Math.abs(z - frame.view.viewpoint.z());
    }
}
