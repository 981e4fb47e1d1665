package dev.tsubu.engine.setting;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NamesTest {
    private static final List<String> KNOWN = List.of(
            "x",
            "life",
            "wrap",
            "spread",
            "minSpeed",
            "colorOverLife",
            "sizeOverLife",
            "acceleration",
            "collider",
            "--set",
            "--threads");

    @ParameterizedTest
    @CsvSource({
        "lfie, life",
        "lif, life",
        "sprad, spread",
        "MIN_SPED, minSpeed",
        "aceleraton, acceleration",
        "-thread, --threads",
        "color, colorOverLife",
        "size, sizeOverLife"
    })
    void aSlipOrTheStartOfOneNameGetsAHint(String typed, String meant) {
        assertThat(Names.unknown("key", typed, KNOWN)).hasMessageContaining("did you mean '" + meant + "'?");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "y", "id", "time", "drag", "speed", "maxSpin", "col", "--out", "--seed"})
    void anotherWordGetsOnlyTheChoices(String typed) {
        assertThat(Names.unknown("key", typed, KNOWN))
                .hasMessageStartingWith("Unknown key '" + typed + "'. The choices are: x, life");
    }
}
