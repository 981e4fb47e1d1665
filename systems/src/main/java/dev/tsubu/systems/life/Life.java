package dev.tsubu.systems.life;

import com.artemis.Component;
import dev.tsubu.engine.ColumnOwner;
import dev.tsubu.engine.Columns;
import dev.tsubu.engine.Settings;
import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;

/** Gives each particle an age and, unless it is immortal, a span after which it dies. */
@Stored("life")
public final class Life extends Component implements ColumnOwner {
    /** Seconds since birth. */
    public static final FloatColumn AGE = new FloatColumn("age");

    /** The age at death. Immortal particles have no such column. */
    public static final FloatColumn SPAN =
            new FloatColumn("life span", Column.Kind.STATE, "a Life that is not immortal");

    @Setting(
            doc = "mean life of a new particle",
            unit = "s",
            min = 1e-6f,
            max = 1e5f,
            usual = {0.1f, 10})
    public float seconds = 1;

    @Setting(doc = "share by which a life may be longer or shorter", min = 0, max = 1)
    public float variation;

    /** Whether particles age without dying. */
    public boolean immortal;

    public Life() {}

    public Life(float seconds) {
        this.seconds = seconds;
    }

    /** Makes lives that are drawn evenly from a range. */
    public static Life between(float shortest, float longest) {
        Life life = new Life((shortest + longest) / 2);
        life.variation = Math.abs(longest - shortest) / (shortest + longest);
        return life;
    }

    /** Makes particles age without dying. */
    public static Life immortal() {
        Life life = new Life();
        life.immortal = true;
        return life;
    }

    @Override
    public void declare(Columns columns) {
        columns.add(AGE);
        if (columns.choice(() -> immortal ? 1 : 0) == 0) {
            columns.add(SPAN, p -> {
                Settings<Life> life = p.settings(this);
                Scalar mean = life.scalar(l -> l.seconds);
                return life.choice(l -> l.variation == 0)
                        ? mean
                        : mean.mul(p.random(-1, 1)
                                .mul(life.scalar(l -> l.variation))
                                .add(1));
            });
        }
    }
}
