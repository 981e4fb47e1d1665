package dev.tsubu.bench;

import dev.tsubu.systems.grid.Found;
import dev.tsubu.systems.grid.NeighbourGrid;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** How good a result is, measured the same way for Tsubu and for its peers. */
final class Quality {
    static final String OVERLAP = "overlap %";
    static final String STRETCH = "stretch %";

    private Quality() {}

    /** Returns the mean overlap of the balls that touch, as a percentage of their radius. */
    static double overlap(List<Vector3f> centres, float radius) {
        NeighbourGrid grid = new NeighbourGrid();
        grid.begin(2 * radius);
        IntStream.range(0, centres.size())
                .forEach(i -> grid.add(i, centres.get(i).x, centres.get(i).y, centres.get(i).z));
        grid.finish();
        DoubleSummaryStatistics overlaps = new DoubleSummaryStatistics();
        Found near = new Found();
        for (int i = 0; i < centres.size(); i++) {
            Vector3f centre = centres.get(i);
            for (int found = grid.within(centre.x, centre.y, centre.z, 2 * radius, near) - 1; found >= 0; found--) {
                if (near.item(found) < i) {
                    overlaps.accept(2 * radius - centre.distance(centres.get(near.item(found))));
                }
            }
        }
        return 100 * overlaps.getAverage() / radius;
    }

    /** Returns the mean stretch, in percent, of the threads that hang from a square cloth's top edge. */
    static double stretch(List<Vector3f> points, int side, float metres) {
        return 100
                * IntStream.range(side, points.size())
                        .mapToDouble(i -> points.get(i).distance(points.get(i - side)) * (side - 1) / metres - 1)
                        .average()
                        .orElseThrow();
    }
}
