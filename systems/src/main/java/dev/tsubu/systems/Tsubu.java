package dev.tsubu.systems;

import com.artemis.BaseSystem;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.SimulationBuilder;
import dev.tsubu.systems.collide.BounceSystem;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.emit.CarrySystem;
import dev.tsubu.systems.emit.EmissionSystem;
import dev.tsubu.systems.event.EventSystem;
import dev.tsubu.systems.fluid.FluidWallSystem;
import dev.tsubu.systems.force.CourseSystem;
import dev.tsubu.systems.force.CurlNoiseSystem;
import dev.tsubu.systems.force.DragSystem;
import dev.tsubu.systems.force.GravitySystem;
import dev.tsubu.systems.force.MagnetSystem;
import dev.tsubu.systems.force.RepellerSystem;
import dev.tsubu.systems.force.SpringAnchorSystem;
import dev.tsubu.systems.force.VortexSystem;
import dev.tsubu.systems.force.WindSystem;
import dev.tsubu.systems.gravity.MutualGravitySystem;
import dev.tsubu.systems.grid.GridForceSystem;
import dev.tsubu.systems.grid.GridSystem;
import dev.tsubu.systems.hand.GrabSystem;
import dev.tsubu.systems.hand.PointerSystem;
import dev.tsubu.systems.hand.SnapSystem;
import dev.tsubu.systems.internal.contact.ContactSolver;
import dev.tsubu.systems.internal.fluid.FluidSolver;
import dev.tsubu.systems.life.AgeingSystem;
import dev.tsubu.systems.life.DeathSystem;
import dev.tsubu.systems.link.ClothSystem;
import dev.tsubu.systems.link.LinkSolver;
import dev.tsubu.systems.link.SheetSystem;
import dev.tsubu.systems.look.TrailSystem;
import dev.tsubu.systems.matter.MatterSystem;
import dev.tsubu.systems.motion.DriftSystem;
import dev.tsubu.systems.motion.FrameSystem;
import dev.tsubu.systems.motion.MotionSystem;
import dev.tsubu.systems.motion.PendulumSystem;
import dev.tsubu.systems.motion.PinSystem;
import dev.tsubu.systems.motion.PlacementSystem;
import dev.tsubu.systems.motion.SleepSystem;
import dev.tsubu.systems.motion.SpeedLimitSystem;
import dev.tsubu.systems.motion.UnderflowSystem;
import dev.tsubu.systems.motion.WrapSystem;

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
            new PointerSystem(),
            new GrabSystem(),
            new PlacementSystem(),
            new EmissionSystem(),
            new ClothSystem(),
            new TrailSystem(),
            new DriftSystem(),
            new GravitySystem(),
            new WindSystem(),
            new DragSystem(),
            new MagnetSystem(),
            new RepellerSystem(),
            new VortexSystem(),
            new CurlNoiseSystem(),
            new GridForceSystem(),
            new CourseSystem(),
            new FrameSystem(),
            new SnapSystem(),
            new SpringAnchorSystem(),
            new SheetSystem(),
            new MutualGravitySystem(),
            new MotionSystem(),
            new PendulumSystem(),
            new SpeedLimitSystem(),
            new FluidWallSystem(),
            new MatterSystem(new LinkSolver(), new FluidSolver(), new ContactSolver()),
            new BounceSystem(),
            new PinSystem(),
            new CourseSystem.Resume(),
            new WrapSystem(),
            new AgeingSystem(),
            new DeathSystem(),
            new EventSystem(Collider::touching),
            new CarrySystem(),
            new UnderflowSystem(),
            new SleepSystem(),
            new GridSystem()
        };
    }
}
