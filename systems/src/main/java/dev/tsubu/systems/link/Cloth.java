package dev.tsubu.systems.link;

import com.artemis.Component;
import dev.tsubu.engine.ColumnOwner;
import dev.tsubu.engine.Columns;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.emit.Cell;
import dev.tsubu.systems.force.Facing;
import dev.tsubu.systems.look.Mesh;
import dev.tsubu.systems.motion.Mass;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A woven rectangle. Its stiffnesses are those of the material, and mean the same at any number of points or substeps.
 * For it to collide with itself, give its group a {@code Contact} and a radius of just under half the spacing.
 */
@Stored("cloth")
public final class Cloth extends Component implements ColumnOwner, Mesh {
    static final int LONGEST_SIDE = 2048;

    @Setting(
            doc = "pull on each metre of edge that would double its length",
            unit = "N/m",
            min = 0,
            usual = {10, 100_000})
    public float stretch = Elasticity.RIGID;

    @Setting(
            doc = "the same, along the diagonals",
            unit = "N/m",
            min = 0,
            usual = {0, 500})
    public float shear = 50;

    @Setting(
            doc = "flexural rigidity",
            unit = "N·m",
            min = 0,
            usual = {0, 0.02f})
    public float bend = 1e-4f;

    @Setting(
            doc = "stretch, as a share of the length, at which it tears; 0 for never",
            min = 0,
            usual = {0, 3})
    public float tearStrain;

    @Stored("weave")
    private @Nullable Weave weave;

    /**
     * Adds a cloth's particles, in lines from a corner, and returns the first row. The group gets this component, and a
     * mass and links, if it has none.
     *
     * @param across the first edge, from the corner
     * @param down the second edge
     * @param density in kg/m²
     */
    public int weave(
            Group group, Vector3fc corner, Vector3fc across, Vector3fc down, int columns, int lines, float density) {
        if (weave != null || (group.has(Cloth.class) && !equals(group.get(Cloth.class)))) {
            throw new IllegalStateException("A Cloth is woven once, and a group holds one; make a group for each");
        }
        Range side = new Range(2, LONGEST_SIDE, "points");
        side.check("A cloth's width", columns);
        side.check("A cloth's length", lines);
        float area = across.cross(down, new Vector3f()).length();
        float each = (float) (new Range(1e-4, 1e4, "kg/m²").check("A cloth's density", density)
                * new Range(1e-6, Setting.LIMIT, "m²").check("A cloth's area", area)
                / columns
                / lines);
        Links.of(group);
        group.add(this, group.has(Mass.class) ? group.get(Mass.class) : new Mass(each));
        int first = group.spawn((long) columns * lines, p -> {
            Cell cell = Cell.of(p.birthIndex(), columns);
            p.setPosition(p.vec(corner)
                    .add(p.vec(across).mul(cell.column().div(columns - 1)))
                    .add(p.vec(down).mul(cell.line().div(lines - 1))));
            p.set(Mass.KILOGRAMS, Scalar.of(each));
        });
        weave = new Weave(group, first, columns, lines, across.length() / (columns - 1), down.length() / (lines - 1));
        weave.tune(this);
        return first;
    }

    /** Returns the intact links along its warp and weft, whose strain is the cloth's stretch. */
    public List<Link> threads() {
        return weave == null ? List.of() : weave.threads();
    }

    @Override
    public void declare(Columns columns) {
        columns.add(Facing.NORMAL);
    }

    @Override
    public int[] triangles(Group group) {
        return weave == null ? new int[0] : weave.triangles();
    }

    @Nullable
    Weave woven() {
        return weave;
    }
}
