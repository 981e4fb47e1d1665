package dev.tsubu.demos.scenes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.lwjgl.opengl.GL33C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL33C.glGetError;

import com.artemis.Component;
import dev.tsubu.demos.Graphics;
import dev.tsubu.demos.draw.Photographer;
import dev.tsubu.demos.scene.Play;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Device;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.SimulationBuilder;
import dev.tsubu.engine.Snapshot;
import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.spi.DeviceRows;
import dev.tsubu.render.Picture;
import dev.tsubu.render.compute.Gpu;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.collide.Samples;
import dev.tsubu.systems.collide.Solid;
import dev.tsubu.systems.collide.Tile;
import dev.tsubu.systems.collide.TileMap;
import dev.tsubu.systems.collide.Triangles;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.emit.Shape;
import dev.tsubu.systems.force.Course;
import dev.tsubu.systems.force.CurlNoise;
import dev.tsubu.systems.force.Drag;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.force.Repeller;
import dev.tsubu.systems.force.SpringAnchor;
import dev.tsubu.systems.force.Vortex;
import dev.tsubu.systems.force.Wind;
import dev.tsubu.systems.grid.Grid;
import dev.tsubu.systems.hand.Snap;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.look.Tint;
import dev.tsubu.systems.look.Trail;
import dev.tsubu.systems.motion.Frame;
import dev.tsubu.systems.motion.Pendulum;
import dev.tsubu.systems.motion.Pin;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Radius;
import dev.tsubu.systems.motion.SpeedLimit;
import dev.tsubu.systems.motion.Velocity;
import dev.tsubu.systems.motion.Wrap;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.opengl.GL;

/** Compares the GPU back end with the CPU, on whatever OpenGL 4.3 there is. */
class GpuTest {
    /** In metres, and metres a second. Division and square roots may differ in their last bits, and the difference grows. */
    private static final float TOLERANCE = 2e-3f;

    private Photographer photographer;

    @BeforeEach
    void openContext() {
        Graphics.assumeOpenGl();
        photographer = new Photographer(240, 160, false);
        assumeTrue(GL.getCapabilities().OpenGL43, "It needs OpenGL 4.3");
    }

    @AfterEach
    void closeContext() {
        if (photographer != null) {
            try (Photographer closing = photographer) {
                assertThat(glGetError()).isEqualTo(GL_NO_ERROR);
            }
        }
    }

    /** Buffers are kept small, so that groups span many. */
    private static Gpu cramped() {
        return new Gpu(1 << 15, Long.MAX_VALUE);
    }

