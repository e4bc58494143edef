package dev.labarcade.classroom.results;

import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.classroom.seat.Seat;
import dev.labarcade.classroom.seat.Seats;
import dev.labarcade.games.Games;
import dev.labarcade.play.log.Head;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Says where students stand: with activities, from their results; and in a class that has none, with their latest runs. */
@Service
public class Standings {

    private final JdbcClient db;
    private final Seats seats;
    private final Results results;
    private final Reports reports;
    private final Games games;
    private final Clock clock;

    Standings(JdbcClient db, Seats seats, Results results, Reports reports, Games games, Clock clock) {
        this.db = db;
        this.seats = seats;
        this.results = results;
        this.reports = reports;
        this.games = games;
        this.clock = clock;
    }

    public ResultTable of(Classroom classroom) {
        return read("activity_id IN (SELECT id FROM activities WHERE class_code = ?)", classroom.code());
    }

    public ResultTable of(Activity activity) {
        return read("activity_id = ?", activity.id());
    }

    public ResultTable of(Seat seat) {
        return read("student = ?", seat.playerId());
    }

    private ResultTable read(String condition, String value) {
        ResultTable table = new ResultTable();
        results.readInto(table, condition, value);
        reports.readInto(table, condition, value);
        return table;
    }

    /** The rows of the live table. */
    public List<ClassTable.Row> rows(Classroom classroom, Optional<Activity> activity) {
        return activity.map(shown -> rowsOn(classroom, shown)).orElseGet(() -> latestRuns(classroom));
    }

    private List<ClassTable.Row> rowsOn(Classroom classroom, Activity activity) {
        ResultTable table = of(activity);
        return seats.in(classroom).stream()
                .map(seat -> ClassTable.Row.of(seat, activity, table.of(activity, seat), clock.instant()))
                .toList();
    }

    private List<ClassTable.Row> latestRuns(Classroom classroom) {
        return db.sql("""
SELECT seats.*, runs.* FROM seats
LEFT JOIN runs ON id = (SELECT id FROM runs WHERE player_id = seats.player_id ORDER BY last_activity DESC LIMIT 1)
WHERE class_code = ?
""")
                .param(classroom.code())
                .query((row, number) -> row.getString("id") == null
                        ? ClassTable.Row.empty(Seat.of(row), "Not started")
                        : ClassTable.Row.of(Seat.of(row), Head.of(row), games, clock.instant()))
                .list();
    }
}
