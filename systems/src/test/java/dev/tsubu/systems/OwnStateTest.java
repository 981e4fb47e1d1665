package dev.tsubu.systems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Component;
import com.artemis.utils.Bag;
import dev.tsubu.engine.Snapshot;
import dev.tsubu.systems.contact.Contact;
import dev.tsubu.systems.curve.Track;
import dev.tsubu.systems.emit.Effect;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.link.Cloth;
import dev.tsubu.systems.link.Rope;
import dev.tsubu.systems.look.Color;
import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.DecimalFormat;
import java.time.Duration;
import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What snapshots do with the fields of users' own components. */
class OwnStateTest extends Lab {
    @TempDir
    Path folder;

    /** Holds anything. */
    public static final class Level extends Component {
        public int score;
        public Object value;
    }

    static final class Waypoint {
        Waypoint next;
        int number;
    }

    record Route(List<Stop> stops) {}

    static final class Stop {
        Route route;
    }

    static final class Box<T> {
        T held;
    }

    /** Holds things of its own. */
    public static final class Town extends Component {
        Waypoint first;
        Route route;
        Box<Waypoint> box;
        Bag<Waypoint> bag;
        Object favourite;
        Set<Thread.State> states;
        Set<Waypoint> visited = new HashSet<>();
    }

    /** Counts those that are made. */
    public static final class Canary {
        static int made;

        Canary() {
            made++;
        }
    }

    private Path save(Component component) throws IOException {
        open(2).add(component);
        sim.snapshot().save(folder.resolve("saved"));
        return folder.resolve("saved");
    }

    /** Returns the component as a simulation that never had one gets it from a file. */
    private <C extends Component> C throughAFile(C component, Class<C> type) throws IOException {
        Snapshot snapshot = Snapshot.load(save(component));
        long hash = sim.hash();
        open(2).restore(snapshot);
        assertThat(sim.hash()).isEqualTo(hash);
        return sim.entitiesWith(type).get(0).get(type);
    }

    private static Level holding(Object value) {
        Level level = new Level();
        level.value = value;
        return level;
    }

    @SuppressWarnings("UnnecessaryStringBuilder")
    static Stream<Object> plainValues() {
        return Stream.of(
                "half a pair: " + (char) 0xd83d,
                new UUID(3, 4),
                Instant.ofEpochSecond(5, 6),
                ZonedDateTime.of(2027, 1, 4, 5, 6, 7, 8, ZoneId.of("Asia/Tokyo")),
                ZoneId.of("Europe/Paris"),
                Duration.ofMillis(1500),
                YearMonth.of(12_345, 6),
                new File("a.png"),
                URI.create("file:/a.png"),
                Locale.JAPAN,
                new BigDecimal("-1.2300"),
                BigInteger.TEN.pow(40),
                BitSet.valueOf(new long[] {5, 0, 9}),
                Pattern.compile("a+", Pattern.CASE_INSENSITIVE),
                new AtomicLong(7),
                new AtomicReference<>(List.of(1, 2)),
                new StringBuilder("so far"),
                EnumSet.of(Thread.State.NEW),
                new EnumMap<>(Map.of(Thread.State.NEW, 1)),
                Arrays.asList(1, 2),
                Color.rgb(0x123456),
                Track.of(0, 1),
                new Vector3f(1, 2, 3));
    }

    @ParameterizedTest
    @MethodSource("plainValues")
    void aPlainValueComesBackFromAFileThatHoldsNothingSerialised(Object value) throws IOException {
        assertThat(throughAFile(holding(value), Level.class).value).hasToString(value.toString());
        assertThat(HexFormat.of().formatHex(Files.readAllBytes(folder.resolve("saved"))))
                .doesNotContain("aced0005");
    }

    @Test
    void aRandomGoesOnWithItsWaitingGaussianThroughAnyNumberOfFiles() throws IOException {
        Random straight = new Random(9);
        Random saved = new Random(9);
        for (int round = 0; round < 5; round++) {
            assertThat(saved.nextGaussian() + saved.nextInt()).isEqualTo(straight.nextGaussian() + straight.nextInt());
            for (int file = 0; file < 2; file++) {
                saved = (Random) throughAFile(holding(saved), Level.class).value;
            }
        }
    }

