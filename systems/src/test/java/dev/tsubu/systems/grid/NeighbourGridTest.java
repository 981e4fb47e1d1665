package dev.tsubu.systems.grid;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tsubu.engine.Group;
import dev.tsubu.systems.Lab;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.emit.Shape;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NeighbourGridTest extends Lab {
    @ParameterizedTest
    @CsvSource({"2, 0, 500", "3, 0, 500", "3, -327, 500", "2, 100000, 500", "3, 0, 1", "2, 0, 7", "3, 0, 0"})
    void findsExactlyWhatBruteForceDoes(int dimensions, float centre, int count) {
        open(Tsubu.in3D().dimensions(dimensions).seed(count));
        Group group = group();
        group.spawn(count, p -> p.setPosition(new Shape.Ball(4).sample(p).add(p.vec(centre, centre, centre))));
        List<Vector3f> places = positions(group);
        NeighbourGrid grid = new NeighbourGrid();
        Random random = new Random(dimensions);
        int[] found = new int[count];
        for (int trial = 0; trial < 200; trial++) {
            grid.build(group, random.nextFloat(0.1f, 2));
            Vector3f from = new Vector3f(random.nextFloat(-6, 6), random.nextFloat(-6, 6), random.nextFloat(-6, 6))
                    .add(centre, centre, centre)
                    .mul(1, 1, dimensions - 2);
            float radius = (float) Math.exp(random.nextFloat(-2, 3));
            int[] expected = IntStream.range(0, count)
                    .filter(row -> places.get(row).distanceSquared(from) <= radius * radius)
                    .toArray();
            assertThat(Arrays.stream(found, 0, grid.within(from.x, from.y, from.z, radius, found))
                            .sorted()
                            .toArray())
                    .isEqualTo(expected);
            int nearest = grid.nearest(from.x, from.y, from.z);
            assertThat(
                            nearest < 0
                                    ? Optional.<Float>empty()
                                    : Optional.of(places.get(nearest).distance(from)))
                    .isEqualTo(
                            places.stream().map(place -> place.distance(from)).min(Float::compare));
        }
    }

    @Test
    void aRayPicksTheFirstSphereAhead() {
        open(3);
        Group group = group();
        Stream.of(new Vector3f(-2, 0, 0), new Vector3f(9, 0, 0), new Vector3f(5, 0.4f, 0), new Vector3f(2, 0.6f, 0))
                .forEach(place -> group.spawn(place, place));
        NeighbourGrid grid = new NeighbourGrid();
        grid.build(group, 1);
        assertThat(grid.pick(new Vector3f(), new Vector3f(3, 0, 0), 0.5f)).isEqualTo(2);
        assertThat(grid.pick(new Vector3f(), new Vector3f(0, -1, 0), 0.5f)).isEqualTo(-1);
    }
}
