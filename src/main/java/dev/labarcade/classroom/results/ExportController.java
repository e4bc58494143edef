package dev.labarcade.classroom.results;

import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.activity.ActivityRepository;
import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.classroom.seat.SeatRepository;
import dev.labarcade.engine.text.CsvUtils;
import dev.labarcade.games.Games;
import dev.labarcade.play.log.StoredRunRepository;
import dev.labarcade.system.web.HttpUtils;
import dev.labarcade.system.web.SiteAddress;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;

/** Serves a class's results as CSV files. */
@Controller
@RequestMapping("/teacher/classes/{code}")
class ExportController {

    private final SeatRepository seats;
    private final StoredRunRepository storedRuns;
    private final ActivityRepository activities;
    private final ProgressRowBuilder classProgress;
    private final Games games;

    ExportController(
            SeatRepository seats,
            StoredRunRepository storedRuns,
            ActivityRepository activities,
            ProgressRowBuilder classProgress,
            Games games) {
        this.seats = seats;
        this.storedRuns = storedRuns;
        this.activities = activities;
        this.classProgress = classProgress;
        this.games = games;
    }

    @GetMapping("/results.csv")
    void results(Classroom classroom, SiteAddress site, HttpServletResponse response) throws IOException {
        List<Activity> all = activities.of(classroom.code());
        Stream<String> students = seats.in(classroom).stream()
                .map(seat -> new ResultsCsv(classroom, all, classProgress.of(seat), games, site.url())
                        .rowsOf(seat, storedRuns.of(seat.playerId())));
        send("results.csv", ResultsCsv.HEADINGS, students, response);
    }

    @GetMapping("/activities.csv")
    void activities(Classroom classroom, HttpServletResponse response) throws IOException {
        List<Activity> all = activities.of(classroom.code());
        Stream<String> students = seats.in(classroom).stream()
                .map(seat -> ResultsGrid.Row.of(seat, all, classProgress.of(seat)))
                .map(row -> ResultsCsv.row(Stream.concat(
                        Stream.of(row.seat().alias(), row.seat().label(), row.done()),
                        row.cells().stream().map(ResultsGrid.Cell::text))));
        send("activities.csv", ResultsCsv.gridHeadings(all), students, response);
    }

    /**
     * Sends a CSV file. The rows are loaded and sent for one student at a time, because all the rows of a large class
     * would not fit in memory.
     */
    private static void send(String name, List<String> headings, Stream<String> students, HttpServletResponse response)
            throws IOException {
        response.setContentType("text/csv;charset=UTF-8");
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, HttpUtils.attachment(name));
        OutputStream out = response.getOutputStream();
        HttpUtils.stream(Stream.of(CsvUtils.START_OF_FILE, ResultsCsv.row(headings.stream())), out);
        try {
            HttpUtils.stream(students, out);
        } catch (DataAccessException tooLateForAStatus) {
            String warning = "INCOMPLETE: the database failed here. Download the results again.";
            HttpUtils.stream(Stream.of(ResultsCsv.row(Stream.of(warning))), out);
        }
    }
}
