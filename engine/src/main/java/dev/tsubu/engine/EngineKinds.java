package dev.tsubu.engine;

import dev.tsubu.engine.formula.Lookup;
import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.setting.SettingField;
import dev.tsubu.engine.setting.SettingWatch;
import dev.tsubu.engine.state.Integers;
import dev.tsubu.engine.state.StoredKinds;
import java.util.List;

/** The engine's own classes that a snapshot may have to make. It is public only because it is a service. */
public final class EngineKinds implements StoredKinds {
    @Override
    public List<Class<?>> classes() {
        return List.of(
                Layers.class,
                Zone.class,
                Spawner.class,
                Lookup.class,
                Integers.class,
                Range.class,
                SettingWatch.class,
                SettingField.class);
    }
}
