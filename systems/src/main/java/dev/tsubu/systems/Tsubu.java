package dev.tsubu.systems;

import com.artemis.BaseSystem;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.SimulationBuilder;
import dev.tsubu.systems.collide.BounceSystem;
import dev.tsubu.systems.collide.ContainmentSystem;
import dev.tsubu.systems.emit.EmissionSystem;
import dev.tsubu.systems.force.DragSystem;
import dev.tsubu.systems.force.GravitySystem;
import dev.tsubu.systems.force.MagnetSystem;
import dev.tsubu.systems.force.RepellerSystem;
import dev.tsubu.systems.force.SpringAnchorSystem;
import dev.tsubu.systems.force.WindSystem;
import dev.tsubu.systems.life.AgeingSystem;
import dev.tsubu.systems.life.DeathSystem;
import dev.tsubu.systems.link.SheetSystem;
import dev.tsubu.systems.motion.DriftSystem;
import dev.tsubu.systems.motion.MotionSystem;
import dev.tsubu.systems.motion.PinSystem;
import dev.tsubu.systems.motion.PlacementSystem;
import dev.tsubu.systems.motion.UnderflowSystem;

/** Starts a simulation that has the standard systems. One that matches no group costs nothing. */
public final class Tsubu {
    private Tsubu() {}

    public static SimulationBuilder in2D() {
        return Simulation.builder().dimensions(2).with(standardSystems());
    }

    public static SimulationBuilder in3D() {
        return Simulation.builder().dimensions(3).with(standardSystems());
    }

    /** Makes a new instance of each standard system, in the order that they run. */
    public static BaseSystem[] standardSystems() {
        return new BaseSystem[] {
            new PlacementSystem(),
            new EmissionSystem(),
            new DriftSystem(),
            new GravitySystem(),
            new WindSystem(),
            new DragSystem(),
            new MagnetSystem(),
            new RepellerSystem(),
            new SpringAnchorSystem(),
            new SheetSystem(),
            new MotionSystem(),
            new BounceSystem(),
            new ContainmentSystem(),
            new PinSystem(),
            new AgeingSystem(),
            new DeathSystem(),
            new UnderflowSystem()
        };
    }
}
