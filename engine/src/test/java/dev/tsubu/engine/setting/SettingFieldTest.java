package dev.tsubu.engine.setting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingFieldTest {
    enum Mode {
        ALPHA,
        ADDITIVE
    }

    static final class Owner {
        @Setting(doc = "", unit = "s", min = 0.1f, max = 5)
        float life = 1;

        @Setting(doc = "", min = 1)
        int count = 1;

        @Setting(doc = "")
        Mode mode = Mode.ALPHA;

        @Setting(doc = "")
        final Vector3f place = new Vector3f();

        @Setting(doc = "", min = 0, max = 1)
        float[] shares = {0.5f, 0.5f};

        @Setting(doc = "")
        int[] stops = {};
    }

    private final Owner owner = new Owner();

    private void set(String name, String text) {
        SettingField.named(new Owner(), name, "parameter").parse(owner, text);
    }

    @Test
    void readsValuesAsPeopleTypeThem() {
        set("Life", " .1 ");
        set("count", "1e6");
        set("mode", "Additive");
        set("place", "1, -2.5");
        assertThat(List.of(owner.life, owner.count, owner.mode, owner.place))
                .containsExactly(0.1f, 1_000_000, Mode.ADDITIVE, new Vector3f(1, -2.5f, 0));
    }

    @Test
    void anArrayKeepsItsLengthUnlessItIsEmpty() {
        set("shares", "0.1, 1");
        set("stops", "3,-4,5");
        assertThat(owner.shares).containsExactly(0.1f, 1);
        assertThat(owner.stops).containsExactly(3, -4, 5);
        assertThat(SettingField.named(owner, "shares", "parameter").text(owner)).isEqualTo("0.1,1");
    }

    @Test
    void aWatchSeesAnArraysElementsAndItsLengthChange() {
        SettingWatch watch = new SettingWatch(owner);
        List<Runnable> changes = List.of(
                () -> owner.shares[1] = 0,
                () -> owner.stops = new int[3],
                () -> owner.stops = new int[2],
                () -> owner.shares = new float[] {0.5f});
        for (Runnable change : changes) {
            assertThat(watch.poll()).isFalse();
            change.run();
            assertThat(watch.poll()).isTrue();
        }
        owner.shares[0] = Float.NaN;
        assertThatThrownBy(watch::poll).hasMessage("Owner.shares[0] is NaN but must be from 0 to 1");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "life|-1|life is -1 but must be from 0.1 to 5 s",
                "life|NaN|life is 'NaN' but must be a number from 0.1 to 5 s",
                "life|1,5|with a point for decimals",
                "count|2.5|must be a whole number",
                "mode|aditive|did you mean 'additive'?",
                "lfie|1|did you mean 'life'?",
                "place|1,x|place is 'x'",
                "shares|0,2|shares[1] is 2 but must be from 0 to 1",
                "shares|1|shares takes 2 numbers but was given 1",
                "stops|1,2.5|stops[1] is 2.5 but must be a whole number"
            })
    void refusesBadValuesAndChangesNothing(String name, String text, String message) {
        assertThatThrownBy(() -> set(name, text)).hasMessageContaining(message);
        assertThat(owner).usingRecursiveComparison().isEqualTo(new Owner());
    }
}
