package dev.tsubu.demos.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tsubu.demos.Graphics;
import dev.tsubu.demos.output.Trace;
import dev.tsubu.demos.scenes.Catalogue;
import dev.tsubu.engine.Simulation;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.motion.Position;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.jr.ob.JSON;

class CommandLineTest {
    @TempDir
    Path folder;

    private String out;
    private String err;

    private int run(String line, Object... more) {
        StringWriter output = new StringWriter();
        StringWriter errors = new StringWriter();
        String[] arguments = Stream.concat(
                        Arrays.stream(line.split(" ", -1)), Arrays.stream(more).map(Object::toString))
                .toArray(String[]::new);
        int status = TsubuCommand.commandLine()
                .setOut(new PrintWriter(output, true))
                .setErr(new PrintWriter(errors, true))
                .execute(arguments);
        out = output.toString();
        err = errors.toString();
        return status;
    }

    private List<String> files() throws IOException {
        try (Stream<Path> all = Files.list(folder)) {
            return all.map(path -> path.getFileName().toString()).sorted().toList();
        }
    }

    @Test
    void listGivesALineToEachSceneAndMarksThoseThatScale() {
        assertThat(run("list")).isZero();
        assertThat(out.lines())
                .hasSize(Catalogue.all().size())
                .anyMatch(line -> line.matches("swarm +\\(scales\\) .*"))
                .anyMatch(line -> line.matches("ripple +[A-Z].*"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.7", "30", "144", "1000"})
    void simulateRunsTheSameStepsToTheSameHashAtAnyFrameRate(String fps) {
        run("simulate fountain --seconds 2.51 --json --seed 3");
        Map<String, Object> usual = JSON.std.mapFrom(out);
        assertThat(run("simulate fountain --seconds 2.51 --json --seed 3 --threads 1 --fps", fps))
                .isZero();
        assertThat(JSON.std.mapFrom(out))
                .containsEntry("scene", "fountain")
                .containsEntry("steps", 151)
                .containsEntry("live", usual.get("live"))
                .containsEntry("hash", usual.get("hash"))
                .containsKey("stepMillis");
        run("simulate fountain --seconds 2.51 --json");
        assertThat(JSON.std.mapFrom(out).get("hash")).isNotEqualTo(usual.get("hash"));
    }

    @Test
    void theCsvHasARowForEachParticleAtTimeZeroAndAfterEachStep() throws IOException {
        Path csv = folder.resolve("a folder/fall.csv");
        assertThat(run("simulate free-fall --seconds 1 --fps 7 --set gravity=2 --csv", csv))
                .isZero();
        List<String> lines = Files.readAllLines(csv);
        assertThat(lines).hasSize(62).startsWith("time,group,id,x,y,z,vx,vy,vz", "0,point,0,0.0,40.0,0.0,0.0,0.0,0.0");
        assertThat(lines.get(61)).startsWith("1,point,0,");
        assertThat(Float.parseFloat(lines.get(61).split(",", -1)[4])).isCloseTo(39, within(1e-3f));
    }

    @Test
    void aGroupsNameStaysTextInTheCsv() throws IOException {
        try (Simulation simulation = Tsubu.in2D().build();
                Trace trace = new Trace(folder.resolve("t.csv"))) {
            simulation.addGroup("=1+\"a\",b", new Position()).spawn(0, 0, 0);
            trace.record(simulation);
            trace.finish();
        }
        assertThat(Files.readAllLines(folder.resolve("t.csv")).get(1)).startsWith("0,\"'=1+\"\"a\"\",b\",0,");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "simulate fontain --seconds 1|did you mean 'fountain'?",
                "simulat fountain|did you mean 'simulate'?",
                "simulate fountain --seconds 1 --thread 2|did you mean '--threads'?",
                "simulate fountain --seconds 1 --set gravty=1|did you mean 'gravity'?",
                "simulate fountain --seconds 1 --set life=-1|life is -1 but must be from 0.001 to 100000 s",
                "simulate fountain --seconds 1 --set gravity=NaN|gravity is 'NaN' but must be a number",
                "simulate fountain --seconds 1 --set gravity|NAME=VALUE",
                "simulate fountain --seconds NaN|--seconds is NaN",
                "simulate fountain --seconds 1 --fps 0|--fps is 0",
                "simulate fountain --seconds 1 --threads 0|threads is 0 but must be from 1",
                "simulate fountain --seconds 1 --particles 9 --set rate=3|both set rate",
                "simulate ripple --seconds 1 --particles 100|does not scale",
                "simulate swarm --seconds 1 --particles -5|particles is -5",
                "simulate swarm --seconds 1 --particles 900000000|900,000,000 particles do not fit",
                "simulate fountain --seconds 9 --particles 900000000|900,000,000 particles do not fit",
                "simulate cloth --seconds 1 --particles 4000000|side is 2000",
                "simulate springs --seconds 1 --set stiffness=1e9|256 substeps allow at most",
                "render fountain --out x.jpg|must end in .png, .gif or .mp4",
                "render fountain --out x.png --size 10|must be like 1280x720",
                "stress ripple|does not scale"
            })
    void badInputGetsOneLineThatNamesIt(String line, String message) {
        assertThat(run(line)).isNotZero();
        assertThat(err.lines()).singleElement().asString().startsWith("tsubu: ").contains(message);
        assertThat(out).isEmpty();
    }

    @Test
    void aFailedRunLeavesTheOldFileAndNoOther() throws IOException {
        Path csv = Files.writeString(folder.resolve("kept.csv"), "old");
        assertThat(run("simulate springs --seconds 1 --set stiffness=1e9 --csv", csv))
                .isNotZero();
        assertThat(csv).hasContent("old");
        assertThat(files()).containsExactly("kept.csv");
    }

    @Test
    void framesAreExactWhateverTheRate() throws IOException {
        Graphics.assumeOpenGl();
        assertThat(run("render projectile --seconds 1 --fps 4 --size 96x64 --out", folder.resolve("slow-%02d.png")))
                .isZero();
        assertThat(files()).containsExactly("slow-00.png", "slow-01.png", "slow-02.png", "slow-03.png");
        run("render projectile --seconds 0.5 --size 96x64 --out", folder.resolve("still.png"));
        assertThat(folder.resolve("slow-02.png")).hasSameBinaryContentAs(folder.resolve("still.png"));
        assertThat(Files.mismatch(folder.resolve("slow-01.png"), folder.resolve("still.png")))
                .isNotNegative();
    }

    @ParameterizedTest
    @ValueSource(strings = {"clip.gif", "a clip.MP4"})
    void aVideoHasEveryFrame(String name) throws IOException {
        Graphics.assumeOpenGl();
        Graphics.assumeInstalled("ffprobe");
        assertThat(run("render fountain --seconds 0.4 --fps 25 --size 97x65 --afterglow --out", folder.resolve(name)))
                .isZero();
        Process probe = new ProcessBuilder(
                        "ffprobe",
                        "-v",
                        "error",
                        "-count_frames",
                        "-show_entries",
                        "stream=nb_read_frames",
                        "-of",
                        "csv=p=0",
                        folder.resolve(name).toString())
                .start();
        assertThat(probe.inputReader().lines()).containsExactly("10");
        assertThat(files()).containsExactly(name);
    }
}
