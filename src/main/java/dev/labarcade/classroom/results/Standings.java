package dev.labarcade.classroom.results;

import dev.labarcade.classroom.seat.Activity;
import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.games.Games;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** Says where each student stands with the activity; or, while there is none, with the run that they last moved in. */
@Service
public class Standings {

    private final Progress progress;
    private final Reports reports;
    private final Games games;
    private final Clock clock;

    Standings(Progress progress, Reports reports, Games games, Clock clock) {
        this.progress = progress;
        this.reports = reports;
        this.games = games;
        this.clock = clock;
    }

    public List<ClassTable.Row> of(Classroom classroom, Optional<Activity> activity) {
        Instant now = clock.instant();
        return activity.map(set -> set.isWritten() ? ofWriters(classroom, set, now) : ofPlayers(classroom, set, now))
                .orElseGet(() -> progress.latest(classroom).stream()
                        .map(line -> ClassTable.Row.of(line, false, games, now))
                        .toList());
    }

    private List<ClassTable.Row> ofPlayers(Classroom classroom, Activity activity, Instant now) {
        return progress.on(activity, classroom).stream()
                .map(line -> ClassTable.Row.of(
                        line,
                        line.run()
                                .filter(run -> run.isDone(activity.setup().game()))
                                .isPresent(),
                        games,
                        now))
                .toList();
    }

    private List<ClassTable.Row> ofWriters(Classroom classroom, Activity activity, Instant now) {
        Map<String, Reports.Tally> tallies = reports.on(activity, classroom);
        return progress.seats(classroom).stream()
                .map(seat -> ClassTable.Row.of(seat, tallies.get(seat.playerId()), activity.title(), now))
                .toList();
    }
}