    private static void assertClose(Simulation gpu, Simulation cpu) {
        for (Group expected : cpu.groups()) {
            Group actual = gpu.group(expected.name());
            Map<Long, Integer> rows =
                    IntStream.range(0, actual.count()).boxed().collect(Collectors.toMap(actual::id, row -> row));
            assertThat(rows.keySet())
                    .as("the living of %s", expected)
                    .isEqualTo(IntStream.range(0, expected.count())
                            .mapToObj(expected::id)
                            .collect(Collectors.toSet()));
            for (Column column : expected.stateColumns()) {
                for (int row = 0; column instanceof FloatColumn && row < expected.count(); row++) {
                    float value = expected.get((FloatColumn) column, row);
                    float found = actual.get((FloatColumn) column, rows.get(expected.id(row)));
                    if (!(Math.abs(found - value) <= TOLERANCE * Math.max(1, Math.abs(value)))) {
                        assertThat(found).as("%s of %s", column, expected).isEqualTo(value);
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "swarm",
                "fountain",
                "wind",
                "drag",
                "ground-bounce",
                "flow-field",
                "fields",
                "galaxy",
                "rain",
                "projectile",
                "parabola"
            })
    void aSceneIsCloseToTheCpusAndHasTheSameBirthsAndDeaths(String name) {
        Supplier<Scene> scene =
                () -> Catalogue.named(name).scales() ? Catalogue.named(name).scaled(3000) : Catalogue.named(name);
        try (Play cpu = new Play(scene.get());
                Play gpu = new Play(scene.get(), builder -> builder.device(cramped()))) {
            for (int round = 0; round < 2; round++) {
                cpu.simulation().run(1.4);
                gpu.simulation().run(1.4);
                assertClose(gpu.simulation(), cpu.simulation());
            }
        }
    }

    /** These are chaotic, so the run is short. */
    @ParameterizedTest
    @ValueSource(strings = {"boids", "particle-life", "gas", "slime"})
    void aSceneOfParticlesThatSeeOthersReadsNothingBackAndIsCloseToTheCpus(String name) {
        List<String> calls = new ArrayList<>();
        try (Play cpu = new Play(Catalogue.named(name).scaled(1500));
                Play gpu = new Play(
                        Catalogue.named(name).scaled(1500),
                        builder -> builder.device(spy(Device.class, new Gpu(), calls)))) {
            gpu.simulation().step();
            calls.clear();
            IntStream.range(0, 5).forEach(step -> gpu.simulation().step());
            assertThat(calls).contains("run").doesNotContain("read", "write", "compact", "finish");
            IntStream.range(0, 6).forEach(step -> cpu.simulation().step());
            assertClose(gpu.simulation(), cpu.simulation());
        }
    }

    /** Notes the calls on a device and on the rows that it opens. */
    private static <T> T spy(Class<T> type, T target, List<String> calls) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
                    calls.add(method.getName());
                    Object result = method.invoke(target, arguments);
                    return result instanceof DeviceRows rows ? spy(DeviceRows.class, rows, calls) : result;
                }));
    }

    /** Following a scent is chaotic, so the run is short. */
    @Test
    void slimeStaysThereAndIsCloseToTheCpus() {
        try (Play cpu = new Play(Catalogue.named("slime").scaled(3000));
                Play gpu = new Play(Catalogue.named("slime").scaled(3000), builder -> builder.device(new Gpu()))) {
            cpu.simulation().run(0.4);
            gpu.simulation().run(0.4);
            Group mould = gpu.simulation().group("mould");
            assertThat(gpu.simulation().explain(mould).lines()).allMatch(line -> line.endsWith("(GPU)"));
            assertThat(mould.get(Grid.class).cells().onDevice()).isPresent();
            assertClose(gpu.simulation(), cpu.simulation());
            assertThat(mould.get(Grid.class).total(0)).isBetween(86.0, 88.0);
        }
    }

    static Stream<Named<Supplier<List<Component>>>> components() {
        Stream<Supplier<List<Component>>> all = Stream.of(
                () -> List.of(new Repeller(), new Vortex(), new Wind(1, 0, 1)),
                () -> List.of(new CurlNoise(), new SpeedLimit(1.5f), new Wrap(3, 3, 3)),
                () -> List.of(new SpringAnchor(900, 3), new Pin(), new Frame()),
                () -> List.of(new Pendulum(), new Drag(1)),
                () -> List.of(new Snap()),
                () -> List.of(Course.speedOverLife(1, 2, 0), new Collider().at(0, -1, 0)),
                () -> List.of(
                        new Radius(0.05f),
                        new Collider(new Solid.Box(3, 3, 3)).hollow().friction(0.2f)),
                () -> List.of(new Collider(new Solid.Sphere(1)).at(0, -1.6f, 0).response(Collider.Response.STICK)),
                () -> List.of(new Collider(new Solid.Capsule(new Vector3f(-1, -1, 0), new Vector3f(1, -1, 0), 0.4f))
                        .response(Collider.Response.KILL)),
                () -> List.of(
                        new Collider(new Solid.HeightField(new Samples(3, 2, 0, 0.2f, 0.4f, 0, 0.2f, 0.4f), 9, 1, 9))
                                .at(0, -1, 0)),
                () -> List.of(new Collider(new Solid.TriangleMesh(
                        new Triangles(new float[] {-9, -1, -9, 9, -1, -9, 0, -0.5f, 9}, new int[] {0, 1, 2})))),
                () -> List.of(new Collider(new Solid.Distance(point -> point.y().add(0.8f), 4))));
        return all.map(each -> Named.of(
                each.get().stream()
                        .map(component -> component.getClass().getSimpleName())
                        .collect(Collectors.joining(", ")),
                each));
    }

    @ParameterizedTest
    @MethodSource("components")
    void everyFormulaSystemRunsThere(Supplier<List<Component>> components) {
        try (Simulation cpu = Tsubu.in3D().build();
                Simulation gpu = Tsubu.in3D().device(cramped()).build()) {
            for (Simulation simulation : List.of(cpu, gpu)) {
                Shape points = new Shape.Points(List.of(new Vector3f(0.3f, 0, 0), new Vector3f(-0.2f, 0.4f, 0.1f)));
                Emitter emitter = new Emitter()
                        .burst(1500)
                        .rate(700)
                        .shape(points)
                        .spread(180)
                        .speed(0.5f, 2)
                        .local();
                simulation
                        .addGroup("all", new Position(), new Velocity(), Life.between(0.2f, 1), new Gravity(), emitter)
                        .add(components.get().toArray(Component[]::new));
                simulation.run(0.3);
                emitter.position.x = 0.1f;
                simulation.run(0.3);
            }
            assertThat(gpu.explain(gpu.group("all")).lines()).allMatch(line -> line.endsWith("(GPU)"));
            assertClose(gpu, cpu);
        }
    }

    @Test
    void aLevelThatTurnsAndIsEditedIsCloseToTheCpus() {
        try (Simulation cpu = Tsubu.in2D().build();
                Simulation gpu = Tsubu.in2D().device(cramped()).build()) {
            List<Vector3fc> impulses = new ArrayList<>();
            for (Simulation simulation : List.of(cpu, gpu)) {
                TileMap map = TileMap.of("########", "########");
                Collider tiles =
                        new Collider(new Solid.Tiles(map, 1)).at(0, -2, 0).measured();
                Collider seesaw = new Collider(new Solid.Box(60, 1)).at(-30, -4, 0);
                Stream.of(tiles, seesaw).forEach(simulation::add);
                IntStream.range(0, 20)
                        .forEach(i -> simulation.add(new Collider(new Solid.Box(1, 1)).at(8.5f + i, -0.5f, 0)));
                simulation
                        .addGroup("rain", new Position(), new Velocity(), new Gravity())
                        .spawn(1500, p -> p.setPosition(p.vec(p.random(-20, 27), p.random(0.1f, 1), Scalar.of(0))));
                for (int step = 0; step < 90; step++) {
                    seesaw.angles.z = -step / 20f;
                    map.set(3, 1, step < 30 ? Tile.SOLID : Tile.EMPTY);
                    simulation.step();
                }
                impulses.add(tiles.impulse());
            }
            assertThat(gpu.explain(gpu.group("rain")).lines()).allMatch(line -> line.endsWith("(GPU)"));
            assertClose(gpu, cpu);
            assertThat(impulses.get(0).y()).isLessThan(-10);
            assertThat(impulses.get(1).distance(impulses.get(0))).isLessThan(0.5f);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"swarm", "fountain", "galaxy"})
    void itsPictureIsTheCpus(String name) {
        List<Picture> pictures = Stream.<Consumer<SimulationBuilder>>of(
                        builder -> {}, builder -> builder.device(cramped()))
                .map(options -> {
                    try (Play play = new Play(Catalogue.named(name).scaled(5000), options)) {
                        photographer.expose(play);
                        play.simulation().run(2.3);
                        return photographer.take(play);
                    }
                })
                .toList();
        IntBinaryOperator blue = (picture, i) -> pictures.get(picture).pixel(i % 240, i / 240) & 0xff;
        assertThat(IntStream.range(0, 240 * 160)
                        .filter(i -> blue.applyAsInt(1, i) > 60)
                        .count())
                .isGreaterThan(300);
        assertThat(IntStream.range(0, 240 * 160)
                        .map(i -> Math.abs(blue.applyAsInt(0, i) - blue.applyAsInt(1, i)))
                        .max()
                        .orElseThrow())
                .isLessThan(8);
    }

    @Test
    void steppingAndDrawingReadNoColumnBack() {
        Map<String, Integer> calls = new HashMap<>();
        Gpu real = new Gpu();
        Device counting = (Device) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Device.class}, (self, method, arguments) -> {
                    Object rows = method.invoke(real, arguments);
                    return rows == null
                            ? null
                            : Proxy.newProxyInstance(
                                    getClass().getClassLoader(),
                                    new Class<?>[] {DeviceRows.class},
                                    (proxy, inner, values) -> {
                                        calls.merge(inner.getName(), 1, Integer::sum);
                                        return inner.invoke(rows, values);
                                    });
                });
        try (Play play = new Play(new Fountain().scaled(5000), builder -> builder.device(counting))) {
            play.simulation().run(3);
            calls.clear();
            play.simulation().run(10);
            assertThat(calls).doesNotContainKeys("read", "write");
            assertThat(calls.get("compact")).isBetween(5, 25);
            assertThat(play.simulation().group("drops").extent()).isLessThan(6500);
        }
    }

    @Test
    void editsSnapshotsAndAMoveToTheCpuLoseNothing() {
        try (Play cpu = new Play(new Fountain().scaled(3000));
                Play gpu = new Play(new Fountain().scaled(3000), builder -> builder.device(cramped()))) {
            for (Simulation simulation : List.of(cpu.simulation(), gpu.simulation())) {
                Group drops = simulation.group("drops");
                simulation.run(2.2);
                assertThat(drops.position(drops.spawn(3, 4, 0), new Vector3f()).x)
                        .isEqualTo(3);
                drops.kill(drops.find(2000));
                drops.set(VectorColumn.VELOCITY, drops.find(2001), new Vector3f(9, 9, 0));
                drops.spawn(1, 2, 0);
                simulation.run(0.1);
                drops.add(new Tint());
                Snapshot snapshot = simulation.snapshot();
                simulation.run(0.5);
                simulation.restore(snapshot);
                simulation.run(0.1);
                drops.add(new Trail());
                simulation.run(0.1);
            }
            assertThat(gpu.simulation().explain(gpu.simulation().group("drops")))
                    .startsWith("It stays on the CPU, since TrailSystem is a column loop.");
            assertClose(gpu.simulation(), cpu.simulation());
        }
    }

    @Test
    void whatDoesNotFitIsRefusedAndWhatWasThereStays() {
        try (Simulation simulation =
                Tsubu.in3D().device(new Gpu(1 << 20, 8 << 20)).build()) {
            Group group = simulation.addGroup("many", new Position(), new Velocity());
            group.spawn(2000, p -> p.setPosition(p.vec(1, 2, 3)));
            assertThatThrownBy(() -> group.spawn(1_000_000, p -> {}))
                    .hasMessageContaining("do not fit in the 8 MB that the GPU has free");
            assertThat(group.count()).isEqualTo(2000);
            assertThat(group.position(1999, new Vector3f())).isEqualTo(new Vector3f(1, 2, 3));
        }
    }
}
