package dev.tsubu.systems.internal.gravity;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Pace;
import dev.tsubu.engine.column.VectorColumn;
import java.util.Arrays;
import org.joml.Matrix3d;
import org.joml.Vector3d;

/**
 * Looks at the bodies before a step, and chooses its units, its softening and its substeps. It goes by quantiles of a
 * sample, which no outlier can move.
 */
final class Survey {
    /** The size of the sample. So many bodies or fewer are all in it, and have their close passes followed. */
    private static final int FEW = 32;

    /** The most radians in a substep: of the closest pair among few bodies, and of a typical orbit among many. */
    private static final double PAIR_TURN = 0.02;

    private static final double BULK_TURN = 0.1;

    /** The radians in a substep of two bodies that swing inside the automatic softening. */
    private static final double CORE_TURN = 0.3;

    /** A distance that a quarter of all pairs are within. */
    double length;

    /** How evenly the pairs point in all directions: 1 for a sphere, 0 for a plane. */
    double roundness;

    /** The sum of the sources' magnitudes. */
    double total;

    boolean bothSigns;
    double softening;
    int substeps;

    private final Body[] sample = new Body[FEW];
    private final double[] sorted = new double[FEW * FEW / 2];
    private final Vector3d offset = new Vector3d();
    private final Vector3d closing = new Vector3d();
    private final Matrix3d directions = new Matrix3d();
    private final Matrix3d outer = new Matrix3d();
    private int sampled;
    private double greatest;
    private double net;

    private static final class Body {
        final Vector3d position = new Vector3d();
        final Vector3d velocity = new Vector3d();
        double source;
        double response;
    }

    Survey() {
        Arrays.setAll(sample, i -> new Body());
    }

    void take(Members members, double step, int leastSubsteps) {
        sumSources(members);
        drawSample(members);
        measurePairs(members.wrapping);
        double response = 0;
        for (int i = 0; i < sampled; i++) {
            response = Math.max(response, sample[i].response);
            sorted[i] = sample[i].source;
        }
        softening =
                members.softening > 0 ? members.softening : softeningFor(response * greatest, step / Pace.MAX_SUBSTEPS);
        boolean few = members.count() <= FEW;
        double rate = few
                ? fastestPair(step, members.wrapping) / PAIR_TURN
                : Math.sqrt(response * total / cubed(length * length + softening * softening)) / BULK_TURN;
        substeps = Math.max(leastSubsteps, Math.min(Pace.MAX_SUBSTEPS, (int) Math.ceil(rate * step)));
        if (!few && members.softening == 0 && sampled > 0) {
            // Among many, some pair is always close, and to follow it would take every substep that there is.
            // The softening must not follow the chosen substeps: a change of it is a change of energy.
            Arrays.sort(sorted, 0, sampled);
            softening = Math.max(softening, softeningFor(response * sorted[sampled * 7 / 8], step / leastSubsteps));
        }
    }

    /** Where some body is, or the origin if none is anywhere. */
    Vector3d somewhere() {
        return sampled > 0 ? sample[0].position : offset.zero();
    }

    private static double softeningFor(double pull, double substep) {
        return StrictMath.cbrt(2 * pull * substep * substep / (CORE_TURN * CORE_TURN));
    }

    /** The cube of a distance, from its square. */
    private static double cubed(double square) {
        return square * Math.sqrt(square);
    }

    private void sumSources(Members members) {
        total = 0;
        greatest = 0;
        net = 0;
        for (int member = 0; member < members.groups.size(); member++) {
            Group group = members.groups.get(member);
            if (group.has(members.source)) {
                sumSources(group.floats(members.source), group.count());
            } else if (group.count() > 0) {
                total += group.count();
                net += group.count();
                greatest = Math.max(greatest, 1);
            }
        }
        bothSigns = Math.abs(net) < total;
    }

    private void sumSources(float[] sources, int count) {
        double sum = 0;
        double signed = 0;
        for (int row = 0; row < count; row++) {
            float size = Math.abs(sources[row]);
            if (Float.isFinite(size)) {
                sum += size;
                signed += sources[row];
                if (size > greatest) {
                    greatest = size;
                }
            }
        }
        total += sum;
        net += signed;
    }

    /** From each of equal runs of bodies it takes the first that is finite and, among many, lies apart from the last. */
    private void drawSample(Members members) {
        int count = members.count();
        sampled = 0;
        for (int run = 0, member = 0; run < FEW; run++) {
            int end = (int) ((long) count * (run + 1) / FEW);
            for (int body = (int) ((long) count * run / FEW); body < end; body++) {
                while (body >= members.start(member + 1)) {
                    member++;
                }
                Body next = sample[sampled];
                if (read(members, member, body - members.start(member), next)
                        && (count <= FEW || sampled == 0 || !next.position.equals(sample[sampled - 1].position))) {
                    sampled++;
                    break;
                }
            }
        }
    }

    private static boolean read(Members members, int member, int row, Body body) {
        for (int axis = 0; axis < 3; axis++) {
            body.position.setComponent(axis, members.get(member, VectorColumn.POSITION, axis, row));
            body.velocity.setComponent(axis, members.get(member, VectorColumn.VELOCITY, axis, row));
        }
        body.source = Math.abs(members.sourceOf(member, row));
        body.response = Math.abs(members.response(member, row));
        return body.position.isFinite() && body.velocity.isFinite() && Double.isFinite(body.source);
    }

    private void measurePairs(Wrapping wrapping) {
        int pairs = 0;
        directions.zero();
        for (int i = 0; i < sampled; i++) {
            for (int j = 0; j < i; j++) {
                double distance =
                        Math.sqrt(squared(wrapping.shorten(sample[i].position.sub(sample[j].position, offset))));
                if (distance > 0) {
                    sorted[pairs++] = distance;
                    double x = offset.x / distance;
                    double y = offset.y / distance;
                    double z = offset.z / distance;
                    directions.add(outer.set(x * x, x * y, x * z, y * x, y * y, y * z, z * x, z * y, z * z));
                }
            }
        }
        Arrays.sort(sorted, 0, pairs);
        length = pairs > 0 ? sorted[(pairs - 1) / 4] : 1;
        roundness = pairs > 0 ? directions.scale(3.0 / pairs).determinant() : 0;
    }

    /** Returns the most radians a second that any pair turns through, at its closest within the step. */
    private double fastestPair(double step, Wrapping wrapping) {
        double fastest = 0;
        for (int i = 0; i < sampled; i++) {
            for (int j = 0; j < i; j++) {
                Body a = sample[i];
                Body b = sample[j];
                wrapping.shorten(a.position.sub(b.position, offset));
                double speedSquared = squared(b.velocity.sub(a.velocity, closing));
                double when = speedSquared > 0 ? Math.max(0, Math.min(step, offset.dot(closing) / speedSquared)) : 0;
                double nearest = squared(offset.sub(closing.mul(when))) + softening * softening;
                if (nearest > 0) {
                    double orbit = (a.response * b.source + b.response * a.source) / cubed(nearest);
                    // A fly-by is over sooner than an orbit, but the faster it is, the less it deflects.
                    fastest = Math.max(fastest, Math.max(orbit, Math.min(speedSquared / nearest, 100 * orbit)));
                }
            }
        }
        return Math.sqrt(fastest);
    }

    private static double squared(Vector3d vector) {
        return vector.dot(vector);
    }
}
