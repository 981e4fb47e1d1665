package dev.tsubu.systems.collide;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tsubu.engine.Group;
import dev.tsubu.systems.Lab;
import dev.tsubu.systems.emit.Shape;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.motion.Radius;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The pieces of a solid that has once moved are not mapped, so it shows what the map must not change. */
class PieceMapTest extends Lab {
    private static Solid solid(String kind, TileMap map, Random random) {
        float[] numbers = new float[3 * 400];
        IntStream.range(0, numbers.length)
                .forEach(i ->
                        numbers[i] = i % 9 < 3 ? random.nextFloat(-10, 10) : numbers[i - 3] + random.nextFloat(-2, 2));
        return switch (kind) {
            case "tiles" -> new Solid.Tiles(map, 0.25f);
            case "heights" -> new Solid.HeightField(new Samples(300, 4, numbers), 30, 0.1f, 20);
            default ->
                new Solid.TriangleMesh(
                        new Triangles(
                                numbers,
                                IntStream.range(0, 3 * 399).map(i -> i % 399).toArray()),
                        0.8f);
        };
    }

    private long play(String kind, boolean hasMoved, boolean active) {
        open(kind.equals("tiles") ? 2 : 3);
        Random random = new Random(3);
        TileMap map = new TileMap(60, 50);
        Collider collider = new Collider(solid(kind, map, random))
                .at(hasMoved ? 0 : 2, -5, 0)
                .turned(10, 25, 30);
        collider.active = active;
        sim.add(collider);
        Group group = group(new Gravity(), new Radius(0.05f));
        sim.step();
        collider.position.x = 2;
        sim.run(0.05);
        group.spawn(2000, p -> {
            p.setPosition(new Shape.Box(16, 16, 16).sample(p));
            p.setVelocity(new Shape.Ball(20).sample(p));
        });
        for (int step = 0; step < 30; step++) {
            for (int edit = step == 10 ? TileMap.REMEMBERED * 3 : 5; edit > 0; edit--) {
                map.set(
                        random.nextInt(60),
                        step == 10 ? 0 : random.nextInt(50),
                        List.of(Tile.values()).get(random.nextInt(7)));
            }
            sim.step();
        }
        return sim.particleHash();
    }

    @ParameterizedTest
    @ValueSource(strings = {"tiles", "heights", "mesh"})
    void itChangesNoBit(String kind) {
        assertThat(play(kind, false, true)).isEqualTo(play(kind, true, true)).isNotEqualTo(play(kind, false, false));
    }
}
