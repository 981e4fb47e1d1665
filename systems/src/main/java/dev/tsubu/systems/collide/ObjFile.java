package dev.tsubu.systems.collide;

import de.javagl.obj.Obj;
import de.javagl.obj.ObjData;
import de.javagl.obj.ObjFace;
import de.javagl.obj.ObjReader;
import de.javagl.obj.ObjUtils;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Reads the faces of a Wavefront OBJ file, and refuses those that would not come out as they are meant. */
final class ObjFile {
    /** What the library would misread: a byte order mark, tabs, a comment that ends a line, and a corner's other indices. */
    private static final Pattern BLANKED = Pattern.compile("\\uFEFF|\\t|[#].*|/\\S*");

    /** The share of a face's area that may fold back on it, as it does where a flat face is rounded. */
    private static final double MOST_FOLDED = 1e-3;

    private static final int LONGEST_REASON = 200;

    private ObjFile() {}

    static Triangles read(Path file) throws IOException {
        if (Files.size(file) > Triangles.LARGEST_FILE) {
            throw new IOException("The mesh " + file + " is over " + (Triangles.LARGEST_FILE >> 20) + " MB");
        }
        String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
        try {
            Obj faces = ObjReader.read(new StringReader(BLANKED.matcher(text).replaceAll(" ")));
            if (faces.getNumFaces() == 0) {
                throw new IOException("it has no faces");
            }
            for (int face = 0; face < faces.getNumFaces(); face++) {
                check(faces, face);
            }
            Obj mesh = ObjUtils.triangulate(faces);
            return new Triangles(ObjData.getVerticesArray(mesh), ObjData.getFaceVertexIndicesArray(mesh));
        } catch (IOException | RuntimeException e) {
            String reason = String.valueOf(e.getMessage());
            throw new IOException(
                    "The mesh " + file + " is not an OBJ file that can be used: "
                            + reason.substring(0, Math.min(reason.length(), LONGEST_REASON)),
                    e);
        }
    }

    /** A face becomes a fan of triangles from its first corner, which is right if they all face one way. */
    private static void check(Obj mesh, int number) throws IOException {
        ObjFace face = mesh.getFace(number);
        String name = "face " + (number + 1);
        if (face.getNumVertices() < 3) {
            throw new IOException(name + " has fewer than three corners");
        }
        for (int corner = 0; corner < face.getNumVertices(); corner++) {
            if (face.getVertexIndex(corner) < 0 || face.getVertexIndex(corner) >= mesh.getNumVertices()) {
                throw new IOException(name + " names a vertex that is not among the " + mesh.getNumVertices());
            }
        }
        List<Vector3d> fan = IntStream.range(2, face.getNumVertices())
                .mapToObj(corner -> spoke(mesh, face, corner - 1).cross(spoke(mesh, face, corner)))
                .toList();
        Vector3d whole = fan.stream().reduce(new Vector3d(), (sum, each) -> sum.add(each, new Vector3d()));
        if (fan.stream().anyMatch(each -> each.dot(whole) < -MOST_FOLDED * whole.lengthSquared())) {
            throw new IOException(name + " is concave; export it with its faces triangulated");
        }
    }

    private static Vector3d spoke(Obj mesh, ObjFace face, int corner) {
        return vertex(mesh, face.getVertexIndex(corner)).sub(vertex(mesh, face.getVertexIndex(0)));
    }

    private static Vector3d vertex(Obj mesh, int index) {
        if (mesh.getVertex(index).getDimensions() < 3) {
            throw new IllegalArgumentException("vertex " + (index + 1) + " has fewer than three coordinates");
        }
        return new Vector3d(
                mesh.getVertex(index).getX(),
                mesh.getVertex(index).getY(),
                mesh.getVertex(index).getZ());
    }
}
