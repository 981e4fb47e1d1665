package dev.tsubu.demos.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code simulate} writes of a scene whose every value is known. */
class SamplesTest extends Shell {
    private static final String SCENE = """
            import dev.tsubu.demos.scene.Scene;
            import dev.tsubu.engine.*;
            import dev.tsubu.engine.column.*;
            import dev.tsubu.engine.formula.*;
            import dev.tsubu.engine.setting.Setting;
            import dev.tsubu.systems.look.View;
            import dev.tsubu.systems.measure.Measurements;
            import dev.tsubu.systems.motion.*;

            public class Known extends Scene {
                @Setting(doc = "") public float[] speeds = {1, 2};
                @Setting(doc = "") public float gain = 0.1f;
                @Setting(doc = "") public boolean on = true;

                public static class Marks extends com.artemis.Component implements ColumnOwner {
                    public void declare(Columns columns) {
                        columns.add(new FloatColumn("=heat"), p -> p.birthIndex().add(0.5f));
                        columns.add(new IntColumn("x"), p -> Bits.of(-7));
                    }
                }

                public View view() { return new View.Flat(0, 0, 9, 9); }

                protected void configure(SimulationBuilder builder) { builder.step(0.25); }

                protected void build(Simulation simulation) {
                    Group moving = simulation.addGroup("moving", new Position(), new Velocity(), new Marks());
                    moving.spawn(2, p -> p.setVelocity(
                            p.vec(1, 0, 0).mul(p.birthIndex().equalTo(0).select(speeds[0], speeds[1]))));
                    simulation.addGroup("end_header\\né", new Position()).spawn(5, 6, 0);
                }

                protected void measure(Simulation simulation, Measurements measurements) {
                    measurements.over("moving").mean("=mean, x", p -> p.position().x());
                    measurements.over("moving").histogram("x", p -> p.position().x(), 0, 2, 2).expecting(x -> 0.25);
                    measurements.value("none", () -> Double.NaN);
                }
            }
            """;

    @BeforeEach
    void writeScene() {
        write("Known.java", SCENE);
    }

    private List<String> lines(String name) throws IOException {
        return Files.readAllLines(folder.resolve(name));
    }

    @Test
    void theJsonHasTheParametersAndTheMeasurements() {
        assertThat(succeed("simulate @Known.java --seconds 1 --json --set speeds=1.5,3"))
                .contains(
                        "\"parameters\":{\"speeds\":[1.5,3],\"gain\":0.1,\"on\":true}",
                        "\"measurements\":{\"=mean, x\":2.25,\"x\":{\"from\":0.0,\"to\":2.0,\"counts\":[0,1],"
                                + "\"outside\":1,\"expected\":[0.5,0.5]},\"none\":null}");
    }

    @Test
    void measurementsAndChosenColumnsAreSampledAtTheInterval() throws IOException {
        succeed("simulate @Known.java --seconds 1.25 --every 0.5 --measurements @m.csv --csv @p.csv --columns =heat,x");
        assertThat(lines("m.csv"))
                .containsExactly(
                        "time,\"'=mean, x\",x 0 to 1,x 1 to 2,x outside,none",
                        "0,0.0,2,0,0,NaN",
                        "0.5,0.75,1,1,0,NaN",
                        "1,1.5,0,1,1,NaN");
        assertThat(lines("p.csv"))
                .hasSize(1 + 3 * 4)
                .startsWith("time,group,id,x,y,z,vx,vy,vz,'=heat,x")
                .endsWith(
                        "1,moving,1,2.0,0.0,0.0,2.0,0.0,0.0,1.5,-7",
                        "1,\"end_header",
                        "é\",0,5.0,6.0,0.0,0.0,0.0,0.0,,");
    }

    @Test
    void aPlyFileHasEveryColumnOfEveryGroup() throws IOException {
        succeed("simulate @Known.java --seconds 1 --every 1 --ply @out/p-%02d.ply");
        assertThat(folder.resolve("out").toFile().list()).containsExactlyInAnyOrder("p-00.ply", "p-01.ply");
        String header = """
                ply
                format binary_little_endian 1.0
                comment time 1
                comment group 0 moving
                comment group 1 end\\u005Fheader\\n\\u00E9
                element vertex 3
                property float x
                property float y
                property float z
                property float velocity_x
                property float velocity_y
                property float _heat
                property int x_2
                property int group
                property double id
                end_header
                """;
        ByteBuffer expected = ByteBuffer.allocate(header.length() + 3 * 40).order(ByteOrder.LITTLE_ENDIAN);
        expected.put(header.getBytes(StandardCharsets.US_ASCII));
        putVertex(expected, -7, 0, 0, 1, 0, 0, 1, 0, 0.5f);
        putVertex(expected, -7, 0, 1, 2, 0, 0, 2, 0, 1.5f);
        putVertex(expected, 0, 1, 0, 5, 6, 0, Float.NaN, Float.NaN, Float.NaN);
        assertThat(new String(Files.readAllBytes(folder.resolve("out/p-01.ply")), StandardCharsets.ISO_8859_1))
                .isEqualTo(new String(expected.array(), StandardCharsets.ISO_8859_1));
    }

    private static void putVertex(ByteBuffer buffer, int mark, int group, int id, float... floats) {
        for (float value : floats) {
            buffer.putFloat(value);
        }
        buffer.putInt(mark).putInt(group).putDouble(id);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "--csv @a.csv --ply @a%d.ply --columns aeg|Unknown column 'aeg'; did you mean 'age'?",
                "--columns age|give --csv FILE too",
                "--every 1|--every needs",
                "--csv @a.csv --every 0|--every is 0 but must be",
                "--ply @a.ply|has no place for the number",
                "--measurements @a.csv|'fountain' has no measurements",
                "--csv @a.csv --measurements @a.csv|named twice"
            })
    void aMistakeGetsOneLineAndLeavesNoFile(String options, String message) {
        assertThat(refuse("simulate fountain --seconds 0.1 " + options)).contains(message);
        assertThat(folder.toFile().list()).containsExactly("Known.java");
    }
}
