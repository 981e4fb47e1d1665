package dev.tsubu.demos.gallery;

import com.artemis.BaseSystem;
import com.artemis.Component;
import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Energetic;
import dev.tsubu.demos.scene.Ink;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Handle;
import dev.tsubu.engine.Schedule;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.Stage;
import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.setting.SettingField;
import dev.tsubu.systems.look.Color;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** The tabs at the right: the scene's parameters and read-outs, every entity's settings, and the systems. */
final class SidePanel {
    private static final String BROWSE = "Browse";
    private static final List<String> TABS = List.of(BROWSE, "Scene", "World", "Systems");

    private final Widgets widgets;
    private final Session session;

    private final Map<Stage, Double> stageMillis = new WeakHashMap<>();
    private String tab = "Scene";
    private @Nullable Component opened;
    private boolean restartWanted;

    SidePanel(Widgets widgets, Session session) {
        this.widgets = widgets;
        this.session = session;
    }

    /** Adds the panel. A restart that a slider asks for waits until {@code dragging} ends. */
    void add(Layout layout, boolean dragging) {
        List<String> tabs = layout.list().isEmpty() ? TABS : TABS.subList(1, TABS.size());
        tab = tabs.contains(tab) ? tab : tabs.get(0);
        Area side = layout.side();
        int top = layout.toolbar().height();
        widgets.panel("tabs", new Area(side.x(), 0, side.width(), top), false, () -> {
            widgets.buttons(tabs.size());
            tabs.forEach(name -> tab = widgets.button(name, name.equals(tab)) ? name : tab);
        });
        widgets.panel(
                tab,
                new Area(side.x(), top, side.width(), side.height() - top),
                true,
                () -> session.guard(() -> {
                    switch (tab) {
                        case BROWSE -> addSceneList();
                        case "Scene" -> addScene();
                        case "World" -> session.play().ifPresent(play -> addWorld(play.simulation()));
                        default -> session.play().ifPresent(play -> addSystems(play.simulation()));
                    }
                }));
        if (!dragging) {
            session.crowding.release();
        }
        if (restartWanted && !dragging) {
            restartWanted = false;
            session.restart();
        }
    }

    void addSceneList() {
        for (About.Topic topic : session.catalogue().stream()
                .map(scene -> scene.about().topic())
                .distinct()
                .sorted(Comparator.comparing(each -> each != About.Topic.YOURS))
                .toList()) {
            widgets.heading(topic.title());
            for (Scene scene : session.catalogue()) {
                if (scene.about().topic() == topic && widgets.item(scene.about().name(), session.isShowing(scene))) {
                    session.open(scene.fresh());
                }
            }
        }
    }

    private void addScene() {
        session.inspector.title().ifPresent(this::addInspector);
        widgets.heading("Parameters");
        Sliders.add(widgets, session.scene(), 3, field -> {
            restartWanted |=
                    session.scene().restartsFor(field) || session.play().isEmpty();
            if (!restartWanted) {
                session.retune();
            }
        });
        widgets.buttons(1);
        if (widgets.button("Reset", false)) {
            session.reset();
        }
        session.withPlay(play -> session.plots().ifPresent(plots -> plots.add(widgets, session.isIdle())));
        session.timeline().ifPresent(this::addTimeline);
        if (session.scene().scales()) {
            session.crowding.add(widgets);
        }
        if (session.scene() instanceof Energetic) {
            widgets.gap(6);
            widgets.line(
                    Type.BODY,
                    "energy",
                    Ink.TEXT,
                    Sliders.brief(Math.rint(session.energy().latest() * 1000) / 1000) + " J",
                    Ink.AMBER);
            widgets.plot(session.energy(), 48, Ink.AMBER, 0);
        }
    }

    private void addTimeline(Timeline timeline) {
        widgets.heading("Timeline");
        // It is there even while there is nothing to go back to, so that the controls below it do not move.
        int position = Math.max(0, timeline.position());
        int chosen =
                (int) widgets.slider("timeline", position, new Range(0, Math.max(1, timeline.size() - 1), ""), true);
        if (chosen != position) {
            session.scrubTo(chosen);
        }
        widgets.paragraph(Type.SMALL, timeline.describe(), Ink.MUTED);
    }

    private void addInspector(String title) {
        widgets.heading(title);
        int number = 0;
        for (Map.Entry<String, History> plot : session.inspector.plots().entrySet()) {
            Color color = Ink.series(number++);
            widgets.line(
                    Type.SMALL,
                    plot.getKey(),
                    Ink.TEXT,
                    Sliders.brief(plot.getValue().latest()),
                    color);
            widgets.plot(plot.getValue(), 34, color, plot.getValue().latest());
        }
        session.inspector.particle().ifPresent(particle -> {
            for (Column column : particle.group().stateColumns()) {
                if (column instanceof FloatColumn floats && !column.name().startsWith("position.")) {
                    widgets.line(
                            Type.SMALL,
                            column.name(),
                            Ink.MUTED,
                            Sliders.brief(particle.group().floats(floats)[particle.row()]),
                            Ink.TEXT);
                }
            }
        });
    }

    private void addWorld(Simulation simulation) {
        widgets.heading("Groups");
        for (Group group : simulation.groups()) {
            widgets.line(
                    Type.BODY,
                    group.name(),
                    Ink.AMBER,
                    String.format(Locale.ROOT, "%,d%s", group.count(), group.isAsleep() ? ", asleep" : ""),
                    Ink.MUTED);
            addComponents(group);
        }
        widgets.heading("Fields and colliders");
        simulation.entities().stream()
                .filter(entity -> !(entity instanceof Group))
                .forEach(this::addComponents);
    }

    private void addComponents(Handle entity) {
        for (Component component : entity.components()) {
            if (!SettingField.of(component.getClass()).isEmpty()) {
                boolean open = component.equals(opened);
                if (widgets.item(component.getClass().getSimpleName(), open)) {
                    opened = open ? null : component;
                }
                if (open) {
                    Sliders.add(widgets, component, entity.simulation().dimensions(), field -> session.retune());
                }
            }
        }
    }

    /** The lines do not come and go with their times, or the switches below would move under the pointer. */
    private void addStageTimes(Simulation simulation) {
        widgets.heading("Time in each stage");
        double rest = 0;
        double most = -1;
        String slowest = "";
        for (Stage stage : simulation.stages()) {
            double millis = stageMillis.merge(stage, stage.nanos() / 1e6, (old, now) -> old + 0.3 * (now - old));
            String names = String.join(", ", stage.systems()).replace("System", "");
            if (stage.worksOnParticles()) {
                addTime(names, millis);
            } else {
                rest += millis;
                slowest = millis > most ? names : slowest;
                most = Math.max(most, millis);
            }
        }
        addTime("The rest, led by", rest);
        addTime("  " + slowest, most);
    }

    private void addTime(String label, double millis) {
        widgets.line(Type.SMALL, label, Ink.TEXT, String.format(Locale.ROOT, "%.3f ms", millis), Theme.ACCENT);
    }

    private void addSystems(Simulation simulation) {
        addStageTimes(simulation);
        widgets.heading("Systems, in order");
        for (BaseSystem system : simulation.schedule().systems()) {
            if (widgets.toggle(
                    Schedule.nameOf(system).replace("System", ""),
                    simulation.schedule().phaseOf(system).toString(),
                    system.isEnabled())) {
                system.setEnabled(!system.isEnabled());
                session.retune();
            }
        }
    }
}
