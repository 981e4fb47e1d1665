package dev.tsubu.systems.life;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.artemis.Aspect;
import dev.tsubu.engine.FormulaSystem;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Pace;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.systems.Lab;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.motion.Position;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LongLifeTest extends Lab {
    /** Asks for substeps and does nothing in them. */
    static final class Hurry extends FormulaSystem {
        private final int substeps;

        Hurry(int substeps) {
            super(Phase.FORCES, Aspect.all(Life.class));
            this.substeps = substeps;
        }

        @Override
        protected void define(Particle p) {}

        @Override
        protected void pace(Group group, Pace pace) {
            pace.atLeast(substeps);
        }
    }

    private double secondsToDie(double step, int substeps, float life, float age) {
        open(Tsubu.in2D().step(step).with(new Hurry(substeps)));
        Group group = sim.addGroup("old", new Position(), new Life(life));
        group.set(Life.AGE, group.spawn(0, 0, 0), age);
        while (group.count() > 0 && sim.time() < 2 * (life - age)) {
            sim.step();
        }
        return sim.time();
    }

    @ParameterizedTest
    @CsvSource({"600, 1", "600, 12", "1500, 7", "40, 256"})
    void aWholeLifeEndsOnTime(float life, int substeps) {
        assertThat(secondsToDie(1 / 60.0, substeps, life, 0)).isCloseTo(life, withinPercentage(0.1));
    }

    @Test
    void ageKeepsTimeAtAnyAgeStepAndNumberOfSubsteps() {
        Random random = new Random(2);
        for (int trial = 0; trial < 40; trial++) {
            double step = trial % 4 == 0 ? 1.0 / 64 : Math.pow(10, random.nextDouble(-4, -1));
            float life = trial < 8 ? 1e5f : (float) Math.pow(10, random.nextDouble(2, 5));
            float age = life - (float) Math.max(300 * step, 20 * Math.ulp(life));
            assertThat(secondsToDie(step, 1 << random.nextInt(6), life, age))
                    .as("step %s, life %s", step, life)
                    .isCloseTo(life - age, within(1.01 * step + 2 * Math.ulp(life)));
        }
    }
}
