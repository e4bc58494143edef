package dev.labarcade.play.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Tab;
import dev.labarcade.support.Teacher;
import dev.labarcade.support.Visitor;
import dev.labarcade.support.WebTest;
import dev.labarcade.system.TimeUtils;
import dev.labarcade.system.Tokens;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;

@Tag("storage")
class RetentionSweepTest extends WebTest {

    @Autowired
    private RetentionSweep retention;

    private Tab runLastMovedDaysAgo(Visitor player, int days) {
        Tab tab = player.open("/play/birds?new");
        tab.send("n");
        long then = TimeUtils.toMicros(Instant.now().minus(Duration.ofDays(days)));
        db.sql("UPDATE runs SET last_activity = ? WHERE id = ?")
                .params(then, tab.runId())
                .update();
        return tab;
    }

    private boolean isKnown(Visitor player) {
        String hash = Tokens.hash(player.cookies().get("arcade_player"));
        return !db.sql("SELECT * FROM devices WHERE cookie_hash = ?")
                .param(hash)
                .query()
                .listOfRows()
                .isEmpty();
    }

    private void turnBack(String column, int days) {
        db.sql("UPDATE sweeps SET " + column + " = " + column + " - ?")
                .param(Duration.ofDays(days).toSeconds() * 1_000_000)
                .update();
    }

    @Test
    @ExtendWith(OutputCaptureExtension.class)
    void aClockThatHasJumpedHoldsTheSweepOffForAWeek(CapturedOutput log) {
        Tab old = runLastMovedDaysAgo(visitor(), 400);
        turnBack("last_at", 400);

        retention.sweep();
        turnBack("held_until", 6);
        retention.sweep();
        assertThat(logOf(old)).containsExactly("n");
        assertThat(log).containsOnlyOnce("no old runs are deleted for a week");

        turnBack("held_until", 2);
        retention.sweep();
        assertThat(logOf(old)).isEmpty();
        assertThat(log).containsOnlyOnce("The sweep deleted 1 run ");
    }

    @Test
    void runsUntouchedForAYearGoWithThePlayersWhoHaveNothingLeft() {
        Visitor gone = visitor();
        Visitor active = visitor();
        Visitor seated = visitor();
        Teacher.withClass(visitor(), "Last year").seat(seated);
        List<Tab> old = Stream.of(gone, active, seated)
                .map(player -> runLastMovedDaysAgo(player, 366))
                .toList();
        Tab recent = runLastMovedDaysAgo(active, 364);

        retention.sweep();

        assertThat(old).allSatisfy(tab -> assertThat(logOf(tab)).isEmpty());
        assertThat(logOf(recent)).containsExactly("n");
        assertThat(Stream.of(gone, active, seated).map(this::isKnown)).containsExactly(false, true, true);
    }
}
