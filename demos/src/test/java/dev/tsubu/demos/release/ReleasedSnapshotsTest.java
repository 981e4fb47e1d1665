package dev.tsubu.demos.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tsubu.demos.scene.Play;
import dev.tsubu.demos.scenes.Boids;
import dev.tsubu.demos.scenes.Catalogue;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.Snapshot;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.force.WindSystem;
import dev.tsubu.systems.link.Link;
import dev.tsubu.systems.link.Links;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.look.Image;
import dev.tsubu.systems.look.Tint;
import dev.tsubu.systems.motion.Wrap;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Opens what the first release saved, in format 1. The archive is never made again. */
class ReleasedSnapshotsTest {
    /** Some of their births are due just as a step ends, and the release rounded those into the next. */
    private static final Set<String> BIRTHS_AT_STEP_ENDS =
            Set.of("campfire", "fields", "ground-bounce", "rain", "wind");

    /** Its cloth lies on a sphere, whose hits are now found to within rounding, and not by a fixed number of steps. */
    private static final String ON_A_SPHERE = "drape";

    private static FileSystem archive;

    private Workshop workshop;

    @BeforeAll
    static void openArchive() throws IOException {
        archive = FileSystems.newFileSystem(Path.of("src/test/resources/release-c237f39-snapshots.zip"));
    }

    @AfterAll
    static void closeArchive() throws IOException {
        archive.close();
    }

    @AfterEach
    void close() {
        if (workshop != null) {
            workshop.close();
        }
    }

