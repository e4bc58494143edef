package dev.labarcade.play.history;

import dev.labarcade.play.log.DamagedLogException;
import dev.labarcade.play.log.RunLogs;
import dev.labarcade.play.log.StoredRun;
import dev.labarcade.play.log.StoredRuns;
import dev.labarcade.play.session.SessionRun;
import jakarta.annotation.PostConstruct;
import java.util.List;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;

/** Gives runs from earlier releases their scores, which only the rules can work out, before the first request. */
@Component
class OldRuns {

    private static final Logger log = LoggerFactory.getLogger(OldRuns.class);
    private static final int AT_A_TIME = 200;

    private final StoredRuns storedRuns;
    private final RunLogs logs;

    OldRuns(StoredRuns storedRuns, RunLogs logs) {
        this.storedRuns = storedRuns;
        this.logs = logs;
    }

    @PostConstruct
    void score() {
        List<StoredRun> some = storedRuns.unscoredAfter("", AT_A_TIME);
        if (!some.isEmpty()) {
            log.info("Replaying the runs of an earlier release for their scores.");
        }
        try {
            while (!some.isEmpty()) {
                logs.storeResults(some.stream().flatMap(this::replay).toList());
                some = storedRuns.unscoredAfter(some.get(some.size() - 1).id(), AT_A_TIME);
            }
        } catch (DataAccessException e) {
            log.warn("Some runs are left without a score until the next start: {}", e.getMessage());
        }
    }

    private Stream<SessionRun> replay(StoredRun storedRun) {
        try {
            return Stream.of(logs.read(storedRun).restore(storedRun.id()));
        } catch (DamagedLogException hasNoScore) {
            return Stream.empty();
        }
    }
}
