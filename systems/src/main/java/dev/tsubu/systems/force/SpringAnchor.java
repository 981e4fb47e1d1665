package dev.tsubu.systems.force;

import com.artemis.Component;
import dev.tsubu.engine.ColumnOwner;
import dev.tsubu.engine.Columns;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Located;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Shift;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.device.CpuBound;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.motion.Mass;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Ties each particle by a spring to a home of its own, at first the place where it was born. */
@Stored("spring anchor")
public final class SpringAnchor extends Component implements ColumnOwner, CpuBound, Located {
    public static final VectorColumn HOME = new VectorColumn("home");

    @Setting(
            doc = "force for each metre from home; with no Mass, in 1/s²",
            unit = "N/m",
            min = 0,
            usual = {0, 500})
    public float stiffness = 100;

    @Setting(
            doc = "how quickly speed is lost",
            unit = "1/s",
            min = 0,
            usual = {0, 30})
    public float damping;

    @Setting(
            doc = "moves every home by this much",
            unit = "m",
            usual = {-5, 5})
    public final Vector3f shift = new Vector3f();

    @Setting(doc = "goes straight home, for reduced motion")
    public boolean instant;

    public SpringAnchor() {}

    public SpringAnchor(float stiffness, float damping) {
        this.stiffness = stiffness;
        this.damping = damping;
    }

    @Override
    public void declare(Columns columns) {
        columns.add(HOME, Particle::position);
    }

    @Override
    public @Nullable String whyOnCpu(Group group) {
        return group.has(Mass.class) ? "its lightest particle sets the substeps of its springs" : null;
    }

    @Override
    public void shift(Shift shift) {
        shift.move(HOME);
    }
}
