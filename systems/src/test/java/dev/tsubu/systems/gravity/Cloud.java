package dev.tsubu.systems.gravity;

import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Bodies at rest, and their field by the direct sum in double precision. */
final class Cloud {
    final int dimensions;
    final int count;
    final float[][] positions;
    final float[] sources;
    float softening = 1e-4f;

    /** The size of a box that wraps, on each axis; or 0. */
    final float[] period = new float[3];

    private Cloud(int dimensions, int count) {
        this.dimensions = dimensions;
        this.count = count;
        positions = new float[3][count];
        sources = new float[count];
        sources(body -> 1.0 / count);
    }

    /** A Plummer sphere of unit mass and radius, or in 2D its shadow. */
    static Cloud plummer(int dimensions, int count) {
        Cloud cloud = new Cloud(dimensions, count);
        Random random = new Random(1);
        for (int body = 0; body < count; body++) {
            Vector3d place = new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                    .normalize(1 / Math.sqrt(Math.pow(random.nextDouble(), -2.0 / 3) - 1));
            for (int axis = 0; axis < dimensions; axis++) {
                cloud.positions[axis][body] = (float) place.get(axis);
            }
        }
        return cloud;
    }

    /** A unit square or cube, filled at random. */
    static Cloud uniform(int dimensions, int count) {
        Cloud cloud = new Cloud(dimensions, count);
        Random random = new Random(2);
        for (int axis = 0; axis < dimensions; axis++) {
            for (int body = 0; body < count; body++) {
                cloud.positions[axis][body] = random.nextFloat();
            }
        }
        return cloud;
    }

    /** An exponential disc, a fiftieth as thick as its scale length. */
    static Cloud disc(int dimensions, int count) {
        Cloud cloud = new Cloud(dimensions, count);
        Random random = new Random(3);
        for (int body = 0; body < count; body++) {
            double radius = -Math.log(random.nextDouble() * random.nextDouble());
            double angle = 2 * Math.PI * random.nextDouble();
            cloud.positions[0][body] = (float) (radius * Math.cos(angle));
            cloud.positions[1][body] = (float) (radius * Math.sin(angle));
            cloud.positions[2][body] = dimensions == 2 ? 0 : (float) (0.02 * random.nextGaussian());
        }
        return cloud;
    }

    /** Shrinks a share of the bodies, chosen at random, about the origin, and moves them along x. */
    Cloud split(double share, float factor, float along) {
        Random random = new Random(4);
        for (int body = 0; body < count; body++) {
            if (random.nextDouble() < share) {
                for (float[] axis : positions) {
                    axis[body] *= factor;
                }
                positions[0][body] += along;
            }
        }
        return this;
    }

    Cloud sources(IntToDoubleFunction source) {
        IntStream.range(0, count).forEach(body -> sources[body] = (float) source.applyAsDouble(body));
        return this;
    }

    Cloud scale(float factor) {
        for (float[] axis : positions) {
            IntStream.range(0, count).forEach(body -> axis[body] *= factor);
        }
        softening *= factor;
        return this;
    }

    Vector3d position(int body) {
        return new Vector3d(positions[0][body], positions[1][body], positions[2][body]);
    }

    /** The pull toward all the finite sources. */
    Vector3d field(int body) {
        Vector3d field = new Vector3d();
        Vector3d here = position(body);
        for (int other = 0; other < count; other++) {
            Vector3d offset = position(other).sub(here);
            for (int axis = 0; axis < 3 && period[axis] > 0; axis++) {
                offset.setComponent(axis, Math.IEEEremainder(offset.get(axis), period[axis]));
            }
            double square = offset.lengthSquared() + (double) softening * softening;
            if (Double.isFinite(square * sources[other])) {
                field.add(offset.mul(sources[other] / (square * Math.sqrt(square))));
            }
        }
        return field;
    }
}
