package dev.tsubu.systems.collide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Snapshot;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.systems.Lab;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.file.SceneFile;
import dev.tsubu.systems.file.Vocabulary;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.motion.Radius;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Chains, height fields, meshes and signed distances. */
class SurfaceTest extends Lab {
    private static final String CUBE = """
            v -1 -1 -1\nv 1 -1 -1\nv 1 1 -1\nv -1 1 -1\nv -1 -1 1\nv 1 -1 1\nv 1 1 1\nv -1 1 1
            f 1 2 3 4\nf 5 6 7 8\nf 1 2 6 5\nf 4 3 7 8\nf 1 4 8 5\nf 2 3 7 6\nf 1 1 2
            """;

    /** Returns a solid of some kind whose surface is the plane y = x / 2, at least within 8 of the origin. */
    private static Solid ramp(String kind, int dimensions) {
        int side = 33;
        int lines = kind.equals("samples") ? side : dimensions == 2 ? 1 : side;
        float[] values = new float[side * lines * (kind.equals("samples") && dimensions == 3 ? side : 1)];
        for (int i = 0; i < values.length; i++) {
            float x = i % side - 16;
            float y = Math.floorDiv(i, side) % side - 16;
            values[i] = kind.equals("samples") ? (y - x / 2) / (float) Math.sqrt(1.25) : x / 2;
        }
        return switch (kind) {
            case "chain" ->
                new Solid.Chain(IntStream.range(-90, 90)
                        .<Vector2fc>mapToObj(i -> new Vector2f(i / 10f, i / 20f))
                        .toList());
            case "heights" -> new Solid.HeightField(new Samples(side, lines, values), 32, 1, 32);
            case "samples" -> new Solid.SampledDistance(new Samples(side, lines, values), 1);
            case "formula" ->
                new Solid.Distance(point -> point.y().sub(point.x().mul(0.5f)).div((float) Math.sqrt(1.25)), 16);
            default -> mesh(side);
        };
    }

    private static Solid mesh(int side) {
        float[] vertices = new float[3 * side * side];
        for (int i = 0; i < side * side; i++) {
            vertices[3 * i] = i % side - 16;
            vertices[3 * i + 1] = vertices[3 * i] / 2;
            vertices[3 * i + 2] = Math.floorDiv(i, side) - 16;
        }
        return new Solid.TriangleMesh(new Triangles(
                vertices,
                IntStream.range(0, side * (side - 1))
                        .filter(i -> i % side < side - 1)
                        .flatMap(i -> IntStream.of(i, i + 1, i + side, i + 1, i + side, i + side + 1))
                        .toArray()));
    }

    @ParameterizedTest
    @CsvSource({
        "chain, 2",
        "heights, 2",
        "heights, 3",
        "mesh, 3",
        "samples, 2",
        "samples, 3",
        "formula, 2",
        "formula, 3"
    })
    void particlesBounceAndSlideOnARampAsOnAPlane(String kind, int dimensions) {
        List<List<Vector3f>> ends = Stream.of(ramp(kind, dimensions), new Solid.Plane(-1, 2, 0))
                .map(solid -> {
                    open(dimensions);
                    Group balls = group(new Radius(), new Gravity(), new Collider(solid).restitution(0.4f));
                    Random random = new Random(2);
                    for (int i = 0; i < 400; i++) {
                        Vector3f place = new Vector3f(
                                random.nextFloat(2, 4), random.nextFloat(2.2f, 3), dimensions == 2 ? 0 : i % 3);
                        int row = balls.spawn(place, new Vector3f(0, -random.nextFloat(), dimensions == 2 ? 0 : i % 2));
                        balls.set(Radius.METRES, row, i % 5 * 0.03f);
                    }
                    sim.run(1.7);
                    return positions(balls);
                })
                .toList();
        for (int i = 0; i < 400; i++) {
            assertThat(ends.get(0).get(i).distance(ends.get(1).get(i))).isLessThan(0.01f);
        }
    }

