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
    private transient @Nullable QuickCheck quick;

    /** Every number, in order. An array's are followed by its length, so that no change of lengths goes unseen. */
    @Stored("seen")
    private double[] seen = {};

    /** Starts to watch, and throws if a setting is already out of range. */
    public SettingWatch(Object owner) {
        this.owner = owner;
        poll();
    }

    /** Returns whether anything changed since the last call. It throws for as long as a setting is out of range. */
    public boolean poll() {
        if (quick == null) {
            quick = QuickCheck.of(owner.getClass());
        }
        if (quick.isUnchanged(owner, seen)) {
            return false;
        }
        if (fields == null || owner instanceof SettingField.Source) {
            fields = SettingField.ofObject(owner);
        }
        boolean changed = false;
        int slot = 0;
        for (int f = 0; f < fields.size(); f++) {
            SettingField field = fields.get(f);
            int size = field.size(owner);
            for (int index = 0; index < size; index++) {
                double value = field.get(owner, index);
                if (!field.range().contains(value)) {
                    field.range().check(owner.getClass().getSimpleName() + "." + field.nameOf(index), value);
                }
                changed |= note(slot++, value);
            }
            if (field.isArray()) {
                changed |= note(slot++, size);
            }
        }
        if (slot < seen.length) {
            seen = Arrays.copyOf(seen, slot);
            changed = true;
        }
        return changed;
    }

    /** Keeps a number, and returns whether it is new. */
    private boolean note(int slot, double value) {
        if (slot >= seen.length) {
            int known = seen.length;
            seen = Arrays.copyOf(seen, 2 * slot + 1);
            Arrays.fill(seen, known, seen.length, Double.NaN);
        }
        boolean changed = value != seen[slot];
        seen[slot] = value;
        return changed;
    }
}
