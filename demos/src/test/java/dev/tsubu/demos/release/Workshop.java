package dev.tsubu.demos.release;

import com.artemis.Aspect;
import com.artemis.Component;
import dev.tsubu.engine.ColumnOwner;
import dev.tsubu.engine.Columns;
import dev.tsubu.engine.FormulaSystem;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Handle;
import dev.tsubu.engine.Layers;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.SimulationSystem;
import dev.tsubu.engine.Spawner;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.formula.Lookup;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.collide.Solid;
import dev.tsubu.systems.contact.Contact;
import dev.tsubu.systems.curve.Curve;
import dev.tsubu.systems.curve.Track;
import dev.tsubu.systems.emit.Effect;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.emit.Instance;
import dev.tsubu.systems.emit.Shape;
import dev.tsubu.systems.emit.Trigger;
import dev.tsubu.systems.event.Events;
import dev.tsubu.systems.fluid.Fluid;
import dev.tsubu.systems.force.Course;
import dev.tsubu.systems.force.CurlNoise;
import dev.tsubu.systems.force.Drag;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.force.Magnet;
import dev.tsubu.systems.force.Repeller;
import dev.tsubu.systems.force.SpringAnchor;
import dev.tsubu.systems.force.Vortex;
import dev.tsubu.systems.force.Wind;
import dev.tsubu.systems.force.WindSystem;
import dev.tsubu.systems.grid.NeighbourGrid;
import dev.tsubu.systems.hand.Grabbable;
import dev.tsubu.systems.hand.Pointer;
import dev.tsubu.systems.hand.Snap;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.link.Cloth;
import dev.tsubu.systems.link.Elasticity;
import dev.tsubu.systems.link.Link;
import dev.tsubu.systems.link.Links;
import dev.tsubu.systems.link.Rope;
import dev.tsubu.systems.link.Sheet;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.look.Flipbook;
import dev.tsubu.systems.look.Gradient;
import dev.tsubu.systems.look.Image;
import dev.tsubu.systems.look.Region;
import dev.tsubu.systems.look.Trail;
import dev.tsubu.systems.motion.Frame;
import dev.tsubu.systems.motion.Mass;
import dev.tsubu.systems.motion.Pendulum;
import dev.tsubu.systems.motion.Pin;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Radius;
import dev.tsubu.systems.motion.Sleep;
import dev.tsubu.systems.motion.SpeedLimit;
import dev.tsubu.systems.motion.Velocity;
import dev.tsubu.systems.motion.Wrap;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector3f;

/**
 * A user's program with every standard component and some of its own. Each release has saved it after {@link #play}, so
 * neither its classes' names nor its fields may change, and it keeps to the first release's API.
 */
final class Workshop implements AutoCloseable {
    static final FloatColumn CHARM = new FloatColumn("charm");

    static final Effect FIREWORK = Effect.of(
                    "rockets",
                    () -> List.of(
                            new Emitter().rate(5).speed(2, 3).spread(20).local(),
                            new Life(0.45f),
                            new Charmed(),
                            Course.speedOverLife(1, 0.2f),
                            new Trail(0.2f, 0.1f),
                            Appearance.glow(0.1f)))
            .and(
                    "stars",
                    () -> List.of(
                            new Emitter()
                                    .on(Trigger.Moment.DEATH, "rockets", 4)
                                    .spread(180)
                                    .speed(1, 1),
                            new Life(0.7f)));

    final Simulation simulation =
            Tsubu.in2D().seed(7).with(new CharmSystem(), new DiceSystem()).build();
    final Diary diary = new Diary();
    final Cloth cloth = new Cloth();
    final Pointer pointer = new Pointer();

    /** A component with a column. */
    public static final class Charmed extends Component implements ColumnOwner {
        @Setting(doc = "how fast the charm grows")
        public float growth = 2;

        @Override
        public void declare(Columns columns) {
            columns.add(CHARM, p -> Scalar.of(1));
        }
    }

    enum Mood {
        CALM,
        STORMY
    }

    record Entry(String text, Mood mood, List<Integer> rolls) {}

    static final class Waypoint {
        Waypoint next;
        Vector3f place;
    }

