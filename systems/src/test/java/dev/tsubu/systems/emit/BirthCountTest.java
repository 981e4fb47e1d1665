package dev.tsubu.systems.emit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tsubu.engine.Group;
import dev.tsubu.systems.Lab;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.motion.Position;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Rates and times that are not exact as floats still give the number that was meant. */
class BirthCountTest extends Lab {
    private long births(Emitter emitter, double seconds) {
        open(2);
        Group group = sim.addGroup("born", new Position(), emitter, new Life(0.01f));
        sim.run(seconds);
        return group.count() + group.removed();
    }

    @Test
    void aRateOverADuration() {
        for (int tenths = 1; tenths <= 30; tenths++) {
            for (int rate : new int[] {10, 100, 1230, 100_000}) {
                assertThat(births(new Emitter().rate(rate).duration(tenths / 10f), 3.1))
                        .as("%d a second for %d tenths", rate, tenths)
                        .isEqualTo(rate / 10L * tenths);
            }
        }
    }

    @Test
    void aRateThatWasWorkedOutFromTheCount() {
        Random random = new Random(1);
        for (int trial = 0; trial < 60; trial++) {
            int count = 1 + random.nextInt(500);
            float duration = random.nextFloat(0.01f, 1);
            Emitter emitter =
                    new Emitter().rate(count / duration).duration(duration).delay(random.nextFloat());
            assertThat(births(emitter, 2.1)).isEqualTo(count);
        }
    }

    @Test
    void everyCycleOfALoopAndARateWithNoEnd() {
        assertThat(births(new Emitter().rate(10).duration(0.7f).delay(0.3f).loop(), 1000.1))
                .isEqualTo(7000);
        assertThat(births(new Emitter().rate(0.7f), 10)).isEqualTo(7);
        assertThat(births(new Emitter().rate(10).duration(0.69f), 1)).isEqualTo(6);
    }

    @Test
    void aDistance() {
        Emitter emitter = new Emitter().perMetre(10).at(0, 0, 0);
        births(emitter, 0.1);
        emitter.position.x = 0.7f;
        sim.step();
        assertThat(sim.group("born").count() + sim.group("born").removed()).isEqualTo(7);
    }
}
