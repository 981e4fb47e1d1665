package dev.tsubu.demos.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.artemis.Component;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.Zone;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.collide.Samples;
import dev.tsubu.systems.collide.Solid;
import dev.tsubu.systems.collide.TileMap;
import dev.tsubu.systems.collide.Triangles;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.look.Sketch;
import dev.tsubu.systems.look.View;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;

/** Measures what is drawn: the length of the lines, the area that is shaded, and how far it all goes. */
class WorldDrawingTest {
    private static final class Measure implements Sketch {
        double length;
        double area;
        final Vector3f greatest = new Vector3f(Float.NEGATIVE_INFINITY);

        @Override
        public void line(Vector3fc from, Vector3fc to, float width, Color color) {
            length += from.distance(to);
            greatest.max(from).max(to);
        }

        @Override
        public void triangle(Vector3fc a, Vector3fc b, Vector3fc c, Color color) {
            area += b.sub(a, new Vector3f()).cross(c.sub(a, new Vector3f())).length() / 2;
        }

        @Override
        public void circle(Vector3fc centre, float radius, float stroke, Color color) {}

        @Override
        public void rectangle(Vector3fc centre, float width, float height, float stroke, Color color) {}

        @Override
        public void label(Vector3fc place, String text, float size, Align align, Color color) {}
    }

    private static Measure drawn(int dimensions, Component component) {
        try (Simulation simulation = (dimensions == 2 ? Tsubu.in2D() : Tsubu.in3D()).build()) {
            simulation.add(component);
            Measure measure = new Measure();
            WorldDrawing.draw(
                    measure, simulation, dimensions == 2 ? new View.Flat(0, 0, 8, 5) : new View.Deep(0, 8, 0, 0));
            return measure;
        }
    }

    @Test
    void aBoxIsWhereItIsAndTurnedAsItIs() {
        Measure flat = drawn(
                2, new Collider(new Solid.Box(4, 2, 0, 30, 0)).at(10, 0, 0).turned(0, 0, 60));
        assertThat(flat.length).isCloseTo(12, within(1e-4));
        assertThat(flat.area).isCloseTo(8, within(1e-4));
        assertThat(flat.greatest.distance(11, 2, 0)).isLessThan(1e-4f);
        assertThat(drawn(3, new Collider(new Solid.Box(4, 2, 6)).turned(0, 90, 0))
                        .greatest
                        .distance(3, 1, 2))
                .isLessThan(1e-4f);
    }

    @Test
    void aTileMapHasNoInnerEdges() {
        Measure measure = drawn(2, new Collider(new Solid.Tiles(TileMap.of("/#\\ -", "7#F"), 2)));
        assertThat(measure.area).isCloseTo(4 * 4, within(1e-4));
        assertThat(measure.length).isCloseTo(2 * (3 + 4 * Math.sqrt(2)), within(1e-4));
    }

    @Test
    void roundShapesHaveTheirPerimeters() {
        Solid capsule = new Solid.Capsule(new Vector3f(), new Vector3f(3, 4, 0), 1);
        assertThat(drawn(2, new Collider(capsule)).length).isCloseTo(10 + 2 * Math.PI, within(0.01));
        assertThat(drawn(3, new Collider(capsule)).greatest.distance(4, 5, 1)).isLessThan(0.01f);
        assertThat(drawn(2, Zone.box(2, 3, 0).falloff(1)).length).isCloseTo(20 + 2 * Math.PI, within(0.01));
    }

    @Test
    void sampledSolidsAndMeshesAreDrawnToScale() {
        Samples diamond = new Samples(3, 3, 1, 1, 1, 1, -1, 1, 1, 1, 1);
        assertThat(drawn(2, new Collider(new Solid.SampledDistance(diamond, 2))).length)
                .isCloseTo(4 * Math.sqrt(2), within(1e-4));
        assertThat(drawn(2, new Collider(new Solid.HeightField(new Samples(3, 1, 0, 1, 0), 6, 4))).length)
                .isCloseTo(10, within(1e-4));
        Triangles one = new Triangles(new float[] {0, 0, 0, 3, 0, 0, 0, 0, 4}, new int[] {0, 1, 2});
        assertThat(drawn(3, new Collider(new Solid.TriangleMesh(one, 2))).length)
                .isCloseTo(24, within(1e-4));
    }
}
