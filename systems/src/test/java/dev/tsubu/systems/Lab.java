package dev.tsubu.systems;

import com.artemis.Component;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.SimulationBuilder;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;

/** Gives each test simulations that are closed after it, and short ways to fill and read them. */
public abstract class Lab {
    protected static final float G = 9.8f;

    private final List<Simulation> open = new ArrayList<>();

    /** The simulation that was opened last. */
    protected Simulation sim;

    protected Simulation open(SimulationBuilder builder) {
        sim = builder.build();
        open.add(sim);
        return sim;
    }

    protected Simulation open(int dimensions) {
        return open(dimensions == 2 ? Tsubu.in2D() : Tsubu.in3D());
    }

    @AfterEach
    void closeAll() {
        open.forEach(Simulation::close);
    }

    /** Adds an empty group that can move. */
    protected Group group(Component... extra) {
        Group group = sim.addGroup("group " + sim.groups().size(), new Position(), new Velocity());
        group.add(extra);
        return group;
    }

    /** Adds a group of one particle. */
    protected Group particle(float x, float y, float vx, float vy, Component... extra) {
        Group group = group(extra);
        group.spawn(new Vector3f(x, y, 0), new Vector3f(vx, vy, 0));
        return group;
    }

    protected void frames(double seconds, int fps) {
        for (long frame = Math.round(seconds * fps); frame > 0; frame--) {
            sim.update(1.0 / fps);
        }
    }

    protected static Vector3f at(Group group, int row) {
        return group.position(row, new Vector3f());
    }

    protected static Vector3f velocity(Group group, int row) {
        return group.velocity(row, new Vector3f());
    }

    protected static List<Vector3f> positions(Group group) {
        return IntStream.range(0, group.count()).mapToObj(row -> at(group, row)).toList();
    }

    protected static double fastest(Group group) {
        return IntStream.range(0, group.count())
                .mapToDouble(row -> velocity(group, row).length())
                .max()
                .orElse(0);
    }
}
