package dev.tsubu.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.BaseSystem;
import org.junit.jupiter.api.Test;

class ScheduleTest {
    private abstract static class Idle extends SimulationSystem {
        Idle(Phase phase) {
            super(phase);
        }

        @Override
        protected void processSystem() {}
    }

    static final class Plain extends Idle {
        Plain(Phase phase) {
            super(phase);
        }
    }

    @RunsBefore(Plain.class)
    static final class Eager extends Idle {
        Eager(Phase phase) {
            super(phase);
        }
    }

    @RunsAfter(Plain.class)
    @RunsBefore(Eager.class)
    static final class Contrary extends Idle {
        Contrary() {
            super(Phase.RULES);
        }
    }

    @Test
    void systemsGoByPhaseThenByWishThenByRegistration() {
        BaseSystem custom = new Idle(Phase.after(Phase.FORCES, "heat")) {};
        BaseSystem move = new Idle(Phase.MOVE) {};
        BaseSystem plain = new Plain(Phase.FORCES);
        BaseSystem eager = new Eager(Phase.FORCES);
        BaseSystem later = new Idle(Phase.FORCES) {};
        try (Simulation simulation =
                Simulation.builder().with(move, custom, plain, later, eager).build()) {
            assertThat(simulation.schedule().systems()).containsExactly(eager, plain, later, custom, move);
            assertThat(simulation.schedule().toString()).startsWith("forces   Eager\nforces   Plain\n");
        }
    }

    @Test
    void anOrderThatCannotBeKeptNamesTheSystems() {
        assertThatThrownBy(
                        () -> Simulation.builder().with(new Eager(Phase.RULES)).build())
                .hasMessage("Eager is ordered against Plain, which is not in the simulation");
        assertThatThrownBy(() -> Simulation.builder()
                        .with(new Eager(Phase.RULES), new Plain(Phase.INPUT))
                        .build())
                .hasMessageStartingWith("Eager cannot run before Plain");
        assertThatThrownBy(() -> Simulation.builder()
                        .with(new Plain(Phase.RULES), new Eager(Phase.RULES), new Contrary())
                        .build())
                .hasMessageEndingWith("circular: Plain after Eager after Contrary after Plain");
    }
}