    static Stream<String> scenes() throws IOException {
        try (Stream<Path> files = Files.list(archive.getPath("/"))) {
            return files
                    .map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".snapshot") && !name.startsWith("workshop"))
                    .map(name -> name.replace(".snapshot", ""))
                    .filter(name -> !name.equals("boids") && !name.equals("pile"))
                    .sorted()
                    .toList()
                    .stream();
        }
    }

    private static Snapshot load(String name) throws IOException {
        return Snapshot.load(archive.getPath(name + ".snapshot"));
    }

    /** Restores it into a program that has only been built, and so has none of what play made. */
    private Simulation openWorkshop() throws IOException {
        workshop = new Workshop();
        workshop.simulation.restore(load("workshop"));
        return workshop.simulation;
    }

    private static void assertGoesOnAsInTheRelease(Simulation simulation, String name) throws IOException {
        assertThat(Pins.places(simulation)).isEqualTo(Files.readAllLines(archive.getPath(name + ".saved")));
        simulation.run(Pins.SEQUEL);
        List<String> later = Files.readAllLines(archive.getPath(name + ".later"));
        if (!BIRTHS_AT_STEP_ENDS.contains(name) && !name.equals(ON_A_SPHERE)) {
            assertThat(Pins.places(simulation)).isEqualTo(later);
            return;
        }
        assertThat(simulation.count()).isCloseTo(later.size(), within(1L));
        for (String line : later) {
            String[] parts = line.split(",", -1);
            Group group = simulation.group(parts[0]);
            Vector3f place = group.position(group.find(Long.parseLong(parts[1])), new Vector3f());
            assertThat(place.distance(Float.parseFloat(parts[2]), Float.parseFloat(parts[3]), place.z))
                    .isLessThan(1e-3f);
        }
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void everySceneOpensAndGoesOnAsItDid(String name) throws IOException {
        try (Play play = new Play(Catalogue.named(name))) {
            play.simulation().restore(load(name));
            assertGoesOnAsInTheRelease(play.simulation(), name);
        }
    }

    /** The release's birds did not see across the wrap, and but for that they go on as they did. */
    @Test
    void boidsOpensAndGoesOnAsItDidButForTheWrap() throws IOException {
        Boids scene = new Boids();
        try (Play play = new Play(scene)) {
            Simulation simulation = play.simulation();
            simulation.group("birds").get(Boids.Flock.class).cohesion = 0;
            simulation.restore(load("boids"));
            assertThat(Pins.places(simulation)).isEqualTo(Files.readAllLines(archive.getPath("boids.saved")));
            Group birds = simulation.group("birds");
            assertThat(scene.count).isEqualTo(birds.count()).isEqualTo(100);
            assertThat(birds.get(Boids.Flock.class)).usingRecursiveComparison().isEqualTo(new Boids.Flock());

            // With the birds carried round by hand, nothing is seen across the faces.
            Vector3f box = new Vector3f(birds.get(Wrap.class).size);
            birds.get(Wrap.class).size.mul(100);
            for (int step = 0; step < Math.round(60 * Pins.SEQUEL); step++) {
                simulation.step();
                for (int axis = 0; axis < 2; axis++) {
                    float[] places = birds.floats(VectorColumn.POSITION.axis(axis));
                    for (int row = 0; row < birds.count(); row++) {
                        places[row] = (float) Math.IEEEremainder(places[row], box.get(axis));
                    }
                }
            }
            for (String line : Files.readAllLines(archive.getPath("boids.later"))) {
                String[] parts = line.split(",", -1);
                Vector3f place = birds.position(birds.find(Long.parseLong(parts[1])), new Vector3f());
                assertThat(place.distance(Float.parseFloat(parts[2]), Float.parseFloat(parts[3]), 0))
                        .isLessThan(1e-3f);
            }
        }
    }

    /** The release's stirrer had pressed discs through the floor. They come back, and the pile goes another way from there. */
    @Test
    void pileOpensAndNoDiscStaysInTheFloor() throws IOException {
        try (Play play = new Play(Catalogue.named("pile"))) {
            Simulation simulation = play.simulation();
            simulation.restore(load("pile"));
            assertThat(Pins.places(simulation)).isEqualTo(Files.readAllLines(archive.getPath("pile.saved")));
            Group discs = simulation.group("discs");
            assertThat(discs.position(0, new Vector3f()).y).isNegative();
            simulation.run(Pins.SEQUEL);
            assertThat(IntStream.range(0, discs.count()).mapToObj(row -> discs.position(row, new Vector3f())))
                    .hasSize(100)
                    .allMatch(place -> place.y > 0.0999f && Math.abs(place.x) < 1.9001f);
        }
    }

    @Test
    void aUsersProgramOpensAndGoesOnAsItDid() throws IOException {
        assertGoesOnAsInTheRelease(openWorkshop(), "workshop");
    }

    @Test
    void itCanBeSavedAgainInThePresentFormat(@TempDir Path folder) throws IOException {
        load("workshop").save(folder.resolve("again"));
        assertThat(Files.readString(folder.resolve("again"), StandardCharsets.ISO_8859_1))
                .doesNotContain("dev.tsubu.engine", "dev.tsubu.systems");
        workshop = new Workshop();
        workshop.simulation.restore(Snapshot.load(folder.resolve("again")));
        assertGoesOnAsInTheRelease(workshop.simulation, "workshop");
    }

    /** This one is never saved again either, so a stored name that changes is noticed. */
    @Test
    void theSameProgramInFormatTwoOpensToo() throws IOException {
        workshop = new Workshop();
        workshop.simulation.restore(Snapshot.load(Path.of("src/test/resources/version-2/workshop.snapshot")));
        assertGoesOnAsInTheRelease(workshop.simulation, "workshop");
    }

    /** The release saved a pile just after its Contact was replaced, and stepped once more. */
    @Test
    void aPileWhoseComponentsHadJustChangedGoesOnAsItDid() throws IOException {
        try (Simulation simulation = Tsubu.in2D().build()) {
            simulation.restore(Snapshot.load(Path.of("src/test/resources/version-1/changed-pile.snapshot")));
            simulation.step();
            assertThat(simulation.particleHash()).isEqualTo(0x12b58eec5b001e77L);
        }
    }

    @Test
    void itHasEveryStandardComponentOfTheRelease() throws IOException {
        assertThat(openWorkshop().entities().stream()
                        .flatMap(entity -> entity.components().stream())
                        .map(component -> component.getClass().getSimpleName()))
                .contains(
                        ("Position Velocity Life Mass Radius Seed Scale Emitter Course SpringAnchor Sheet Pin Pendulum"
                                        + " Frame Grabbable Snap Sleep Gravity Wind Drag Magnet Repeller Vortex CurlNoise"
                                        + " SpeedLimit Wrap Collider Events Contact Links Cloth Fluid Appearance Tint Trail"
                                        + " Layers Pointer")
                                .split(" ", -1));
    }

    @Test
    void settingsSwitchesAndSleepAreAsTheyWere() throws IOException {
        Simulation simulation = openWorkshop();
        assertThat(workshop.cloth.shear).isEqualTo(77);
        assertThat(simulation.group("dust").get(Workshop.Charmed.class).growth).isEqualTo(5);
        assertThat(simulation.world().getSystem(WindSystem.class).isEnabled()).isFalse();
        assertThat(simulation.group("stone").isAsleep()).isTrue();
        assertThat(workshop.pointer.isHolding()).isTrue();
        assertThat(simulation
                        .group("drops")
                        .get(Emitter.class)
                        .cycle
                        .bursts
                        .get(0)
                        .count())
                .isEqualTo(7);
        Image.Encoded image = (Image.Encoded) simulation
                .group("drops")
                .get(Appearance.class)
                .flipbook
                .regions()
                .get(1)
                .image();
        assertThat(image.name() + image.bytes().get(2)).isEqualTo("spark.png3");
    }

    @Test
    void linksHoldAndWhatWasTornStaysTorn() throws IOException {
        Simulation simulation = openWorkshop();
        try (Workshop played = new Workshop().play()) {
            int intact = played.cloth.threads().size();
            assertThat(intact).isEqualTo(146);
            assertThat(workshop.cloth.threads()).hasSize(intact);
            assertThat(workshop.cloth.triangles(simulation.group("flag")))
                    .isEqualTo(played.cloth.triangles(played.simulation.group("flag")));
        }
        assertThat(workshop.diary.snapped.isIntact()).isFalse();
        assertThat(Links.of(simulation.group("chain")).intact()).hasSize(6).contains(workshop.diary.tether);
        simulation.run(3);
        assertThat(workshop.cloth.threads()).map(Link::strain).allMatch(strain -> Math.abs(strain) < 0.02);
        Group lantern = simulation.group("lantern");
        assertThat(lantern.position(0, new Vector3f()).distance(-3, 4, 0)).isLessThan(1.7f);
        workshop.diary.tether.cut();
        simulation.run(2);
        assertThat(lantern.position(0, new Vector3f()).y).isLessThan(1);
    }

    @Test
    void emittersKeepTheirClocks() throws IOException {
        Simulation simulation = openWorkshop();
        Group drops = simulation.group("drops");
        // After a delay of 0.2 s, 25 a second, with a burst of 7 at 1.45 s and the next delay from 1.7 s.
        assertThat(drops.count() + drops.removed()).isCloseTo(20, within(1L));
        simulation.run(0.4);
        assertThat(drops.count() + drops.removed()).isCloseTo(30, within(1L));
        simulation.run(0.45);
        assertThat(drops.count() + drops.removed()).isEqualTo(37 + 7);
    }

    @Test
    void anEffectInMidPlayIsStillItsInstance() throws IOException {
        Simulation simulation = openWorkshop();
        Group rockets = simulation.group("rockets");
        assertThat(workshop.diary.firework.count())
                .isEqualTo(rockets.count() + simulation.group("stars").count())
                .isGreaterThan(8);
        simulation.run(1);
        assertThat(rockets.get(Workshop.CHARM, 0)).isBetween(40f, 41f);
        assertThat(rockets.ints(Tint.COLOR)[0]).isEqualTo(Color.rgb(0x00ff00).packed());
        Workshop.FIREWORK.play(simulation).stop();
        assertThat(simulation.groups()).map(Group::name).doesNotContain("rockets 2");
        workshop.diary.firework.stop();
        simulation.run(1.3);
        assertThat(workshop.diary.firework.isFinished()).isTrue();
    }

    @Test
    void aUsersOwnStateIsWhole() throws IOException {
        openWorkshop();
        Workshop.Diary diary = workshop.diary;
        assertThat(diary.entries).containsExactly(new Workshop.Entry("火 rained", Workshop.Mood.STORMY, List.of(4, 6)));
        assertThat(diary.bag)
                .isEqualTo(Map.of(
                        "owner", new UUID(1, 2),
                        "day", LocalDate.of(2026, 12, 31),
                        "price", new BigDecimal("12.50"),
                        "home", new Vector3f(1, 2, 3),
                        "mood", Workshop.Mood.CALM));
        assertThat(List.of(diary.seen.toString(), diary.visits.get(), diary.ink, diary.gone.isAlive()))
                .containsExactly("{70}", 12, Color.rgb(0x336699), false);
        assertThat(diary.table).isDeepEqualTo(new long[][] {{1, Long.MIN_VALUE}, {}});
        assertThat(diary.ring.next.next).isSameAs(diary.ring);
        assertThat(diary.landmarks.nearest(13.2f, 9, 0)).isEqualTo(3);
        workshop.simulation
                .group("seeds")
                .spawn(1, p -> p.setPosition(diary.prices.line(3).vec(0, 2)));
        Group seeds = workshop.simulation.group("seeds");
        assertThat(seeds.position(seeds.count() - 1, new Vector3f()).y).isEqualTo(9.5f);

        Random dice = new Random(3);
        IntStream.range(0, 60).forEach(step -> dice.nextInt(6));
        dice.nextGaussian();
        assertThat(List.of(diary.dice.nextGaussian(), diary.dice.nextLong()))
                .containsExactly(dice.nextGaussian(), dice.nextLong());
    }
}
