package dev.tsubu.systems.emit;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Handle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.RunsAfter;
import dev.tsubu.engine.SimulationSystem;
import dev.tsubu.engine.random.Mixer;
import dev.tsubu.systems.motion.PlacementSystem;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.joml.Vector3f;

/**
 * In {@link Phase#EMIT}: makes this step's births, for each {@link Emitter} and each instance of an {@link Effect}.
 * Sub-emitters come last, so that they see their parents' births.
 */
@RunsAfter(PlacementSystem.class)
public final class EmissionSystem extends SimulationSystem {
    /** The seconds for which an effect that nothing plays keeps its groups, and so their memory and compiled loops. */
    private static final double LINGER = 30;

    private final List<Show> shows = new ArrayList<>();
    private int structure = -1;
    private long plays;

    public EmissionSystem() {
        super(Phase.EMIT);
    }

    Instance play(Effect effect) {
        Show show = shows.stream()
                .filter(each -> each.claim(effect) && each.isAlive())
                .findFirst()
                .orElse(null);
        if (show == null) {
            show = new Show(simulation(), effect);

            shows.add(show);
        }
        return show.play(plays).seed(Mixer.mix(~simulation().seed(), plays++));
    }

    @Override
    protected void beginStep() {
        findShows();
        double stepsToArrive = simulation().clock().stepsToFrameEnd();
        for (int i = 0; i < shows.size(); i++) {
            Show show = shows.get(i);
            show.updateParticles();
            show.lookAtPaths(stepsToArrive);
        }
    }

    @Override
    protected void processSystem() {
        findShows();
        for (int i = 0; i < shows.size(); i++) {
            shows.get(i).beginStep();
        }
        for (int i = 0; i < shows.size(); i++) {
            List<Instance> instances = shows.get(i).instances;
            for (int n = 0; n < instances.size(); n++) {
                if (!instances.get(n).started) {
                    start(shows.get(i), instances.get(n));
                }
            }
        }
        for (int i = 0; i < shows.size(); i++) {
            forEachLayer(shows.get(i), Emission::emit, shows.get(i).instances);
        }
        for (int i = 0; i < shows.size(); i++) {
            forEachLayer(shows.get(i), Emission::answer, shows.get(i).instances);
        }
    }

    @Override
    protected void endStep() {
        for (int i = 0; i < shows.size(); i++) {
            Show show = shows.get(i);
            show.lookAtPaths(1);
            show.endStep();
            show.idleSteps = show.instances.isEmpty() ? show.idleSteps + 1 : 0;
            if (show.idleSteps * simulation().stepSeconds() > LINGER) {
                show.delete();
            }
        }
    }

    private static void forEachLayer(Show show, BiConsumer<Emission, List<Instance>> work, List<Instance> instances) {
        for (int i = 0; i < show.emissions.size(); i++) {
            work.accept(show.emissions.get(i), instances);
        }
    }

    private void start(Show show, Instance instance) {
        instance.started = true;
        double seconds = show.emissions.stream()
                .mapToDouble(emission -> emission.emitter.prewarm)
                .max()
                .orElse(0);
        long steps = Math.round(seconds / simulation().stepSeconds());
        if (steps == 0) {
            return;
        }
        List<Group> groups = new ArrayList<>(
                show.emissions.stream().map(emission -> emission.group).toList());
        List<Show> followers = new ArrayList<>();
        for (Show other : shows) {
            if (!other.isEffect()
                    && !other.equals(show)
                    && other.emissions.get(0).follows(groups)) {
                followers.add(other);
                groups.add(other.emissions.get(0).group);
            }
        }
        List<Instance> alone = List.of(instance);
        Stream.concat(Stream.of(show), followers.stream())
                .flatMap(each -> each.emissions.stream())
                .forEach(Emission::beginPrewarm);
        // It stood still until now, whatever it does in this step.
        Vector3f move = new Vector3f(instance.move);
        float speed = instance.speed;
        instance.move.zero();
        instance.speed = 0;
        long now = simulation().steps();
        simulation().runAhead(groups.stream().distinct().toList(), steps, () -> {
            show.emissions.stream()
                    .filter(emission -> now - simulation().steps()
                            <= Math.round(
                                    emission.emitter.prewarm / simulation().stepSeconds()))
                    .forEach(emission -> emission.emit(alone));
            forEachLayer(show, Emission::answer, alone);
            followers.forEach(follower -> forEachLayer(follower, Emission::answer, follower.instances));
        });
        instance.move.set(move);
        instance.speed = speed;
    }

    private void findShows() {
        if (structure != simulation().structureVersion()) {
            shows.stream().filter(show -> !show.isAlive()).toList().forEach(dead -> {
                dead.delete();
                shows.remove(dead);
            });
            simulation().entitiesWith(Emitter.class).forEach(this::admit);
            structure = simulation().structureVersion();
        }
    }

    private void admit(Handle entity) {
        Emitter emitter = entity.get(Emitter.class);
        Emission emission = emitter.emission;
        if (emission != null && emission.isAlive()) {
            if (!emission.entity.equals(entity)) {
                throw new IllegalArgumentException(
                        "One Emitter is in both " + emission.entity + " and " + entity + "; make one for each");
            }
            return;
        }
        if (!((emitter.target == null ? entity : emitter.target) instanceof Group group)) {
            throw new IllegalArgumentException(
                    "The Emitter in " + entity + " has no group to fill; add it to a group, or use new Emitter(group)");
        } else if (group.isAlive()) {
            shows.add(new Show(entity, emitter, group));
        }
    }
}
