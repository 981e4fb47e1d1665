package dev.tsubu.demos.scenes;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.Component;
import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Restarts;
import dev.tsubu.demos.scene.Scalable;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.FormulaSystem;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Settings;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.grid.Grid;
import dev.tsubu.systems.grid.GridLook;
import dev.tsubu.systems.look.Gradient;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;
import dev.tsubu.systems.motion.Wrap;
import java.util.List;

/** A slime mould, Physarum, as many agents that follow one another's scent. Only the scent is drawn. */
@About(
        name = "slime",
        topic = About.Topic.EFFECTS,
        shows = "Each speck turns toward the scent ahead of it and leaves its own. Together they grow a web of veins.",
        equation = "∂c/∂t = D∇²c − kc + deposits",
        poster = 9)
@Stored("slime scene")
public final class Slime extends Scene implements Scalable {
    @Restarts
    @Setting(
            doc = "number of particles",
            min = 1,
            usual = {10_000, 1_000_000})
    public int count = 200_000;

    @Setting(doc = "how far ahead each smells, as a time", unit = "s", min = 0.02f, max = 0.5f)
    public float reach = 0.1f;

    @Setting(doc = "how fast each turns", unit = "rad/s", min = 0, max = 60)
    public float turning = 10;

    @Setting(doc = "how fast the scent fades", unit = "1/s", min = 0.1f, max = 20)
    public float decay = 2;

    private final Forager forager = new Forager();
    private final Grid scent = new Grid(16, 10, 960, 600).wrapping().diffusion(1e-4f);

    @Stored("forager")
    public static final class Forager extends Component {
        public float reach;
        public float turning;
        public float scentPerSecond;
    }

    /** Smells to the left and to the right, turns toward the stronger unless it is crowded, and leaves scent. */
    @Stored("foraging system")
    private static final class ForagingSystem extends FormulaSystem {
        ForagingSystem() {
            super(Phase.FORCES, Aspect.all(Forager.class, Grid.class));
        }

        @Override
        protected void define(Particle p) {
            Settings<Forager> forager = p.settings(Forager.class);
            Grid scent = p.group().get(Grid.class);
            Scalar speed = p.velocity().length();
            Vec ahead = p.velocity().mul(forager.scalar(f -> f.reach));
            Vec aside = ahead.perpendicular().mul(0.5f);
            Scalar left = scent.sample(p, p.position().add(ahead).add(aside)).value();
            Scalar right = scent.sample(p, p.position().add(ahead).sub(aside)).value();
            // Too much scent repels, or all would end in one thick vein.
            Scalar liking = left.add(right).div(13).complement().max(-1);
            Scalar lean =
                    left.sub(right).div(left.add(right).add(2)).mul(liking).add(p.random(-0.5f, 0.5f));
            Scalar turn = lean.mul(forager.scalar(f -> f.turning)).mul(p.dt());
            p.setVelocity(p.velocity()
                    .add(p.velocity().perpendicular().mul(turn))
                    .direction()
                    .mul(speed));
            scent.deposit(p, p.position(), forager.scalar(f -> f.scentPerSecond).mul(p.dt()));
        }
    }

    @Override
    public View view() {
        return new View.Flat(0, 0, 16, 10);
    }

    @Override
    public void scaleTo(int particles) {
        count = particles;
    }

    @Override
    protected List<BaseSystem> systems() {
        return List.of(new ForagingSystem());
    }

    @Override
    protected void tune() {
        forager.reach = reach;
        forager.turning = turning;
        // The scent's mean is then 1, at any count and decay.
        forager.scentPerSecond = decay * 16 * 10 / count;
        scent.decay = decay;
    }

    @Override
    protected void build(Simulation simulation) {
        // About three cells a particle, so that a trail is unbroken.
        scent.cellsY = (int) Math.max(50, Math.min(1200, Math.sqrt(1.8 * count)));
        scent.cellsX = scent.cellsY * 16 / 10;
        Gradient embers = Gradient.rgb(0x0a1030, 0x1c2a70, 0x6a2c91, 0xd8406a, 0xff9438, 0xffe08a, 0xffffff);
        GridLook look = new GridLook(0, 11, embers.withAlpha(0, 1, 1, 1, 1, 1, 1));
        look.gamma = 0.62f;
        simulation
                .addGroup("mould", new Position(), new Velocity(), new Wrap(16, 10, 1), forager, scent, look)
                .spawn(count, p -> {
                    Scalar angle = p.random(0, 2 * (float) Math.PI);
                    Vec outward = p.vec(angle.cos(), angle.sin(), Scalar.of(0));
                    p.setPosition(outward.mul(p.random().sqrt().mul(4.5f)));
                    p.setVelocity(outward.mul(p.random(0.3f, 2.2f)));
                });
    }
}
