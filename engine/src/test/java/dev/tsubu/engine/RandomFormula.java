package dev.tsubu.engine;

import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.formula.Lookup;
import dev.tsubu.engine.formula.Mask;
import dev.tsubu.engine.formula.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A seeded formula that uses every operation, conditionals within conditionals, temporaries and kills. */
public record RandomFormula(long seed, int length) implements Formula {
    private static final List<FloatColumn> COLUMNS = List.of(Values.A, Values.B, Values.C, Values.TEMPORARY);

    private static final Lookup SQUARES = new Lookup(2);

    static {
        IntStream.range(0, 12).forEach(cell -> SQUARES.set(cell / 2, cell % 2, cell * cell / 50f));
    }

    @Override
    public void define(Particle p) {
        List<Scalar> values = new ArrayList<>(COLUMNS.stream().map(p::get).toList());
        values.addAll(
                List.of(p.dt(), p.time(), p.random(), p.settings(Values.class).scalar(v -> v.gain)));
        write(p, new Random(seed), values, length, 0);
    }

    private static void write(Particle p, Random random, List<Scalar> values, int statements, int depth) {
        Supplier<Scalar> any =
                () -> values.get(random.nextBoolean() ? random.nextInt(values.size()) : values.size() - 1);
        for (int i = 0; i < statements; i++) {
            switch (random.nextInt(12)) {
                case 0, 1 -> p.set(COLUMNS.get(random.nextInt(COLUMNS.size())), any.get());
                case 2 -> values.add(p.get(COLUMNS.get(random.nextInt(COLUMNS.size()))));
                case 3 -> p.set(Values.N, bits(p, random, any));
                case 4 -> {
                    if (depth < 2) {
                        // Sharing the list lets values escape from the conditional, which a user may also do.
                        List<Scalar> inner = random.nextInt(4) == 0 ? values : new ArrayList<>(values);
                        int body = 1 + random.nextInt(statements / 2 + 1);
                        p.when(mask(random, any), () -> write(p, random, inner, body, depth + 1));
                    }
                }
                case 5 -> p.kill(mask(random, any).and(p.random().lessThan(0.01f)));
                default -> values.add(scalar(p, random, any));
            }
        }
    }

    private static Scalar scalar(Particle p, Random random, Supplier<Scalar> any) {
        return switch (random.nextInt(14)) {
            case 12 -> SQUARES.line(bits(p, random, any).and(15).add(-2)).scalar(random.nextInt(2));
            case 0, 1 -> any.get().add(any.get());
            case 2 -> any.get().sub(any.get());
            case 3 -> any.get().mul(any.get());
            case 4 -> any.get().div(any.get());
            case 5 -> any.get().abs().sqrt().negate();
            case 6 -> any.get().min(any.get()).max(random.nextFloat() - 2);
            case 7 -> any.get().floor();
            case 8 -> any.get().clamp(-100, 100).sin();
            case 9 -> any.get().exp().min(3);
            case 10 -> mask(random, any).select(any.get(), any.get());
            case 11 -> bits(p, random, any).toFraction();
            default -> p.random(-2, 2);
        };
    }

    private static Bits bits(Particle p, Random random, Supplier<Scalar> any) {
        Bits bits = p.get(Values.N).add(any.get().lessThan(0).select(7, 1).round());
        return switch (random.nextInt(3)) {
            case 0 -> bits.hash();
            case 1 -> bits.shiftLeft(random.nextInt(32)).xor(bits.and(random.nextInt()));
            default -> mask(random, any).select(bits.mul(random.nextInt()), bits);
        };
    }

    private static Mask mask(Random random, Supplier<Scalar> any) {
        return switch (random.nextInt(6)) {
            case 0 -> any.get().atMost(any.get());
            case 1 -> any.get().floor().equalTo(0);
            case 2 -> mask(random, any).not();
            case 3 -> any.get().greaterThan(1).or(any.get().lessThan(-1));
            case 4 -> any.get().greaterThan(0).and(any.get().lessThan(any.get()));
            default -> any.get().lessThan(any.get());
        };
    }
}
