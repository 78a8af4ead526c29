package workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ShellIT {
    @Test
    void usesDoubleQuotesWhichEveryShellKnows() {
        assertThat(Shell.command(List.of("java", "--seed", "-5", "C:/My Code/it's (1) & 풀이.java")))
                .isEqualTo("java --seed -5 \"C:/My Code/it's (1) & 풀이.java\"");
    }

    @Test
    void givesEachShellItsOwnLineWhereNoneSuitsAll() {
        assertThat(Shell.command(List.of("run", "$(it's) %PATH%")).lines().map(String::strip))
                .containsExactly(
                        "",
                        "in sh: run '$(it'\\''s) %PATH%'",
                        "in PowerShell: run '$(it''s) %PATH%'",
                        "in cmd: run \"$(it's) \"^%\"PATH\"^%\"\"");
    }

    @Test
    void spellsTheScriptAsEachShellRunsIt() {
        assertThat(Shell.command(List.of(".\\wb.cmd", "run"))).isEqualTo(".\\wb.cmd run");
        assertThat(Shell.command(List.of("/my code/wb", "run")))
                .contains("in sh: \"/my code/wb\" run", "in PowerShell: & \"/my code/wb\" run");
    }

    @Test
    void keepsTheQuotesThatPowerShellWouldDropBeforeABatchFile() {
        assertThat(Shell.command(List.of(".\\wb", "new", "--from", "a&b"))
                        .lines()
                        .map(String::strip))
                .contains("in PowerShell: .\\wb new --from '\"a&b\"'", "in cmd: .\\wb new --from \"a&b\"");
        assertThat(Shell.command(List.of(".\\wb", "a & b"))).isEqualTo(".\\wb \"a & b\"");
        assertThat(Shell.command(List.of("java", "a&b"))).isEqualTo("java \"a&b\"");
    }
}
