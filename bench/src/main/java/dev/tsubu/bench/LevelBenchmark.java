package dev.tsubu.bench;

import dev.tsubu.demos.scene.Surface;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.Zone;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.collide.Solid;
import dev.tsubu.systems.collide.Tile;
import dev.tsubu.systems.collide.TileMap;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.emit.Shape;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.force.Wind;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * 100,000 particles that are born all over a level, fall and bounce for 2 s, on two threads. The level is 1,000 m square in 2D
 * and 100 m in 3D. Ten large boxes fill as much of it as the many small ones, or the tiles, do.
 */
@State(Scope.Benchmark)
public class LevelBenchmark extends Timed {
    @Param({"2D:10 boxes", "2D:10000 boxes", "2D:tiles", "2D:1000 zones", "3D:10 boxes", "3D:10000 boxes", "3D:mesh"})
    public String level = "";

    private Simulation simulation;

    @Setup
    public void start() {
        boolean flat = level.startsWith("2D");
        float side = flat ? 1000 : 100;
        simulation = (flat ? Tsubu.in2D() : Tsubu.in3D()).threads(2).build();
        Emitter everywhere = new Emitter()
                .shape(new Shape.Box(side, side, side))
                .spread(180)
                .speed(0, 5)
                .rate(50_000);
        simulation.addGroup("particles", new Position(), new Velocity(), new Life(2), new Gravity(), everywhere);
        Random random = new Random(1);
        String[] words = level.substring(3).split(" ", -1);
        switch (words[words.length - 1]) {
            case "tiles" -> simulation.add(new Collider(new Solid.Tiles(platforms(random), 1)).at(-500, -500, 0));
            case "mesh" ->
                simulation.add(new Collider(new Solid.TriangleMesh(Surface.sheet(
                        225,
                        (u, v) -> new Vector3f(
                                (float) (100 * u - 50), (float) (10 * Math.sin(20 * u) * Math.cos(17 * v)), (float)
                                        (100 * v - 50))))));
            default -> scatter(Integer.parseInt(words[0]), words[1].equals("zones"), side, random);
        }
        simulation.run(2);
        simulation.awaitWarmUp();
        simulation.step();
        simulation.awaitWarmUp();
    }

    /** They fill a hundredth of the level. */
    private void scatter(int count, boolean zones, float side, Random random) {
        float size = side * (float) Math.pow(0.01 / count, 1.0 / simulation.dimensions());
        for (int i = 0; i < count; i++) {
            Vector3f at = new Vector3f(random.nextFloat(), random.nextFloat(), random.nextFloat())
                    .sub(0.5f, 0.5f, 0.5f)
                    .mul(side);
            if (zones) {
                simulation.add(new Wind(0, 20, 0), Zone.box(size, size, size).at(at.x, at.y, at.z));
            } else {
                simulation.add(new Collider(new Solid.Box(size, size, size)).at(at.x, at.y, at.z));
            }
        }
    }

    private static TileMap platforms(Random random) {
        TileMap map = new TileMap(1000, 1000);
        for (int platform = 0; platform < 1000; platform++) {
            int left = random.nextInt(990);
            int y = random.nextInt(1000);
            IntStream.range(left, left + 10).forEach(x -> map.set(x, y, Tile.SOLID));
        }
        return map;
    }

    @TearDown
    public void stop() {
        simulation.close();
    }

    @Benchmark
    public void step() {
        simulation.step();
    }
}
