package org.example;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Component;
import dev.tsubu.engine.Snapshot;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.Lab;
import dev.tsubu.systems.life.Life;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The stored names of a program that is not in Tsubu's packages. */
class StoredNamesTest extends Lab {
    @TempDir
    Path folder;

    /** Has the name of one of Tsubu's components. */
    @Stored("life")
    public static final class Hearts extends Component {
        public int left = 3;
    }

    /** Has the name of another of this program's. */
    @Stored("life")
    public static final class Lives extends Component {}

    interface Mood {}

    @Stored("chase")
    record Chase(int target) implements Mood {}

    /** Holds a stored class behind an interface. */
    public static final class Guard extends Component {
        Mood mood;
    }

    private Snapshot throughAFile() throws IOException {
        sim.snapshot().save(folder.resolve("saved"));
        return Snapshot.load(folder.resolve("saved"));
    }

    @Test
    void aNameMayBeOneThatTsubuUses() throws IOException {
        Hearts before = new Hearts();
        before.left = 1;
        open(2).add(before);
        group(new Life(2));
        Snapshot snapshot = throughAFile();
        Hearts after = new Hearts();
        open(2).add(after);
        sim.restore(snapshot);
        assertThat(after.left).isOne();
        assertThat(sim.entitiesWith(Life.class)).hasSize(1);
    }

    @Test
    void twoClassesWithOneNameAreRefusedWhenSaving() {
        open(2).add(new Hearts(), new Lives());
        assertThatThrownBy(this::throughAFile).hasMessageContainingAll("Hearts", "Lives", "stored as 'life'");
    }

    @Test
    void aClassIsFoundBesideTheInterfaceThatItsFieldIsDeclaredWith() throws IOException {
        Guard guard = new Guard();
        guard.mood = new Chase(4);
        open(2).add(guard);
        Snapshot snapshot = throughAFile();
        open(2).restore(snapshot);
        assertThat(sim.entitiesWith(Guard.class).get(0).get(Guard.class).mood).isEqualTo(new Chase(4));
    }

    @Test
    void theRefusalOfAClassThatIsNotFoundSaysWhereToListIt() throws IOException {
        open(2).add(new Hearts());
        Snapshot snapshot = throughAFile();
        assertThatThrownBy(() -> open(2).restore(snapshot)).hasMessageContainingAll("'life'", "StoredKinds service");
    }
}