    @Test
    void whatNoFileCanHoldIsStillCopiedInMemoryAndIsRefusedByNameWhenSaving() {
        DecimalFormat format = new DecimalFormat("0.0");
        Level level = holding(format);
        open(2).add(level);
        Snapshot snapshot = sim.snapshot();
        format.applyPattern("0.000");
        sim.restore(snapshot);
        assertThat(((DecimalFormat) level.value).getMaximumFractionDigits()).isOne();
        assertThatThrownBy(() -> snapshot.save(folder.resolve("saved")))
                .hasMessageContaining("java.text.DecimalFormat in OwnStateTest.Level.value");
        assertThatThrownBy(() -> save(holding(new Waypoint[] {new Waypoint()})))
                .hasMessageContaining("Waypoint[] in OwnStateTest.Level.value, which is declared to hold any");
        assertThatThrownBy(() -> save(holding(Optional.of(1))))
                .hasMessageContaining("java.util.Optional in OwnStateTest.Level.value");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aChainOfAnyLengthCyclesAndGenericsComeBack() throws IOException {
        Town town = new Town();
        for (int number = 0; number < 100_000; number++) {
            Waypoint next = town.first;
            town.first = new Waypoint();
            town.first.next = next;
            town.first.number = number;
        }
        town.route = new Route(List.of(new Stop(), new Stop()));
        town.route.stops.forEach(stop -> stop.route = town.route);
        town.box = new Box<>();
        town.box.held = new Waypoint();
        town.bag = new Bag<>();
        town.bag.add(new Waypoint());
        town.favourite = town.first.next;
        town.states = EnumSet.noneOf(Thread.State.class);
        Stream.iterate(town.first, at -> at.next).limit(50).forEach(town.visited::add);

        Town back = throughAFile(town, Town.class);
        assertThat(Stream.iterate(back.first, Objects::nonNull, at -> at.next).count())
                .isEqualTo(100_000);
        assertThat(back.route.stops)
                .hasSize(2)
                .allSatisfy(stop -> assertThat(stop.route).isSameAs(back.route));
        assertThat(List.of(back.box.held, back.bag.get(0))).hasOnlyElementsOfType(Waypoint.class);
        assertThat(back.favourite).isSameAs(back.first.next);
        assertThat(back.states).isInstanceOf(EnumSet.class);
    }

    /** Puts a class's name in the place of another of the same length, and mends the checksum. */
    private static void forge(Path file, String name, String forged) throws IOException {
        assertThat(forged).hasSameSizeAs(name);
        byte[] bytes = Files.readString(file, StandardCharsets.ISO_8859_1)
                .replace(name, forged)
                .getBytes(StandardCharsets.ISO_8859_1);
        seal(file, bytes);
    }

    private static void seal(Path file, byte[] bytes) throws IOException {
        CRC32C sum = new CRC32C();
        sum.update(bytes, 0, bytes.length - 4);
        Files.write(
                file,
                ByteBuffer.wrap(bytes)
                        .putInt(bytes.length - 4, (int) sum.getValue())
                        .array());
    }

    enum Weight {
        LIGHT
    }

    @Test
    void aFileCannotHaveAClassMadeThatNoFieldAsksFor() throws IOException {
        List<Object> values = List.of(Weight.LIGHT, new Weight[] {Weight.LIGHT}, List.of(new Object[] {Weight.LIGHT}));
        for (Object value : values) {
            Path file = save(holding(value));
            forge(file, Weight.class.getName(), Canary.class.getName());
            assertThatThrownBy(() -> open(2).restore(Snapshot.load(file)))
                    .hasMessageContaining("Canary")
                    .hasMessageContaining("in the place of a java.lang.Object");
        }
        assertThat(Canary.made).isZero();
    }

    @Test
    void aSmallFileCannotAskForALargeCloth() throws IOException {
        open(2);
        new Cloth().weave(group(), new Vector3f(), new Vector3f(1, 0, 0), new Vector3f(0, 1, 0), 2, 3, 1);
        Path file = folder.resolve("cloth");
        sim.snapshot().save(file);
        forge(file, sizes(2, 3), sizes(2048, 2048));
        assertThatThrownBy(() -> open(2).restore(Snapshot.load(file))).hasMessageContaining("cloth of 2048 by 2048");
    }

    /** Returns two ints, and the letter of a float, as a file has them. */
    private static String sizes(int columns, int lines) {
        ByteBuffer bytes = ByteBuffer.allocate(11);
        bytes.put((byte) 'I').putInt(columns).put((byte) 'I').putInt(lines).put((byte) 'F');
        return new String(bytes.array(), StandardCharsets.ISO_8859_1);
    }

    @Test
    void aFileWithAnyByteChangedAndItsChecksumMendedIsRestoredOrChangesNothing() throws IOException {
        open(2);
        Rope.string(group(new Contact()), new Vector3f(), new Vector3f(1, 0, 0), 8, 1, 100, 1);
        Effect.of("jet", () -> List.of(new Emitter().rate(60), new Life(1))).play(sim);
        sim.run(0.1);
        Snapshot start = sim.snapshot();
        start.save(folder.resolve("whole"));
        byte[] whole = Files.readAllBytes(folder.resolve("whole"));
        long hash = sim.hash();
        Random random = new Random(4);
        int refused = 0;
        for (int attempt = 0; attempt < 600; attempt++) {
            byte[] bytes = whole.clone();
            bytes[20 + random.nextInt(bytes.length - 24)] ^= (byte) (1 << random.nextInt(8));
            seal(folder.resolve("bad"), bytes);
            try {
                sim.restore(Snapshot.load(folder.resolve("bad")));
                sim.restore(start);
            } catch (IllegalArgumentException e) {
                refused++;
            }
            assertThat(sim.hash()).as("attempt %d", attempt).isEqualTo(hash);
        }
        assertThat(refused).isBetween(100, 590);
    }
}
