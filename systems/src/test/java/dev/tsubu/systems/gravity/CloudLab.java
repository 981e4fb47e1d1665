package dev.tsubu.systems.gravity;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.SimulationBuilder;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.systems.Lab;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.motion.Mass;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Reads the forces in a cloud from the velocity after one short step from rest. */
abstract class CloudLab extends Lab {
    static final int PROBES = 400;

    double step = 1e-6;

    Group fill(SimulationBuilder builder, Cloud cloud, InverseSquare law) {
        open(builder.dimensions(cloud.dimensions).step(step));
        Group group = group(new Mass(), law);
        group.spawn(cloud.count, p -> {});
        arrange(group, cloud, law);
        return group;
    }

    /** Gives a group the cloud's shape, at rest. */
    static void arrange(Group group, Cloud cloud, InverseSquare law) {
        law.softening = cloud.softening;
        for (int axis = 0; axis < cloud.dimensions; axis++) {
            System.arraycopy(cloud.positions[axis], 0, group.floats(VectorColumn.POSITION.axis(axis)), 0, cloud.count);
            Arrays.fill(group.floats(VectorColumn.VELOCITY.axis(axis)), 0);
        }
        float[] sources = group.floats(law instanceof Charge ? Charge.COULOMBS : Mass.KILOGRAMS);
        System.arraycopy(cloud.sources, 0, sources, 0, cloud.count);
    }

    /** Returns the relative errors of the first bodies, in rising order. */
    double[] errors(Cloud cloud, InverseSquare law) {
        return errors(fill(Tsubu.in3D(), cloud, law), cloud, law, PROBES);
    }

    double[] errors(Group group, Cloud cloud, InverseSquare law, int bodies) {
        sim.step();
        return IntStream.range(0, bodies)
                .mapToDouble(body -> {
                    double response = law instanceof Charge ? -cloud.sources[body] : 1;
                    Vector3d exact = cloud.field(body).mul(response * law.strength * step);
                    return new Vector3d(velocity(group, body)).distance(exact) / exact.length();
                })
                .sorted()
                .toArray();
    }
}
