package workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchIOException;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No system but Windows refuses to move a file that is open, so a stand-in refuses here. */
class MoveIT {
    private int tries;

    private Path move(int refusals, IOException refusal) throws IOException {
        return Disk.retrying(() -> {
            if (tries++ < refusals) {
                throw refusal;
            }
            return Path.of("moved");
        });
    }

    @Test
    void waitsForAVirusScanner() throws IOException {
        assertThat(move(3, new AccessDeniedException("draft"))).isEqualTo(Path.of("moved"));
        assertThat(move(6, new FileSystemException("draft", null, "used by another process")))
                .isEqualTo(Path.of("moved"));
    }

    @Test
    void givesUpAfterAFewTries() {
        assertThatThrownBy(() -> move(99, new AccessDeniedException("draft")))
                .isInstanceOf(AccessDeniedException.class);
        assertThat(tries).isEqualTo(7);
    }

    @Test
    void neverRetriesOverAFileThatExists() {
        assertThatThrownBy(() -> move(1, new FileAlreadyExistsException("place")))
                .isInstanceOf(FileAlreadyExistsException.class);
    }

    @Test
    void aRefusedMoveNamesThePlaceAndNotTheDraft(@TempDir Path folder) throws IOException {
        Path draft = Disk.write(folder.resolve("draft"), "");
        Path place = Files.createDirectory(folder.resolve("place"));

        IOException refusal = catchIOException(() -> Disk.move(draft, place, StandardCopyOption.ATOMIC_MOVE));

        assertThat(Disk.describe(refusal)).contains(place.toString()).doesNotContain("draft");
    }
}
