package dev.tsubu.engine;

import static java.util.Objects.requireNonNull;

import com.artemis.BaseSystem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The systems of a simulation in the order that they run: by phase, then as they ask, then as they were added. */
public final class Schedule {
    private final Map<BaseSystem, Phase> phases;
    private final List<BaseSystem> systems;

    Schedule(Map<BaseSystem, Phase> added) {
        phases = new LinkedHashMap<>(added);
        systems = sort(predecessors());
    }

    public List<BaseSystem> systems() {
        return systems;
    }

    public Phase phaseOf(BaseSystem system) {
        return requireNonNull(phases.get(system), "The system is not in this simulation");
    }

    /** The name that messages and the printed schedule use. */
    public static String nameOf(BaseSystem system) {
        Class<?> type = system.getClass();
        return type.isAnonymousClass()
                ? type.getName().substring(type.getName().lastIndexOf('.') + 1)
                : type.getSimpleName();
    }

    private Map<BaseSystem, Set<BaseSystem>> predecessors() {
        Map<BaseSystem, Set<BaseSystem>> earlier = new HashMap<>();
        phases.keySet().forEach(system -> earlier.put(system, new LinkedHashSet<>()));
        for (BaseSystem system : phases.keySet()) {
            RunsAfter after = system.getClass().getAnnotation(RunsAfter.class);
            RunsBefore before = system.getClass().getAnnotation(RunsBefore.class);
            if (after != null) {
                Arrays.stream(after.value()).forEach(type -> order(find(type, system), system, earlier));
            }
            if (before != null) {
                Arrays.stream(before.value()).forEach(type -> order(system, find(type, system), earlier));
            }
        }
        return earlier;
    }

    private BaseSystem find(Class<? extends BaseSystem> type, BaseSystem asker) {
        return phases.keySet().stream()
                .filter(type::isInstance)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(nameOf(asker) + " is ordered against "
                        + type.getSimpleName() + ", which is not in the simulation"));
    }

    private void order(BaseSystem first, BaseSystem second, Map<BaseSystem, Set<BaseSystem>> earlier) {
        if (phaseOf(first).compareTo(phaseOf(second)) > 0) {
            throw new IllegalArgumentException(nameOf(first) + " cannot run before " + nameOf(second) + ": its phase, "
                    + phaseOf(first) + ", comes after " + phaseOf(second));
        }
        requireNonNull(earlier.get(second)).add(first);
    }

    private List<BaseSystem> sort(Map<BaseSystem, Set<BaseSystem>> earlier) {
        Set<BaseSystem> sorted = new LinkedHashSet<>();
        phases.keySet().stream()
                .sorted(Comparator.comparing(this::phaseOf))
                .forEach(system -> place(system, earlier, sorted, new ArrayList<>()));
        return List.copyOf(sorted);
    }

    private static void place(
            BaseSystem system,
            Map<BaseSystem, Set<BaseSystem>> earlier,
            Set<BaseSystem> sorted,
            List<BaseSystem> path) {
        if (sorted.contains(system)) {
            return;
        }
        int seen = path.indexOf(system);
        path.add(system);
        if (seen >= 0) {
            throw new IllegalArgumentException("The order of the systems is circular: "
                    + path.stream().skip(seen).map(Schedule::nameOf).collect(Collectors.joining(" after ")));
        }
        requireNonNull(earlier.get(system)).forEach(first -> place(first, earlier, sorted, path));
        path.remove(system);
        sorted.add(system);
    }

    /** Returns a line for each system, with its phase. */
    @Override
    public String toString() {
        return systems.stream()
                .map(system -> String.format(
                        Locale.ROOT, "%-8s %s%s", phaseOf(system), nameOf(system), system.isEnabled() ? "" : " (off)"))
                .collect(Collectors.joining("\n"));
    }
}
