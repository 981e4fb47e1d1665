package dev.tsubu.systems.collide;

import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.motion.Lengths;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The triangles of a {@link Solid.TriangleMesh}. It is immutable. */
@Stored(value = "triangles", form = Stored.Form.VALUE)
public final class Triangles {
    /** The most triangles in one. */
    public static final int MOST = 1_000_000;

    /** The most bytes in a file. */
    public static final int LARGEST_FILE = 64 << 20;

    @Stored("vertices")
    private final float[] vertices;

    @Stored("indices")
    private final int[] indices;

    /** Copies x, y and z of each vertex, and the numbers of each triangle's three vertices, which count from 0. */
    public Triangles(float[] vertices, int[] indices) {
        if (vertices.length % 3 != 0 || indices.length % 3 != 0) {
            throw new IllegalArgumentException("A mesh has " + vertices.length + " coordinates and " + indices.length
                    + " indices, but both must come in threes");
        }
        new Range(0, MOST, "").check("The number of a mesh's triangles", indices.length / 3.0);
        this.vertices = vertices.clone();
        this.indices = indices.clone();
        Lengths.signed("A mesh's coordinate", this.vertices);
        for (int index : this.indices) {
            if (index < 0 || index >= vertices.length / 3) {
                throw new IllegalArgumentException(
                        "A triangle has vertex " + index + ", but the mesh has " + vertices.length / 3);
            }
        }
    }

    /** Reads the faces of a Wavefront OBJ file. Those with more than three corners must be convex, or it is refused. */
    public static Triangles read(Path file) throws IOException {
        return ObjFile.read(file);
    }

    public int count() {
        return indices.length / 3;
    }

    /** Gives corner 0, 1 or 2 of a triangle. */
    public Vector3f corner(int triangle, int corner, Vector3f out) {
        int at = 3 * indices[3 * triangle + Objects.checkIndex(corner, 3)];
        return out.set(vertices[at], vertices[at + 1], vertices[at + 2]);
    }

    /** Returns a copy of what it was made with. */
    public float[] vertices() {
        return vertices.clone();
    }

    /** Returns a copy of what it was made with. */
    public int[] indices() {
        return indices.clone();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Triangles same
                && Arrays.equals(vertices, same.vertices)
                && Arrays.equals(indices, same.indices);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(vertices);
    }
}
