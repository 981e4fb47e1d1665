package dev.tsubu.demos.scene;

import com.artemis.Component;
import dev.tsubu.engine.ColumnOwner;
import dev.tsubu.engine.Columns;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.collide.Triangles;
import dev.tsubu.systems.force.Facing;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.look.Mesh;
import dev.tsubu.systems.look.Tint;
import dev.tsubu.systems.motion.Position;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Has a group's particles drawn as the vertices of lit triangles, which hide what is behind them. */
@Stored("surface")
public final class Surface extends Component implements Mesh, ColumnOwner {
    @Stored("indices")
    private int[] indices = {};

    /** Adds a group that stands still, with a particle for each vertex. */
    public static void add(Simulation simulation, String name, Triangles triangles, Function<Vector3fc, Color> paint) {
        Surface surface = new Surface();
        surface.indices = triangles.indices();
        Group group = simulation.addGroup(
                name, new Position(), new Tint(), surface, new Appearance(Appearance.Sprite.SURFACE, 1));
        float[] vertices = triangles.vertices();
        for (int at = 0; at < vertices.length; at += 3) {
            int row = group.spawn(vertices[at], vertices[at + 1], vertices[at + 2]);
            group.ints(Tint.COLOR)[row] =
                    paint.apply(group.position(row, new Vector3f())).packed();
        }
        addNormals(group, triangles);
    }

    /** A vertex's is the sum of its triangles', each weighted by its area. */
    private static void addNormals(Group group, Triangles triangles) {
        int[] indices = triangles.indices();
        Vector3f[] sums = Stream.generate(Vector3f::new).limit(group.count()).toArray(Vector3f[]::new);
        for (int at = 0; at < indices.length; at++) {
            Vector3f corner = triangles.corner(at / 3, 0, new Vector3f());
            sums[indices[at]].add(triangles
                    .corner(at / 3, 1, new Vector3f())
                    .sub(corner)
                    .cross(triangles.corner(at / 3, 2, new Vector3f()).sub(corner)));
        }
        for (int row = 0; row < sums.length; row++) {
            group.set(Facing.NORMAL, row, sums[row].div(Math.max(sums[row].length(), Float.MIN_NORMAL)));
        }
    }

    @Override
    public void declare(Columns columns) {
        columns.add(Facing.NORMAL);
    }

    /** Makes a sheet of so many vertices a side, from a place for each pair of numbers from 0 to 1. */
    public static Triangles sheet(int side, BiFunction<Double, Double, Vector3fc> place) {
        float[] vertices = new float[3 * side * side];
        for (int i = 0; i < side * side; i++) {
            Vector3fc vertex = place.apply(i % side / (side - 1.0), Math.floorDiv(i, side) / (side - 1.0));
            System.arraycopy(new float[] {vertex.x(), vertex.y(), vertex.z()}, 0, vertices, 3 * i, 3);
        }
        return new Triangles(
                vertices,
                IntStream.range(0, side * (side - 1))
                        .filter(i -> i % side < side - 1)
                        .flatMap(i -> IntStream.of(i, i + side, i + 1, i + 1, i + side, i + side + 1))
                        .toArray());
    }

    @Override
    public int[] triangles(Group group) {
        return indices;
    }
}
