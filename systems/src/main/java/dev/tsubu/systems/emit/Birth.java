package dev.tsubu.systems.emit;

import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Settings;
import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.formula.Lookup;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.systems.curve.Seed;
import dev.tsubu.systems.curve.Track;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.look.Tint;
import dev.tsubu.systems.motion.Radius;
import dev.tsubu.systems.motion.Scale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.joml.Vector3fc;

/** The formula of an emitter's births. */
final class Birth {
    // The uses of a seed, apart from those of a Course.
    private static final int WIDTH = 11;
    private static final int HEIGHT = 12;
    private static final int LIFE = 13;
    private static final int HEAD_START = 14;

    private final Particle p;
    private final EffectRun effectRun;
    private final Settings<Emitter> emitter;
    private final Lookup.Line run;

    Birth(Particle p, Emission emission, Lookup.Line run) {
        this.p = p;
        this.run = run;
        effectRun = emission.effectRun;
        emitter = p.settings(emission.emitter);
    }

    void define() {
        p.keyRandomBy(run.bits(Births.KEY).add(p.birthIndexBits()));
        Scalar moment = run.scalar(Births.MOMENT)
                .add(p.birthIndexBits().add(run.bits(Births.FIRST)).toScalar().mul(run.scalar(Births.INTERVAL)));
        p.bornAt(moment);
        Vec sample = emitter.choice(e -> e.shape).sample(p);
        p.setPosition(vec(Births.START).add(vec(Births.MOVE).mul(moment)).add(toWorld(offset(sample))));
        if (p.has(VectorColumn.VELOCITY)) {
            p.setVelocity(toWorld(launch(sample)).add(vec(Births.INHERITED).mul(emitter.scalar(e -> e.inherit))));
        }
        if (p.has(Seed.BITS)) {
            p.set(Seed.BITS, p.get(Seed.BITS).and(~Seed.FAMILY).xor(run.bits(Births.FAMILY)));
        }
        age();
        if (effectRun.isEffect()) {
            takeAfterInstance();
        }
    }

    private Vec offset(Vec sample) {
        Scalar width = overCycle(e -> e.cycle.width, false, WIDTH);
        Vec offset = sample.mul(p.vec(width, overCycle(e -> e.cycle.height, false, HEIGHT), width))
                .add(randomWithin(e -> e.scatter));
        return effectRun.isEffect() ? offset.add(emitter.vec(e -> e.position)) : offset;
    }

    private Vec launch(Vec sample) {
        Scalar speed = emitter.scalar(e -> e.minSpeed).lerp(emitter.scalar(e -> e.maxSpeed), p.random());
        Vec aim = orElse(emitter.vec(e -> e.direction), p.vec(0, 1, 0));
        Vec axis = emitter.choice(e -> e.outward) ? orElse(sample, aim) : aim;
        Vec direction = emitter.choice(e -> e.spread == 0)
                ? axis
                : Directions.within(p, axis, emitter.scalar(e -> (float) Math.toRadians(e.spread)));
        return direction.mul(speed).add(randomWithin(e -> e.jitter));
    }

    private void age() {
        if (p.has(Life.SPAN) && !emitter.choice(e -> e.cycle.life).equals(Track.ONE)) {
            p.set(
                    Life.SPAN,
                    p.get(Life.SPAN)
                            .mul(overCycle(e -> e.cycle.life, emitter.choice(e -> e.cycle.lifeForEach), LIFE))
                            .max(1e-6f));
        }
        if (p.has(Life.AGE)
                && !emitter.choice(e -> e.cycle.flowHeadStart == 0 && e.cycle.headStart.equals(Track.ZERO))) {
            Scalar start = overCycle(e -> e.cycle.headStart, emitter.choice(e -> e.cycle.headStartForEach), HEAD_START)
                    .max(0)
                    .add(run.scalar(Births.INTERVAL)
                            .greaterThan(0)
                            .select(emitter.scalar(e -> e.cycle.flowHeadStart), Scalar.of(0)));
            p.set(Life.AGE, p.has(Life.SPAN) ? start.min(p.get(Life.SPAN)) : start);
            if (p.has(VectorColumn.VELOCITY)) {
                p.setPosition(p.position().add(p.velocity().mul(p.get(Life.AGE))));
            }
        }
    }

    private void takeAfterInstance() {
        p.set(Owner.SLOT, run.bits(Births.SLOT));
        Stream.of(Scale.FACTOR, Radius.METRES)
                .filter(p::has)
                .forEach(size -> p.set(size, p.get(size).mul(run.scalar(Births.SCALE))));
        if (p.has(Tint.COLOR)) {
            p.set(Tint.COLOR, run.bits(Births.TINT));
        }
        Map<String, Lookup> customs = p.settings(effectRun).choice(s -> s.customs);
        for (Column column : p.group().stateColumns()) {
            Lookup values = customs.get(column.name());
            if (values != null && column instanceof FloatColumn floats) {
                Scalar value = values.line(run.bits(Births.SLOT)).scalar(0);
                p.set(floats, value.equalTo(value).select(value, p.get(floats)));
            }
        }
    }

    private Scalar overCycle(Function<Emitter, Track> track, boolean forEach, int use) {
        return emitter.choice(track)
                .at(run.scalar(Births.PROGRESS), forEach ? p.randomKey() : run.bits(Births.CYCLE_KEY), use);
    }

    private Vec randomWithin(Function<Emitter, Vector3fc> most) {
        Vec random = emitter.vec(most).map(each -> each.mul(p.random(-1, 1)));
        return emitter.choice(e -> most.apply(e).equals(0, 0, 0)) ? p.vec(0, 0, 0) : random;
    }

    private static Vec orElse(Vec vector, Vec fallback) {
        return vector.lengthSquared().greaterThan(0).select(vector.direction(), fallback);
    }

    private Vec toWorld(Vec local) {
        return LocalSpace.transform(run, Births.AXES, local);
    }

    private Vec vec(int field) {
        return run.vec(field, p.dimensions());
    }
}
