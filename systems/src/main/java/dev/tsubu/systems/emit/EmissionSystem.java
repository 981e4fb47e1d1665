package dev.tsubu.systems.emit;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Handle;
import dev.tsubu.engine.Located;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.RunsAfter;
import dev.tsubu.engine.Shift;
import dev.tsubu.engine.SimulationSystem;
import dev.tsubu.engine.random.Mixer;
import dev.tsubu.engine.state.Stored;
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
@Stored("emission system")
public final class EmissionSystem extends SimulationSystem implements Located {
    /** The seconds for which an effect that nothing plays keeps its groups, and so their memory and compiled loops. */
    private static final double LINGER = 30;

    @Stored("effects")
    private final List<EffectRun> effectRuns = new ArrayList<>();

    private transient int structure = -1;

    @Stored("plays")
    private long plays;

    public EmissionSystem() {
        super(Phase.EMIT);
    }

    Instance play(Effect effect) {
        EffectRun effectRun = effectRuns.stream()
                .filter(each -> each.claim(effect) && each.isAlive())
                .findFirst()
                .orElse(null);
        if (effectRun == null) {
            effectRun = new EffectRun(simulation(), effect);

            effectRuns.add(effectRun);
        }
        return effectRun.play(plays).seed(Mixer.mix(~simulation().seed(), plays++));
    }

    @Override
    protected void beginStep() {
        findRuns();
        double stepsToArrive = simulation().clock().stepsToFrameEnd();
        for (int i = 0; i < effectRuns.size(); i++) {
            EffectRun effectRun = effectRuns.get(i);
            effectRun.updateParticles();
            effectRun.lookAtPaths(stepsToArrive);
        }
    }

    @Override
    protected void processSystem() {
        findRuns();
        for (int i = 0; i < effectRuns.size(); i++) {
            effectRuns.get(i).beginStep();
        }
        for (int i = 0; i < effectRuns.size(); i++) {
            List<Instance> instances = effectRuns.get(i).instances;
            for (int n = 0; n < instances.size(); n++) {
                if (!instances.get(n).started) {
                    start(effectRuns.get(i), instances.get(n));
                }
            }
        }
        for (int i = 0; i < effectRuns.size(); i++) {
            forEachLayer(effectRuns.get(i), Emission::emit, effectRuns.get(i).instances);
        }
        for (int i = 0; i < effectRuns.size(); i++) {
            forEachLayer(effectRuns.get(i), Emission::answer, effectRuns.get(i).instances);
        }
    }

    @Override
    protected void endStep() {
        for (int i = 0; i < effectRuns.size(); i++) {
            EffectRun effectRun = effectRuns.get(i);
            effectRun.lookAtPaths(1);
            effectRun.endStep();
            effectRun.idleSteps = effectRun.instances.isEmpty() ? effectRun.idleSteps + 1 : 0;
            if (effectRun.idleSteps * simulation().stepSeconds() > LINGER) {
                effectRun.delete();
            }
        }
    }

    private static void forEachLayer(
            EffectRun effectRun, BiConsumer<Emission, List<Instance>> work, List<Instance> instances) {
        for (int i = 0; i < effectRun.emissions.size(); i++) {
            work.accept(effectRun.emissions.get(i), instances);
        }
    }

    private void start(EffectRun effectRun, Instance instance) {
        instance.started = true;
        double seconds = effectRun.emissions.stream()
                .mapToDouble(emission -> emission.emitter.prewarm)
                .max()
                .orElse(0);
        long steps = Math.round(seconds / simulation().stepSeconds());
        if (steps == 0) {
            return;
        }
        List<Group> groups = new ArrayList<>(
                effectRun.emissions.stream().map(emission -> emission.group).toList());
        List<EffectRun> followers = new ArrayList<>();
        for (EffectRun other : effectRuns) {
            if (!other.isEffect()
                    && !other.equals(effectRun)
                    && other.emissions.get(0).follows(groups)) {
                followers.add(other);
                groups.add(other.emissions.get(0).group);
            }
        }
        List<Instance> alone = List.of(instance);
        Stream.concat(Stream.of(effectRun), followers.stream())
                .flatMap(each -> each.emissions.stream())
                .forEach(Emission::beginPrewarm);
        // It stood still until now, whatever it does in this step.
        Vector3f move = new Vector3f(instance.move);
        float speed = instance.speed;
        instance.move.zero();
        instance.speed = 0;
        long now = simulation().steps();
        simulation().runAhead(groups.stream().distinct().toList(), steps, () -> {
            effectRun.emissions.stream()
                    .filter(emission -> now - simulation().steps()
                            <= Math.round(
                                    emission.emitter.prewarm / simulation().stepSeconds()))
                    .forEach(emission -> emission.emit(alone));
            forEachLayer(effectRun, Emission::answer, alone);
            followers.forEach(follower -> forEachLayer(follower, Emission::answer, follower.instances));
        });
        instance.move.set(move);
        instance.speed = speed;
    }

    private void findRuns() {
        if (structure != simulation().structureVersion()) {
            effectRuns.stream()
                    .filter(effectRun -> !effectRun.isAlive())
                    .toList()
                    .forEach(dead -> {
                        dead.delete();
                        effectRuns.remove(dead);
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
            effectRuns.add(new EffectRun(entity, emitter, group));
        }
    }

    @Override
    public void shift(Shift shift) {
        for (EffectRun effectRun : effectRuns) {
            if (effectRun.isAlive() && shift.moves(effectRun.emissions.get(0).group)) {
                effectRun.instances.forEach(instance -> instance.shift(shift));
            }
        }
    }
}
