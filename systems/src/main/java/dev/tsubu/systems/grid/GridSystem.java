package dev.tsubu.systems.grid;

import dev.tsubu.engine.Handle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.SimulationSystem;
import dev.tsubu.engine.state.Stored;
import java.util.List;

/** After {@link Phase#RULES}: adds the step's deposits to each {@link Grid}, and then diffuses and decays it. */
@Stored("grid system")
public final class GridSystem extends SimulationSystem {
    private transient List<Grid> grids = List.of();
    private transient int structure = -1;

    public GridSystem() {
        super(Phase.after(Phase.RULES, "grids"));
    }

    @Override
    protected void processSystem() {
        settle();
        double seconds = simulation().stepSeconds();
        for (int i = 0; i < grids.size(); i++) {
            Grid grid = grids.get(i);
            grid.requireRoomIn(simulation().dimensions());
            grid.cells()
                    .diffuse(
                            simulation(),
                            variance(grid, 0, seconds),
                            variance(grid, 1, seconds),
                            variance(grid, 2, seconds),
                            grid.edges == Grid.Edges.WRAP,
                            (float) StrictMath.exp(-grid.decay * seconds));
        }
    }

    /** The heat equation spreads a point into a Gaussian of the variance 2Dt, here in cells squared. */
    private static double variance(Grid grid, int axis, double seconds) {
        return 2 * grid.diffusion * seconds / (grid.cellSize(axis) * grid.cellSize(axis));
    }

    /** A later system may deposit too, or this one be off. No deposit may wait between steps, unseen by a snapshot. */
    @Override
    protected void endStep() {
        settle();
    }

    private void settle() {
        if (structure != simulation().structureVersion()) {
            structure = simulation().structureVersion();
            List<Handle> owners = simulation().entitiesWith(Grid.class);
            if (!owners.isEmpty() || !grids.isEmpty()) {
                follow(owners);
            }
        }
        for (int i = 0; i < grids.size(); i++) {
            Grid grid = grids.get(i);
            grid.cells().settle(grid.grain / grid.cellMeasure());
        }
    }

    /** Several groups may have the same grid. One that no entity has any more frees its memory on the device. */
    private void follow(List<Handle> owners) {
        List<Grid> present =
                owners.stream().map(owner -> owner.get(Grid.class)).distinct().toList();
        grids.stream().filter(grid -> !present.contains(grid)).forEach(Grid::leaveDevice);
        grids = present;
    }
}
