package dev.tsubu.demos.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.AccessDeniedException;
import org.junit.jupiter.api.Test;

class ErrorsTest {
    /** The JDK's error is the same for a snapshot that cannot be read as for one that cannot be written. */
    @Test
    void aDeniedFileIsNotSaidToHaveBeenWritten() {
        StringWriter err = new StringWriter();
        Errors.report(
                new AccessDeniedException("saved"), TsubuCommand.commandLine().setErr(new PrintWriter(err)));
        assertThat(err.toString().lines()).containsExactly("tsubu: No permission for saved");
    }
}
