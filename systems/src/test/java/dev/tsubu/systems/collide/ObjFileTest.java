package dev.tsubu.systems.collide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ObjFileTest {
    private static final String CORNERS = "v 0 0 0\nv 4 0 0\nv 4 4 0\nv 2 1 0\nv 0 4 0\n";

    @TempDir
    Path folder;

    private Triangles read(String text) throws IOException {
        return Triangles.read(Files.writeString(folder.resolve("mesh.obj"), text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\uFEFF%sf 1 2 3 5", "%sf\t1\t2 3  5\r\n", "# a/b\n%sf -5//1 -4/1/1 -3/1 -1 # a quad"})
    void aFileAsToolsSaveItIsTheCleanOne(String text) throws IOException {
        float[] vertices = {0, 0, 0, 4, 0, 0, 4, 4, 0, 2, 1, 0, 0, 4, 0};
        assertThat(read(text.replace("%s", CORNERS))).isEqualTo(new Triangles(vertices, new int[] {0, 1, 2, 0, 2, 4}));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            f 1 4       | face 2 has fewer than three corners
            f 1 2 9     | face 2 names a vertex that is not among the 5
            f 1 2 3 4 5 | face 2 is concave
            """)
    void aFaceThatWouldComeOutWrongIsNamed(String face, String message) {
        assertThatThrownBy(() -> read(CORNERS + "f 1 2 3\n" + face)).hasMessageContaining(message);
    }
}
