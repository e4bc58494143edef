package dev.labarcade.play.log;

import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.labarcade.play.player.Device;
import dev.labarcade.system.Settings;
import dev.labarcade.system.limits.LimitFactory;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class PerAddressStorageBudgetTest {

    private final PerAddressStorageBudget budget =
            new PerAddressStorageBudget(new LimitFactory(new Settings("", "", "", true, 1)));
    private final Device school = new Device("cookie", "hash", List.of(), "school", List.of());

    private static List<LogEntry> commands(int count, String text) {
        return Collections.nCopies(count, new LogEntry(LogEntry.Kind.COMMAND, text));
    }

    @Test
    void aMinuteOfASchoolOfTwoThousandFitsEvenIfItComesAllAtOnce() {
        assertThatNoException().isThrownBy(() -> {
            for (int student = 0; student < 2_000; student++) {
                budget.takeForNewRun(school, commands(60, "north"));
            }
        });
    }

    @Test
    void longCommandsCountByTheirBytes() {
        String longest = Character.toString(0x1F426).repeat(40);

        assertThatThrownBy(() -> budget.takeForEntries(school, commands(40_001, longest)))
                .hasMessageStartingWith("Too many commands from one address");
        budget.takeForEntries(school, commands(40_000, longest));
    }
}
