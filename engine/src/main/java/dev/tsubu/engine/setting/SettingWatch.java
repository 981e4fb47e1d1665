package dev.tsubu.engine.setting;

import dev.tsubu.engine.state.Stored;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Notices when the settings of one object change, and checks the new values. */
@Stored("setting watch")
public final class SettingWatch {
    @Stored("owner")
    private final Object owner;

    private transient @Nullable List<SettingField> fields;

    @Stored("seen")
    private final double[] seen;

    /** Starts to watch, and throws if a setting is already out of range. */
    public SettingWatch(Object owner) {
        this.owner = owner;
        seen = new double
                [SettingField.ofObject(owner).stream()
                        .mapToInt(SettingField::axes)
                        .sum()];
        Arrays.fill(seen, Double.NaN);
        poll();
    }

    /** Returns whether anything changed since the last call. It throws for as long as a setting is out of range. */
    public boolean poll() {
        if (fields == null || owner instanceof SettingField.Source) {
            fields = SettingField.ofObject(owner);
        }
        boolean changed = false;
        int slot = 0;
        for (int f = 0; f < fields.size(); f++) {
            SettingField field = fields.get(f);
            for (int axis = 0; axis < field.axes(); axis++, slot++) {
                double value = field.get(owner, axis);
                if (value != seen[slot]) {
                    if (!field.range().contains(value)) {
                        String suffix = field.axes() == 1 ? "" : "." + "xyz".charAt(axis);
                        field.range().check(owner.getClass().getSimpleName() + "." + field.name() + suffix, value);
                    }
                    seen[slot] = value;
                    changed = true;
                }
            }
        }
        return changed;
    }
}
