package dev.tsubu.demos.scene;

import com.artemis.Component;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Handle;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.setting.Names;
import dev.tsubu.engine.setting.SettingField;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Names a setting of some components: {@code drops.life.seconds} in one group, {@code gravity.acceleration} wherever
 * there is one, or {@code magnet#2.strength} in the second alone.
 *
 * @param number counts from 1, in the order of creation; 0 stands for all
 */
record SettingPath(@Nullable String group, String component, int number, String setting) {
    private static final Pattern SYNTAX = Pattern.compile("(?:(.+)\\.)?([^.#]+)(?:#([1-9]\\d{0,8}))?\\.([^.#]+)");

    static SettingPath parse(String text) {
        Matcher parts = SYNTAX.matcher(text);
        if (!parts.matches()) {
            throw new IllegalArgumentException("'" + text
                    + "' must be a parameter, COMPONENT.SETTING, COMPONENT#N.SETTING or GROUP.COMPONENT.SETTING");
        }
        int number = parts.group(3) == null ? 0 : Integer.parseInt(parts.group(3));
        return new SettingPath(parts.group(1), parts.group(2), number, parts.group(4));
    }

    /** Returns the components that it names now, which may be none. */
    List<Component> find(Simulation simulation) {
        List<Component> all = allOfItsKind(simulation);
        return number == 0 ? all : all.stream().skip(number - 1).limit(1).toList();
    }

    SettingField fieldOf(Component owner) {
        return SettingField.named(owner, setting, "setting of " + keyOf(owner));
    }

    /** Says why it names no component. */
    IllegalArgumentException whyNotFound(Simulation simulation) {
        if (group != null && owners(simulation).isEmpty()) {
            return Names.unknown(
                    "group",
                    group,
                    simulation.groups().stream().map(Group::name).toList());
        }
        int count = allOfItsKind(simulation).size();
        if (count > 0) {
            return new IllegalArgumentException("there is no " + component + "#" + number + ", only " + count);
        } else if (group == null && simulation.groups().stream().anyMatch(each -> matches(component, each.name()))) {
            return new IllegalArgumentException("'" + component + "' is a group; name a component too, as in "
                    + component + ".COMPONENT." + setting);
        }
        return Names.unknown(
                group == null ? "component" : "component of " + group,
                component,
                components(simulation).stream()
                        .filter(each -> !SettingField.ofObject(each).isEmpty())
                        .map(SettingPath::keyOf)
                        .distinct()
                        .toList());
    }

    private List<Component> allOfItsKind(Simulation simulation) {
        return components(simulation).stream()
                .filter(each -> matches(component, keyOf(each)))
                .toList();
    }

    private List<Component> components(Simulation simulation) {
        return owners(simulation).stream()
                .flatMap(owner -> owner.components().stream())
                .toList();
    }

    /** A group whose name is spelt exactly so goes before those that only sound the same. */
    private List<? extends Handle> owners(Simulation simulation) {
        String typed = group;
        if (typed == null) {
            return simulation.entities();
        }
        boolean exact =
                simulation.groups().stream().anyMatch(each -> each.name().equals(typed));
        return simulation.groups().stream()
                .filter(each -> exact ? each.name().equals(typed) : matches(typed, each.name()))
                .toList();
    }

    private static boolean matches(String typed, String name) {
        return Names.plain(typed).equals(Names.plain(name));
    }

    private static String keyOf(Component component) {
        return StringUtils.uncapitalize(component.getClass().getSimpleName());
    }
}
