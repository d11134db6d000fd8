package dev.moonbrew.engine.physics;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.physics.PathGrid.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.Predicate;
import org.jbox2d.common.Vec2;

/** Paths and connected regions around solid tiles and static colliders. */
public final class PathFinder {
    private static final int MAX_NODES = 1_000_000;
    private static final int MAX_POINTS = 1024;
    private static final double TIGHT_COST = 4;

    /** A square waiting to be expanded. Ties go to the newest, so that every target agrees. */
    private static final class Entry implements Comparable<Entry> {
        final Cell cell;
        final double total;
        final int serial;

        Entry(Cell cell, double total, int serial) {
            this.cell = cell;
            this.total = total;
            this.serial = serial;
        }

        @Override
        public int compareTo(Entry other) {
            return total != other.total ? Double.compare(total, other.total) : other.serial - serial;
        }
    }

    private final PathGrid grid;
    private final int maxNodes;
    private int searches;

    /** Use it for one call: it keeps what it has learnt of the world. */
    public PathFinder(Game game, double cellSize, double radius, double maxNodes) {
        if (!(maxNodes >= 1 && maxNodes <= MAX_NODES)) {
            throw new GameError("max_nodes must be from 1 to 1000000, not " + maxNodes);
        }
        grid = new PathGrid(game, cellSize, radius);
        this.maxNodes = (int) maxNodes;
    }

    /** The centres of the squares after the first, ending at {@code to} or else as near to it as was found. */
    public List<Vec2> path(Vec2 from, Vec2 to) {
        Cell start = grid.at(from);
        Cell goal = grid.at(to);
        Cell end = search(start, goal);
        List<Vec2> path = new ArrayList<>();
        for (Cell cell = end; cell != null && !cell.equals(start); cell = cell.previous) {
            path.add(cell.equals(goal) ? new Vec2(to) : grid.centre(cell));
        }
        Collections.reverse(path);
        return path;
    }

    /** A label from 1 for each point; equal labels mean that a path joins them. */
    public int[] regions(List<Vec2> points) {
        if (points.size() > MAX_POINTS) {
            throw new GameError("PathRegions takes at most " + MAX_POINTS + " points");
        }
        // A path may end through tight squares, so reaching any square of a point's apron is reaching the point.
        Map<Cell, List<Integer>> aprons = new HashMap<>();
        for (int i = 0; i < points.size(); i++) {
            Cell home = grid.at(points.get(i));
            int index = i;
            flood(
                    home,
                    cell -> !home.blocked && !cell.blocked && cell.stepsTo(home) <= grid.apron,
                    cell -> aprons.computeIfAbsent(cell, key -> new ArrayList<>())
                            .add(index));
        }
        int[] labels = new int[points.size()];
        int[] unlabelled = {labels.length};
        for (int i = 0, count = 0; i < labels.length; i++) {
            if (labels[i] == 0) {
                int label = ++count;
                Cell home = grid.at(points.get(i));
                flood(home, cell -> !home.blocked && isUsable(cell, home, home), cell -> {
                    for (int reached : aprons.getOrDefault(cell, List.of())) {
                        if (labels[reached] == 0) {
                            labels[reached] = label;
                            unlabelled[0]--;
                        }
                    }
                    return unlabelled[0] > 0;
                });
            }
        }
        return labels;
    }

    private Cell search(Cell start, Cell goal) {
        PriorityQueue<Entry> open = new PriorityQueue<>();
        Predicate<Cell> usable = cell -> isUsable(cell, start, goal);
        int search = ++searches;
        int serial = 0;
        Cell closest = start;
        start.cost = 0;
        open.add(new Entry(start, 0, serial));
        for (int expanded = 0; !open.isEmpty(); ) {
            Cell cell = open.remove().cell;
            if (cell.equals(goal) || expanded == maxNodes) {
                return cell.equals(goal) ? goal : closest;
            }
            if (cell.visitedBy == search) {
                continue;
            }
            cell.visitedBy = search;
            expanded++;
            for (Cell next : grid.neighbours(cell, usable)) {
                double cost = cell.cost + estimate(cell, next) * (next.tight ? TIGHT_COST : 1);
                if (cost < next.cost) {
                    next.cost = cost;
                    next.previous = cell;
                    open.add(new Entry(next, cost + estimate(next, goal), ++serial));
                    closest = estimate(next, goal) < estimate(closest, goal) ? next : closest;
                }
            }
        }
        return closest;
    }

    /** Visits squares outward from one, for as long as the visitor says true and the node limit allows. */
    private void flood(Cell home, Predicate<Cell> usable, Predicate<Cell> visitor) {
        int search = ++searches;
        List<Cell> queue = new ArrayList<>(List.of(home));
        home.visitedBy = search;
        for (int i = 0; i < queue.size() && visitor.test(queue.get(i)); i++) {
            for (Cell next : i < maxNodes ? grid.neighbours(queue.get(i), usable) : List.<Cell>of()) {
                if (next.visitedBy != search) {
                    next.visitedBy = search;
                    queue.add(next);
                }
            }
        }
    }

    private boolean isUsable(Cell cell, Cell start, Cell goal) {
        return !cell.blocked && (!cell.tight || Math.min(cell.stepsTo(start), cell.stepsTo(goal)) <= grid.apron);
    }

    /** The length of the shortest way with nothing in it. */
    private static double estimate(Cell a, Cell b) {
        double across = Math.abs((double) a.x - b.x);
        double down = Math.abs((double) a.y - b.y);
        return Math.max(across, down) + (Math.sqrt(2) - 1) * Math.min(across, down);
    }
}
