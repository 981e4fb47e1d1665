package dev.tsubu.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Aspect;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.management.ObjectName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class WarmUpTest {
    private static void command(String name, String... arguments) throws Exception {
        ManagementFactory.getPlatformMBeanServer()
                .invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                        name,
                        arguments.length == 0 ? null : new Object[] {arguments},
                        arguments.length == 0 ? null : new String[] {String[].class.getName()});
    }

    @Test
    @Timeout(90)
    void loopsBecomeVectorsAfterASpellInWhichNothingWasCompiled(@TempDir Path folder) throws Exception {
        FormulaSystem unusual = new FormulaSystem(Phase.FORCES, Aspect.all(Values.class)) {
            @Override
            protected void define(Particle p) {
                p.set(Values.A, p.get(Values.A).abs().negate().abs().sqrt().negate());
            }
        };
        Path directive = Files.writeString(
                folder.resolve("directive"), "[{match: \"*KernelVector*.run\", c2: {Exclude: true}}]");
        try (Simulation simulation = Simulation.builder().with(unusual).build()) {
            Group group = Values.addTo(simulation, 30_000);
            simulation.awaitWarmUp();
            command("compilerDirectivesAdd", directive.toString());
            try {
                simulation.step();
                simulation.awaitWarmUp();
                assertThat(simulation.explain(group)).contains("(scalar)");
            } finally {
                command("compilerDirectivesRemove");
            }
            while (!simulation.explain(group).contains("(vector")) {
                Thread.sleep(50);
                simulation.step();
            }
        }
    }
}
