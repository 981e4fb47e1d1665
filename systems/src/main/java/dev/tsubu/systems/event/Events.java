package dev.tsubu.systems.event;

import com.artemis.Component;
import dev.tsubu.engine.ColumnOwner;
import dev.tsubu.engine.Columns;
import dev.tsubu.engine.DeathWatcher;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Located;
import dev.tsubu.engine.Shift;
import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.internal.event.HitColumns;
import dev.tsubu.systems.life.Life;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Has a group's events kept until the next step begins. Their order is the same at any thread count: by substep, then
 * links, hits and deaths, each by row.
 */
@Stored("events")
public final class Events extends Component implements ColumnOwner, DeathWatcher, Located {
    /** 1 once the particle's death is reported; it may go on moving until the step's last substep. */
    static final FloatColumn MOURNED = new FloatColumn("mourned", Column.Kind.DISPLAY);

    @Setting(
            doc = "most events kept in a step; the rest are counted",
            min = 0,
            max = 1e8f,
            usual = {0, 100_000})
    public int capacity = 65_536;

    private final transient List<Event> events = new ArrayList<>();

    @Stored("listeners")
    private final List<Listener> listeners = new ArrayList<>();

    @Stored("hits")
    private boolean hits = true;

    /** The event being filled, when it is not one that is kept. */
    private transient @Nullable Event spare;

    private transient int count;

    @Stored("overflow")
    private long overflow;

    /** Hears of each event as it happens, whatever the capacity. */
    public interface Listener {
        /** Takes an event, which it must not keep, and the row that the particle is in at this moment. */
        void hear(Event event, int row);

        /** Whether it is still interested. If not, it is forgotten. */
        boolean isCurrent();
    }

    /** Returns the group's own, or adds one that keeps nothing. Hits take twenty more columns, so they are optional. */
    public static Events of(Group group, boolean withHits) {
        Events events = group.has(Events.class) ? group.get(Events.class) : new Events();
        if (!group.has(Events.class)) {
            events.capacity = 0;
            events.hits = false;
        }
        events.hits |= withHits;
        group.add(events);
        return events;
    }

    @Stored("events")
    List<Event> save() {
        return List.copyOf(events.subList(0, count));
    }

    @Stored("events")
    void load(List<Event> saved) {
        events.clear();
        events.addAll(saved);
        count = saved.size();
        spare = null;
    }

    public void listen(Listener listener) {
        listeners.add(listener);
    }

    /** Whether hits are among its events. */
    public boolean hasHits() {
        return hits;
    }

    @Override
    public void declare(Columns columns) {
        columns.add(MOURNED);
        if (columns.choice(() -> hits ? 1 : 0) == 1) {
            HitColumns.declare(columns);
        }
    }

    public int count() {
        return count;
    }

    public Event get(int index) {
        return events.get(Objects.checkIndex(index, count));
    }

    /** The events of this step that were not kept: those past the capacity, and a particle's third hit in one substep. */
    public long overflow() {
        return overflow;
    }

    /** Reports a broken link of the particle in this row, so many seconds into the step. */
    public void linkBroke(Group group, int row, float time, Group otherGroup, Vector3fc towardOther) {
        Event event = start(Event.Kind.BROKEN_LINK, group, row, time);
        event.other = otherGroup;
        event.normal.set(towardOther);
        publish(event, row);
    }

    /** Catches the deaths that come after the substeps, or between steps. */
    @Override
    public void dying(Group group, int row) {
        died(group, row, (float) group.simulation().stepSeconds());
    }

    /** Reports a death that is noticed at this time, and takes one of old age back to its true moment. */
    void died(Group group, int row, float time) {
        if (group.floats(MOURNED)[row] == 0) {
            group.floats(MOURNED)[row] = 1;
            float late = group.has(Life.SPAN)
                    ? Math.max(0, Math.min(time, group.floats(Life.AGE)[row] - group.floats(Life.SPAN)[row]))
                    : 0;
            Event event = start(Event.Kind.DEATH, group, row, time - late);
            event.position.sub(event.velocity.x * late, event.velocity.y * late, event.velocity.z * late);
            publish(event, row);
        }
    }

    /** Tells the listeners of an event that is complete. */
    void publish(Event event, int row) {
        for (int i = 0; i < listeners.size(); i++) {
            listeners.get(i).hear(event, row);
        }
    }

    /** Starts an event with the particle's present state. It is kept if there is room, and it is not of a prewarming. */
    Event start(Event.Kind kind, Group group, int row, float time) {
        Event event;
        if (count >= capacity || group.simulation().isRunningAhead()) {
            overflow += group.simulation().isRunningAhead() ? 0 : 1;
            spare = spare == null ? new Event(group) : spare;
            event = spare;
        } else {
            if (count == events.size()) {
                events.add(new Event(group));
            }
            event = events.get(count++);
        }
        event.kind = kind;
        event.group = group;
        event.id = group.id(row);
        event.time = time;
        event.other = null;
        event.normal.zero();
        read(group, VectorColumn.POSITION, row, event.position);
        read(group, VectorColumn.VELOCITY, row, event.velocity);
        return event;
    }

    private static void read(Group group, VectorColumn column, int row, Vector3f out) {
        if (group.has(column)) {
            group.get(column, row, out);
        } else {
            out.zero();
        }
    }

    void lose(int events) {
        overflow += events;
    }

    void clear() {
        listeners.removeIf(listener -> !listener.isCurrent());
        count = 0;
        overflow = 0;
    }

    @Override
    public void shift(Shift shift) {
        events.forEach(event -> shift.move(event.position));
    }
}
