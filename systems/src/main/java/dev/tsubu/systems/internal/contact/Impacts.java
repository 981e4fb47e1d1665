package dev.tsubu.systems.internal.contact;

import dev.tsubu.engine.Substep;
import dev.tsubu.systems.internal.matter.Batches;
import dev.tsubu.systems.internal.matter.Bodies;
import dev.tsubu.systems.internal.matter.Pairs;

/**
 * Bounces pairs that meet during the substep, one pair at a time, as rigid balls do. It sweeps again while any still
 * meet, so a blow passes down a line of touching balls and only the last moves off.
 */
final class Impacts {
    private static final int MOST_SWEEPS = 8;
    private static final int COST = 100;

    /** Slower than this, in m/s for each second of substep, a meeting is only gravity pressing a pile together. */
    private static final float PRESSING = 60;

    private final Pairs pairs;
    private final Batches.Run bounce = (from, to, worker) -> bounce(from, to);
    private float[] data = new float[0];
    private float[] surplus = new float[0];
    private int[] groupOf = new int[0];
    private float[] restitution = new float[0];
    private float[] friction = new float[0];
    private float dt;
    private volatile boolean bounced;

    Impacts(Pairs pairs) {
        this.pairs = pairs;
    }

    void solve(Bodies bodies, Substep substep, int[] groupOfBody, float[] restitutionOfGroup, float[] frictionOfGroup) {
        friction = frictionOfGroup;
        data = bodies.data();
        surplus = bodies.surplus();
        dt = bodies.dt();
        groupOf = groupOfBody;
        restitution = restitutionOfGroup;
        bounced = true;
        for (int sweep = 0; sweep < MOST_SWEEPS && bounced; sweep++) {
            bounced = false;
            pairs.solve(substep, COST, bounce);
        }
    }

    private void bounce(int from, int to) {
        int[] pair = pairs.bodies();
        boolean any = false;
        for (int i = Pairs.STRIDE * from; i < Pairs.STRIDE * to; i += Pairs.STRIDE) {
            any |= bounce(pair[i], pair[i + 1], PRESSING * dt);
        }
        if (any) {
            bounced = true;
        }
    }

    private boolean bounce(int first, int second, float slowest) {
        int a = first * Bodies.STRIDE;
        int b = second * Bodies.STRIDE;
        float x = Bodies.apart(data, a, b, 0);
        float y = Bodies.apart(data, a, b, 1);
        float z = Bodies.apart(data, a, b, 2);
        float touch = data[a + Bodies.RADIUS] + data[b + Bodies.RADIUS];
        float inside = touch * touch - (x * x + y * y + z * z);
        if (!(inside > 0)) {
            return false;
        }
        float velocityX = velocityApart(first, second, 0);
        float velocityY = velocityApart(first, second, 1);
        float velocityZ = velocityApart(first, second, 2);
        float speedSquared = velocityX * velocityX + velocityY * velocityY + velocityZ * velocityZ;
        float mobility = data[a + Bodies.INVERSE_MASS] + data[b + Bodies.INVERSE_MASS];
        if (speedSquared < slowest * slowest || mobility == 0) {
            return false;
        }
        // Back along their paths to the moment when they touched, which gives the true line between the centres.
        float along = x * velocityX + y * velocityY + z * velocityZ;
        float since = Math.min(dt, (along + (float) Math.sqrt(along * along + speedSquared * inside)) / speedSquared);
        x -= velocityX * since;
        y -= velocityY * since;
        z -= velocityZ * since;
        float distance = (float) Math.sqrt(x * x + y * y + z * z);
        float approach = -(x * velocityX + y * velocityY + z * velocityZ) / distance;
        if (!(approach > slowest)) {
            return false;
        }
        x /= distance;
        y /= distance;
        z /= distance;
        float blow = approach * (1 + (restitution[groupOf[first]] + restitution[groupOf[second]]) / 2);
        float slideX = velocityX + approach * x;
        float slideY = velocityY + approach * y;
        float slideZ = velocityZ + approach * z;
        float grip = blow * (friction[groupOf[first]] + friction[groupOf[second]]) / 2;
        float held =
                Math.min(1, grip / (float) Math.sqrt(slideX * slideX + slideY * slideY + slideZ * slideZ + 1e-30f));
        x = blow * x - held * slideX;
        y = blow * y - held * slideY;
        z = blow * z - held * slideZ;
        Bodies.pushApart(data, a, b, since / mobility, x, y, z);
        addSurplus(first, (1 - since / dt) * data[a + Bodies.INVERSE_MASS] / mobility, x, y, z);
        addSurplus(second, -(1 - since / dt) * data[b + Bodies.INVERSE_MASS] / mobility, x, y, z);
        return true;
    }

    private float velocityApart(int first, int second, int axis) {
        return Bodies.moveApart(data, first * Bodies.STRIDE, second * Bodies.STRIDE, axis) / dt
                + surplus[3 * first + axis]
                - surplus[3 * second + axis];
    }

    private void addSurplus(int body, float scale, float x, float y, float z) {
        surplus[3 * body] += scale * x;
        surplus[3 * body + 1] += scale * y;
        surplus[3 * body + 2] += scale * z;
    }
}
