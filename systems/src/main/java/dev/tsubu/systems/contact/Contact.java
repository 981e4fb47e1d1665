package dev.tsubu.systems.contact;

import com.artemis.Component;
import dev.tsubu.engine.ColumnOwner;
import dev.tsubu.engine.Columns;
import dev.tsubu.engine.Pace;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.matter.Matter;
import dev.tsubu.systems.motion.Mass;
import dev.tsubu.systems.motion.Radius;

/**
 * Has a group's particles collide, at their {@link Radius} and with their {@link Mass}, with those of every group that
 * has this too. They do not spin. Between two groups, restitution and friction are the means of theirs.
 */
@Stored("contact")
public final class Contact extends Component implements Matter, ColumnOwner {
    @Setting(doc = "share of the approach speed that a collision returns", min = 0, max = 1)
    public float restitution;

    @Setting(
            doc = "Coulomb coefficient",
            min = 0,
            usual = {0, 1.5f})
    public float friction;

    @Setting(doc = "whether the group's particles also collide with each other")
    public boolean withinGroup = true;

    @Setting(
            doc = "least substeps; a pile's overlap falls as their square",
            min = 1,
            max = Pace.MAX_SUBSTEPS,
            usual = {1, 32})
    public int substeps = 8;

    public Contact restitution(float share) {
        restitution = share;
        return this;
    }

    public Contact friction(float coefficient) {
        friction = coefficient;
        return this;
    }

    @Override
    public int substeps() {
        return substeps;
    }

    @Override
    public void declare(Columns columns) {
        Radius.declareUnlessGiven(columns);
    }
}
