package dev.labarcade.play;

import dev.labarcade.system.limits.WorkGate;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Finds the stored run that a request means, and its state. */
@Component
class RunFinder {

    private final Runs runs;
    private final Players players;
    private final Histories histories;

    RunFinder(Runs runs, Players players, Histories histories) {
        this.runs = runs;
        this.players = players;
        this.histories = histories;
    }

    /** The run with this id, if it is one of this game. */
    Optional<RunHead> named(Visit visit, String runId) {
        Optional<RunHead> head = runs.find(runId);
        if (head.isPresent() && !head.get().game().equals(visit.game().about().id())) {
            throw Runs.unknown();
        }
        return head;
    }

    boolean owns(Visit visit, RunHead head) {
        return players.find(visit.device()).filter(head.playerId()::equals).isPresent();
    }

    /** The unfinished run that a request without a run id goes on with. */
    Optional<RunHead> current(Visit visit) {
        if (visit.asksForOpening()) {
            return Optional.empty();
        }
        return visit.namesSeed()
                ? runs.current(visit.device(), visit.setup())
                : runs.current(visit.device(), visit.game());
    }

    /** The session's copy if it is at the head, or else the run rebuilt from its log. */
    LiveRun stateOf(Visit visit, RunHead head, WorkGate.Meter meter) {
        return SessionRuns.find(visit.request(), head.id(), head.turn())
                .orElseGet(() -> histories.use(head, meter, History::replay));
    }
}