    @Test
    void aTumblingMeshFromAFileHoldsWhatIsInsideAtAnySpeed(@TempDir Path folder) throws IOException {
        open(3);
        Collider cube = new Collider(
                new Solid.TriangleMesh(Triangles.read(Files.writeString(folder.resolve("cube.obj"), CUBE))));
        Group gas = group(new Gravity(), cube.restitution(0.9f));
        gas.spawn(
                1000,
                p -> p.setVelocity(p.vec(p.random(-1, 1), p.random(-1, 1), p.random(-1, 1))
                        .mul(p.random(0, 8).exp())));
        for (int step = 0; step < 240; step++) {
            cube.angles.add(1, 2, 0.5f);
            sim.step();
            assertThat(positions(gas)).allMatch(place -> place.length() < 1.74f);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aBeadSwingsInABowlAsAPendulumDoes(boolean formula) {
        open(2);
        Collider bowl = formula
                ? new Collider(new Solid.Distance(point -> Scalar.of(1).sub(point.length()), 1.5f))
                : new Collider(new Solid.Sphere(1)).hollow();
        sim.add(bowl.restitution(0));
        Group bead = particle((float) Math.sin(0.1), (float) -Math.cos(0.1), 0, 0, new Gravity());
        sim.run(Math.PI / Math.sqrt(G));
        assertThat(at(bead, 0).x).isCloseTo((float) -Math.sin(0.1), withinPercentage(2));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 | {tiles: {size: 2, map: ['..', '##']}}                                            | 2
            2 | {chain: {points: [[-1, 0.5], [3, 0.5]]}}                                         | 0.5
            2 | {heightField: {heights: [1, 1, 1], width: 9, height: 1.5}}                       | 1.5
            3 | {heightField: {heights: [[1, 1], [1, 1]], width: 9, height: 2, depth: 9}}        | 2
            2 | {sampledDistance: {distances: [[-5, -5], [3, 3]], spacing: 8}}                   | 1
            3 | {triangleMesh: {triangles: cube.obj, scale: 2}}                                  | 2
            3 | {triangleMesh: {triangles: {vertices: [0, 1, -9, 0, 1, 9, 9, 1, 0], indices: [0, 1, 2]}}} | 1
            """)
    void aSceneFileCanHoldEachKind(int dimensions, String solid, float level, @TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("cube.obj"), CUBE);
        Path path = Files.writeString(
                folder.resolve("level.yaml"),
                "tsubu: 1\ndimensions: " + dimensions + "\nworld:\n  - collider: {restitution: 0, solid: " + solid
                        + "}\n");
        SceneFile file = SceneFile.load(path, Vocabulary.STANDARD);
        file.prepare().build(open(file.configure(Tsubu.in2D())));
        Group ball = particle(1, 3, 0, 0, new Gravity());
        sim.run(0.2);
        sim.snapshot().save(folder.resolve("saved"));
        open(dimensions).restore(Snapshot.load(folder.resolve("saved")));
        sim.run(1);
        assertThat(at(sim.group(ball.name()), 0).y).isCloseTo(level, within(1e-3f));
    }

    @Test
    void badGeometryIsRefusedInOneLine(@TempDir Path folder) throws IOException {
        assertThatThrownBy(() -> new Samples(2, 1, 0, Float.NaN)).hasMessageContaining("A sample is NaN");
        assertThatThrownBy(() -> new Triangles(new float[9], new int[] {0, 1, 3}))
                .hasMessageContaining("vertex 3");
        for (String damaged : List.of("v 0 0 0\nf 1 2 3", "v 0 x 0", "\0\1", CUBE.replace("v 1 1 1", "v 1 NaN 1"))) {
            Path file = Files.writeString(folder.resolve("bad.obj"), damaged);
            assertThatThrownBy(() -> Triangles.read(file))
                    .hasMessageContaining("bad.obj is not an OBJ file")
                    .hasMessageNotContaining("\n");
        }
        open(2);
        group(new Collider(mesh(3)));
        assertThatThrownBy(sim::step).hasMessageContaining("A mesh collider needs a 3D simulation");
    }
}