    /** A component with state of every kind that people keep. */
    public static final class Diary extends Component {
        final List<Entry> entries = new ArrayList<>();
        final Map<String, Object> bag = new HashMap<>();
        final BitSet seen = new BitSet();
        final AtomicInteger visits = new AtomicInteger();
        final Lookup prices = new Lookup(2);
        final NeighbourGrid landmarks = new NeighbourGrid();
        Random dice = new Random(3);
        long[][] table = {};
        Waypoint ring;
        Instance firework;
        Link tether;
        Link snapped;
        Handle gone;
        Spawner seeds;
        Color ink;
    }

    static final class CharmSystem extends FormulaSystem {
        CharmSystem() {
            super(Phase.LIFE, Aspect.all(Charmed.class));
        }

        @Override
        protected void define(Particle p) {
            Scalar growth = p.settings(Charmed.class).scalar(charmed -> charmed.growth);
            p.set(CHARM, p.get(CHARM).add(growth.mul(p.dt())));
        }
    }

    /** Sows a seed whenever it rolls a six. */
    static final class DiceSystem extends SimulationSystem {
        int sixes;

        DiceSystem() {
            super(Phase.RULES);
        }

        @Override
        protected void processSystem() {
            Diary diary = simulation().entitiesWith(Diary.class).get(0).get(Diary.class);
            if (diary.dice.nextInt(6) == 5) {
                sixes++;
                diary.seeds.spawn(1);
            }
        }
    }

    Workshop() {
        Handle owner = simulation.add(diary);
        diary.seeds = simulation
                .addGroup("seeds", new Position())
                .spawner(owner, p -> p.setPosition(new Shape.Ball(1).sample(p)));
        simulation.add(pointer);
        addMatter();
        addParticles();
        addWorld();
    }

    private Group group(String name, Component... components) {
        Group group = simulation.addGroup(name, new Position(), new Velocity());
        group.add(components);
        return group;
    }

    private void addMatter() {
        Group flag = group("flag", new Pin(), new Layers("heavy"));
        cloth.weave(flag, new Vector3f(0, 3, 0), new Vector3f(1, 0, 0), new Vector3f(0, -1, 0), 10, 10, 0.3f);
        IntStream.range(0, 10).forEach(row -> flag.set(Pin.PINNED, row, 1));
        Group chain = group("chain", new Pin(), new Layers("heavy"));
        Rope.string(chain, new Vector3f(-3, 4, 0), new Vector3f(-2, 4, 0), 6, 1, Elasticity.RIGID, 0.01f);
        chain.set(Pin.PINNED, 0, 1);
        group("lantern", new Mass(2), new Layers("heavy")).spawn(-2, 3.5f, 0);
        group("balls", new Contact().friction(0.4f).restitution(0.2f), new Radius(0.1f), new Layers("heavy"))
                .spawn(12, p -> p.setPosition(p.vec(4, 0.1f, 0).add(new Shape.Box(0.9f, 0.1f).sample(p))));
        group("water", new Fluid(), new Radius(0.05f), new Layers("heavy"))
                .spawn(30, p -> p.setPosition(p.vec(-6, 0.4f, 0).add(new Shape.Box(0.6f, 0.6f).sample(p))));
    }

    private void addParticles() {
        Image picture = Image.paint(4, 2, (x, y) -> new Color(x, y, 0, 1));
        Image file = new Image.Encoded("spark.png", new byte[] {1, 2, 3});
        Emitter jet = new Emitter()
                .at(7, 1, 0)
                .rate(25)
                .delay(0.2f)
                .duration(1.5f)
                .loop()
                .burstAt(1.25f, 7)
                .shape(new Shape.Moved(new Shape.Points(List.of(new Vector3f(), new Vector3f(0.5f, 0, 0))), 0, 0, 0));
        jet.cycle.life = Track.between(0.8f, 1).times(Curve.of(1, 0.9f));
        Appearance look = Appearance.image(Flipbook.of(new Region(picture), new Region(file, 1, 1, 2, 2)), 0.2f)
                .colorOverLife(Gradient.rgb(0xff0000, 0x0000ff));
        group("drops", jet, new Life(1), new Events(), look, new Layers("heavy"));
        Group splashes = group("splashes", new Life(0.3f));
        simulation.add(new Emitter(splashes).on(Trigger.Moment.HIT, "drops", 2).speed(1, 1));
        group("ripple", new SpringAnchor(90, 1), new Sheet(3))
                .spawn(6, p -> p.setPosition(p.vec(p.birthIndex().add(10), Scalar.of(9), Scalar.of(0))));
        Pendulum rod = new Pendulum();
        rod.pivot.set(9, 5, 0);
        group("bob", rod, new Layers("heavy")).spawn(10, 5, 0);
        group("cards", new Snap(), new Grabbable(0.5f)).spawn(0, 8, 0);
        group("dice", new Frame()).spawn(0, 0.5f, 0);
        group("stone", new Sleep()).spawn(-9, 9, 0);
        group("dust", new Charmed(), Life.immortal(), new SpeedLimit(1.5f), new Wrap(2, 2, 1))
                .spawn(20, p -> p.setPosition(new Shape.Ring(0.2f, 0.9f).sample(p)));
    }

