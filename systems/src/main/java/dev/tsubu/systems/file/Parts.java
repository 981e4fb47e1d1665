package dev.tsubu.systems.file;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.systems.emit.Cell;
import dev.tsubu.systems.emit.Effect;
import dev.tsubu.systems.emit.Instance;
import dev.tsubu.systems.emit.Shape;
import dev.tsubu.systems.link.Cloth;
import dev.tsubu.systems.link.Elasticity;
import dev.tsubu.systems.link.Rope;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.motion.Pin;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** What a scene file can say that is not a component. Each is declared as a component is, and so read and checked in the same way. */
final class Parts {
    private Parts() {}

    /** Something that puts particles in a group when the scene starts. */
    interface Filling {
        void fill(Group group);
    }

    /** A named number, which becomes a slider, and a name for {@code --set}. */
    public static final class Parameter {
        @Setting(doc = "its value at the start")
        public float value;

        @Setting(doc = "the least that it may be")
        public float min = -Setting.LIMIT;

        @Setting(doc = "the most that it may be")
        public float max = Setting.LIMIT;

        @Setting(
                doc = "particles alive at that value, if their number is in proportion to it; the scene then scales",
                min = 0)
        public float particles;

        public String unit = "";
        public String doc = "";
    }

    /** Particles that are there from the start. */
    public static final class Spawn implements Filling {
        @Setting(doc = "how many", min = 0)
        public int count = 1;

        @Setting(doc = "the shape's centre, or the grid's first point", unit = "m")
        public final Vector3f at = new Vector3f();

        @Setting(doc = "their velocity", unit = "m/s")
        public final Vector3f velocity = new Vector3f();

        @Setting(doc = "points to a line, if they are in a grid that runs right and up", min = 0)
        public int columns;

        @Setting(doc = "distance between the grid's points", unit = "m")
        public float spacing = 0.25f;

        public Shape shape = new Shape.Point();

        @Override
        public void fill(Group group) {
            group.spawn(count, p -> {
                Vec place = shape.sample(p).add(p.vec(at));
                if (columns > 0) {
                    Cell cell = Cell.of(p.birthIndex(), columns);
                    place = place.add(
                            p.vec(cell.column(), cell.line(), Scalar.of(0)).mul(spacing));
                }
                p.setPosition(place);
                if (p.has(VectorColumn.VELOCITY)) {
                    p.setVelocity(p.vec(velocity));
                }
            });
        }
    }

    /** Which points of a cloth or a rope are held. */
    public enum Pinned {
        NONE,
        /** A cloth's first line, or a rope's first point. */
        START,
        /** The two ends of a cloth's first line, or of a rope. */
        ENDS;

        void pin(Group group, int first, int last, int lastOfStart) {
            if (this != NONE) {
                group.add(new Pin());
                (this == START ? IntStream.rangeClosed(first, lastOfStart) : IntStream.of(first, last))
                        .forEach(row -> group.set(Pin.PINNED, row, 1));
            }
        }
    }

    /** A rectangle of cloth, of the group's {@link Cloth} material. */
    public static final class Weave implements Filling {
        @Setting(doc = "where its first point is", unit = "m")
        public final Vector3f corner = new Vector3f();

        @Setting(doc = "its first edge", unit = "m")
        public final Vector3f across = new Vector3f(1, 0, 0);

        @Setting(doc = "its second edge", unit = "m")
        public final Vector3f down = new Vector3f(0, -1, 0);

        @Setting(doc = "points along the first edge", min = 2, max = 2048)
        public int columns = 16;

        @Setting(doc = "points along the second edge", min = 2, max = 2048)
        public int lines = 16;

        @Setting(doc = "its weight", unit = "kg/m²", min = 1e-4f, max = 1e4f)
        public float density = 0.3f;

        @Setting(doc = "which points of the first line are held")
        public Pinned pin = Pinned.NONE;

        @Override
        public void fill(Group group) {
            int first = (group.has(Cloth.class) ? group.get(Cloth.class) : new Cloth())
                    .weave(group, corner, across, down, columns, lines, density);
            pin.pin(group, first, first + columns - 1, first + columns - 1);
        }
    }

    /** A rope. */
    public static final class Line implements Filling {
        @Setting(doc = "where it starts", unit = "m")
        public final Vector3f from = new Vector3f();

        @Setting(doc = "where it ends", unit = "m")
        public final Vector3f to = new Vector3f(1, 0, 0);

        @Setting(doc = "its particles", min = 2, max = 1e6f)
        public int points = 16;

        @Setting(doc = "its length; 0 for the distance between its ends", unit = "m", min = 0)
        public float length;

        @Setting(doc = "pull that would double its length", unit = "N", min = 0)
        public float stiffness = Elasticity.RIGID;

        @Setting(doc = "flexural rigidity", unit = "N·m²", min = 0)
        public float bending;

        @Setting(doc = "which points are held")
        public Pinned pin = Pinned.NONE;

        @Override
        public void fill(Group group) {
            int first = group.count();
            Rope.string(group, from, to, points, length > 0 ? length : from.distance(to), stiffness, bending);
            pin.pin(group, first, first + points - 1, first);
        }
    }

    /** One instance of an effect. */
    public static final class Play {
        @Setting(doc = "where it is", unit = "m")
        public final Vector3f at = new Vector3f();

        @Setting(doc = "how far it is turned about z", unit = "°")
        public float rotation;

        @Setting(doc = "multiplies its size", min = 1e-9f)
        public float scale = 1;

        @Setting(doc = "multiplies the number of its particles", min = 0)
        public float rate = 1;

        public Color tint = Color.WHITE;

        Instance start(Effect effect, Simulation simulation) {
            return effect.play(simulation)
                    .at(at.x, at.y, at.z)
                    .rotation(rotation)
                    .scale(scale)
                    .rate(rate)
                    .tint(tint);
        }
    }
}
