package dev.tsubu.engine.internal.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TableTest {
    @Test
    void birthNumbersGoOnPastThirtyTwoBits() {
        Table table = new Table("old");
        table.load(new SavedRows(
                0, (1L << 32) - 2, Map.of(), Map.of("id.low", new int[0], "id.high", new int[0]), List.of()));
        table.append(4);
        assertThat(table.id(3)).isEqualTo((1L << 32) + 1);
        assertThat(List.of(table.find(1L << 32), table.find(0))).containsExactly(2, -1);
    }
}
