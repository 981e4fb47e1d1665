package dev.tsubu.systems.emit;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Handle;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Settings;
import dev.tsubu.engine.Spawner;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.systems.motion.Placed;

/** The running state of one emitter, and the formula of its births. */
final class Emission {
    final Handle entity;
    private final Emitter emitter;
    private final Spawner spawner;

    /** The part of the next birth that has been earned. */
    private double credit;

    // When, as shares of the step, the first of the births being made happens, and how far apart they are.
    private float first;
    private float interval;

    Emission(Handle entity, Emitter emitter, Group target) {
        this.entity = entity;
        this.emitter = emitter;
        spawner = target.spawner(entity, this::define);
    }

    void step(double seconds) {
        if (!spawner.group().isAlive()) {
            return;
        }
        long burst = emitter.burst;
        emitter.burst = 0;
        spawn(burst, 0, 0);
        double earned = emitter.rate * seconds;
        double had = credit;
        long births = (long) (had + earned);
        credit = had + earned - (double) births;
        spawn(births, (1 - had) / earned, Math.min(1, 1 / earned));
    }

    private void spawn(long count, double firstAt, double apart) {
        if (count > 0) {
            first = (float) firstAt;
            interval = (float) apart;
            spawner.spawn(count);
        }
    }

    private void define(Particle p) {
        Settings<Emission> timing = p.settings(this);
        Settings<Emitter> settings = p.settings(emitter);
        Scalar moment = timing.scalar(t -> t.first).add(p.birthIndex().mul(timing.scalar(t -> t.interval)));
        p.bornAt(moment);
        Vec origin = settings.vec(Placed::stepStart).lerp(settings.vec(Placed::stepEnd), moment);
        p.setPosition(origin.add(settings.choice(e -> e.shape).sample(p)));
        if (p.has(VectorColumn.VELOCITY)) {
            p.setVelocity(launch(p, settings));
        }
    }

    private static Vec launch(Particle p, Settings<Emitter> settings) {
        Scalar speed = settings.scalar(e -> e.minSpeed).lerp(settings.scalar(e -> e.maxSpeed), p.random());
        Vec jitter = settings.vec(e -> e.jitter).map(most -> most.mul(p.random(-1, 1)));
        Vec aim = settings.vec(e -> e.direction);
        Vec axis = aim.lengthSquared().greaterThan(0).select(aim.direction(), p.vec(0, 1, 0));
        Vec direction = settings.choice(e -> e.spread == 0)
                ? axis
                : Directions.within(p, axis, settings.scalar(e -> (float) Math.toRadians(e.spread)));
        return direction.mul(speed).add(jitter);
    }
}
