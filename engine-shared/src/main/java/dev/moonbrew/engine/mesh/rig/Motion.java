package dev.moonbrew.engine.mesh.rig;

import java.util.List;

/** A clip of a model. The importer has cut its curves into keys so close that straight lines may join them. */
public record Motion(String name, double seconds, List<Motion.Track> tracks) {
    /** The keys of one translation, rotation or scale. */
    public static final class Track {
        /** Where its numbers go in a pose. */
        public final int target;
        /** Whether each key holds until the next. */
        public final boolean steps;

        public final float[] times;
        public final float[] values;

        public Track(int target, boolean steps, float[] times, float[] values) {
            this.target = target;
            this.steps = steps;
            this.times = times;
            this.values = values;
        }
    }

    /** Overwrites what it animates of a {@link Skeleton}'s pose. */
    public void sample(double time, float[] pose) {
        float[] searched = null;
        int key = 0;
        double share = 0;
        for (int index = 0; index < tracks.size(); index++) {
            Track track = tracks.get(index);
            float[] times = track.times;
            // Tracks mostly share their times, and so one search.
            if (times != searched) {
                searched = times;
                key = keyAt(times, time);
                boolean between = key + 1 < times.length && time > times[key];
                share = between ? (time - times[key]) / ((double) times[key + 1] - times[key]) : 0;
            }
            float[] values = track.values;
            int size = track.target % Skeleton.SLOT == Skeleton.ROTATION ? 4 : 3;
            int from = key * size;
            int to = track.steps || share == 0 ? from : from + size;
            for (int i = 0; i < size; i++) {
                pose[track.target + i] = (float) (values[from + i] * (1 - share) + values[to + i] * share);
            }
        }
    }

    /** The last key that is not after the time, or else the first. */
    private static int keyAt(float[] times, double time) {
        int low = 0;
        for (int high = times.length - 1; low < high; ) {
            int middle = (low + high + 1) >>> 1;
            if (times[middle] <= time) low = middle;
            else high = middle - 1;
        }
        return low;
    }
}
