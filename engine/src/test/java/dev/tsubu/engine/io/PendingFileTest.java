package dev.tsubu.engine.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PendingFileTest {
    @TempDir
    Path folder;

    /** Starts to write a file, says so, and waits. */
    static final class Writer {
        public static void main(String[] arguments) throws IOException {
            try (PendingFile file = new PendingFile(Path.of(arguments[0]))) {
                file.write(new byte[100]);
                System.out.println("writing");
                System.in.read();
                file.commit();
            }
        }
    }

    private Process startWriting(String name) throws IOException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Writer.class.getName(),
                        folder.resolve(name).toString())
                .start();
        assertThat(process.inputReader().readLine()).isEqualTo("writing");
        return process;
    }

    @Test
    void theNextWriteRemovesWhatAKilledRunLeftAndNothingOfOneThatIsRunning() throws Exception {
        Process killed = startWriting("killed");
        Process running = startWriting("running");
        killed.destroyForcibly().waitFor();
        Files.createFile(folder.resolve(".tsubu-" + killed.pid() + "-of the first release.png"));
        Files.createFile(folder.resolve(".tsubu-notes"));
        assertThat(folder.toFile().list()).hasSize(6);

        PendingFile.write(folder.resolve("next"), new byte[1]);
        running.getOutputStream().close();
        assertThat(running.waitFor()).isZero();
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("next", "running", ".tsubu-notes");
    }

    @Test
    void aFailureNamesTheFileAndNotItsDraft() throws IOException {
        try (PendingFile file = new PendingFile(folder.resolve("lost.png"))) {
            Files.delete(file.path());
            assertThatThrownBy(file::commit).hasMessageContaining("lost.png").hasMessageNotContaining(".tsubu-");
        }
        assertThatThrownBy(() -> new PendingFile(folder.resolve("long".repeat(100))).close())
                .hasMessageContaining("longlong");
        assertThat(folder).isEmptyDirectory();
    }
}