    private void addWorld() {
        simulation.add(new Gravity(), new Drag(0.3f), new Layers("heavy"));
        simulation.add(new Magnet(), new Vortex(), new CurlNoise(), new Repeller(), new Layers("dust"));
        simulation.add(new Wind(100, 0, 0));
        simulation.world().getSystem(WindSystem.class).setEnabled(false);
        simulation.add(Collider.floor(0).friction(0.3f), new Layers("heavy"));
        List<Solid> solids = List.of(
                new Solid.Sphere(0.3f),
                new Solid.Box(1, 0.2f, 1, 20, 0),
                Solid.segment(0, 0, 1, 0.2f),
                new Solid.Polygon(List.of(new Vector2f(), new Vector2f(1, 0), new Vector2f(0, 1))));
        solids.forEach(solid -> simulation.add(new Collider(solid).at(20, 0, 0), new Layers("bob")));
    }

    /** Plays for one second, and leaves everything in the middle of something. */
    Workshop play() {
        diary.firework = FIREWORK.play(simulation)
                .at(2, 6, 0)
                .scale(2)
                .rotation(30)
                .tint(Color.rgb(0x00ff00))
                .with(CHARM, 40);
        diary.tether = Links.join(simulation.group("chain"), 5, simulation.group("lantern"), 0, new Elasticity(900));
        diary.snapped = Links.join(simulation.group("chain"), 2, simulation.group("lantern"), 0, new Elasticity(1));
        diary.gone = simulation.add(new Drag());
        pointer.jumpTo(new Vector3f(0, 8, 0));
        pointer.setDown(true);
        simulation.run(0.5);

        diary.snapped.cut();
        diary.gone.delete();
        cloth.shear = 77;
        simulation.group("flag").get(Links.class).cutNear(new Vector3f(0.1f, 2.5f, 0), 0.25f);
        simulation.group("flag").kill(99);
        simulation.group("dust").get(Charmed.class).growth = 5;
        simulation.group("ripple").floats(SpringAnchor.HOME.y())[0] += 0.3f;
        for (int step = 0; step < 30; step++) {
            pointer.position.x += 0.02f;
            diary.firework.moveTo(2 + 0.01f * step, 6, 0);
            simulation.group("dice").get(Frame.class).position.x += 0.001f * step;
            simulation.step();
        }
        write();
        return this;
    }

    private void write() {
        diary.entries.add(new Entry("火 rained", Mood.STORMY, List.of(4, 6)));
        diary.bag.putAll(Map.of(
                "owner", new UUID(1, 2),
                "day", LocalDate.of(2026, 12, 31),
                "price", new BigDecimal("12.50"),
                "home", new Vector3f(1, 2, 3),
                "mood", Mood.CALM));
        diary.seen.set(70);
        diary.visits.set(12);
        diary.prices.set(3, 1, 9.5f);
        diary.landmarks.build(simulation.group("ripple"), 1);
        diary.dice.nextGaussian();
        diary.table = new long[][] {{1, Long.MIN_VALUE}, {}};
        diary.ring = new Waypoint();
        diary.ring.next = new Waypoint();
        diary.ring.next.next = diary.ring;
        diary.ring.place = new Vector3f(4, 5, 6);
        diary.ink = Color.rgb(0x336699);
    }

    @Override
    public void close() {
        simulation.close();
    }

    /** Saves it in a folder, with where every particle is then and half a second later. */
    static void save(Path folder) throws IOException {
        try (Workshop workshop = new Workshop().play()) {
            Pins.save(workshop.simulation, folder, "workshop");
        }
    }
}
