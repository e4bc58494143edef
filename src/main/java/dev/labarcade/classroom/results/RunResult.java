package dev.labarcade.classroom.results;

import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.play.log.Head;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The first run that was done, as it stood then; or until there is one, the run under way. */
public record RunResult(
        @Nullable String runId,
        boolean isDone,
        String progress,
        @Nullable Integer score,
        @Nullable Integer par,
        int undos,
        int hints,
        Instant at)
        implements Result {

    static RunResult underWay(Head run) {
        return new RunResult(run.id(), false, run.progress(), null, null, run.undos(), run.hints(), run.lastActivity());
    }

    @Override
    public Instant lastActivity() {
        return at;
    }

    @Override
    public String outcome(Activity activity) {
        return isDone
                ? activity.setup()
                        .game()
                        .unit()
                        .flatMap(unit -> Optional.ofNullable(score).map(unit::count))
                        .orElse("")
                : "Started";
    }
}
