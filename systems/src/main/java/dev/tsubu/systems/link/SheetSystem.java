package dev.tsubu.systems.link;

import com.artemis.Aspect;
import dev.tsubu.engine.ColumnSystem;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Pace;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Rows;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.force.SpringAnchor;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;

/**
 * In {@link Phase#FORCES}: reads position and home of a {@link Sheet}'s neighbours, and adds to the acceleration.
 * Sideways a point follows those to its left and right; vertically also the one above. An edge has fewer to follow.
 */
@Stored("sheet system")
public final class SheetSystem extends ColumnSystem {
    public SheetSystem() {
        super(Phase.FORCES, Aspect.all(Position.class, Velocity.class, SpringAnchor.class, Sheet.class));
    }

    @Override
    protected void process(Rows rows) {
        Sheet sheet = rows.group().get(Sheet.class);
        int width = sheet.width;
        int count = rows.group().count();
        for (int axis = 0; axis < simulation().dimensions(); axis++) {
            float[] position = rows.floats(VectorColumn.POSITION.axis(axis));
            float[] home = rows.floats(SpringAnchor.HOME.axis(axis));
            float[] acceleration = rows.floats(VectorColumn.ACCELERATION.axis(axis));
            for (int row = rows.from(), across = row % width; row < rows.to(); row++) {
                float sum = 0;
                int neighbours = 0;
                if (across > 0) {
                    sum += position[row - 1] - home[row - 1];
                    neighbours++;
                }
                across = across + 1 == width ? 0 : across + 1;
                if (across > 0 && row + 1 < count) {
                    sum += position[row + 1] - home[row + 1];
                    neighbours++;
                }
                if (axis > 0 && row >= width) {
                    sum += position[row - width] - home[row - width];
                    neighbours++;
                }
                if (neighbours > 0) {
                    acceleration[row] += sheet.coupling * (sum / neighbours - (position[row] - home[row]));
                }
            }
        }
    }

    /** The stiffest motion is neighbours moving against each other, which feels the coupling twice. */
    @Override
    protected void pace(Group group, Pace pace) {
        pace.addStiffness(2.0 * group.get(Sheet.class).coupling);
    }
}
