package dev.tsubu.systems.grid;

import com.artemis.Aspect;
import dev.tsubu.engine.Formula;
import dev.tsubu.engine.FormulaSystem;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Simulation;
import dev.tsubu.systems.Lab;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.motion.Position;

/** Adds to {@link Lab} a way to run one formula on every group. */
abstract class GridLab extends Lab {
    static class Does extends FormulaSystem {
        private final Formula formula;

        Does(Phase phase, Formula formula) {
            super(phase, Aspect.all(Position.class));
            this.formula = formula;
        }

        @Override
        protected void define(Particle p) {
            formula.define(p);
        }
    }

    /** Artemis allows one system of each class. An anonymous subclass would bring the test itself into the hash. */
    static final class DoesToo extends Does {
        DoesToo(Phase phase, Formula formula) {
            super(phase, formula);
        }
    }

    /** Opens a simulation with the grid, in which the formula runs after the particles have moved. */
    protected Simulation open(int dimensions, Grid grid, Formula formula) {
        open((dimensions == 2 ? Tsubu.in2D() : Tsubu.in3D()).with(new Does(Phase.RULES, formula)));
        sim.add(grid);
        return sim;
    }
}
