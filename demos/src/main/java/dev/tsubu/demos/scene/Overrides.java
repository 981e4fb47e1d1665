package dev.tsubu.demos.scene;

import com.artemis.Component;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.setting.SettingField;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Gives components the settings that a user has asked for, and keeps the scene's own code from changing those. */
final class Overrides {
    private final Simulation simulation;
    private final List<Wish> wishes;
    private final List<Target> targets = new ArrayList<>();
    private int structure = -1;

    /** One {@code --set}, with its path both as it was typed and as it was understood. */
    private record Wish(String typed, SettingPath path, String value) {
        IllegalArgumentException refused(IllegalArgumentException cause) {
            return new IllegalArgumentException("Cannot set " + typed + ": " + cause.getMessage(), cause);
        }
    }

    private record Target(Wish wish, Component owner, SettingField field) {}

    /** Takes values by path. Where two reach one setting, the later wins. */
    Overrides(Simulation simulation, Map<String, String> values) {
        this.simulation = simulation;
        wishes = values.entrySet().stream()
                .map(each -> new Wish(each.getKey(), SettingPath.parse(each.getKey()), each.getValue()))
                .toList();
    }

    /** Sets the components that have come since the last call. */
    void update() {
        if (!wishes.isEmpty() && structure != simulation.structureVersion()) {
            apply(path -> false);
        }
    }

    /** The same, but it also sets the chosen paths again where they were set before. */
    void apply(Predicate<String> again) {
        List<Target> known = List.copyOf(targets);
        targets.clear();
        for (Wish wish : wishes) {
            try {
                for (Component owner : wish.path.find(simulation)) {
                    Target target = new Target(wish, owner, wish.path.fieldOf(owner));
                    if (again.test(wish.typed) || !known.contains(target)) {
                        target.field.parse(owner, wish.value);
                    }
                    targets.add(target);
                }
            } catch (IllegalArgumentException e) {
                throw wish.refused(e);
            }
        }
        structure = simulation.structureVersion();
    }

    /** Runs the scene's code, and undoes what that did to the overridden settings. A slider can still move them. */
    void holdThrough(Runnable sceneCode) {
        if (wishes.isEmpty()) {
            sceneCode.run();
            return;
        }
        update();
        List<double[]> held = targets.stream()
                .map(target -> target.field.values(target.owner))
                .toList();
        sceneCode.run();
        for (int i = 0; i < held.size(); i++) {
            targets.get(i).field.setValues(targets.get(i).owner, held.get(i));
        }
        update();
    }

    boolean areAllFound() {
        return wishes.stream().allMatch(this::isFound);
    }

    void requireAllFound() {
        for (Wish wish : wishes) {
            if (!isFound(wish)) {
                throw wish.refused(wish.path.whyNotFound(simulation));
            }
        }
    }

    private boolean isFound(Wish wish) {
        return !wish.path.find(simulation).isEmpty();
    }
}
