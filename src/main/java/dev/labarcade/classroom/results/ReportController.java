package dev.labarcade.classroom.results;

import dev.labarcade.classroom.seat.Activities;
import dev.labarcade.classroom.seat.Activity;
import dev.labarcade.classroom.seat.Classrooms;
import dev.labarcade.classroom.seat.Seat;
import dev.labarcade.classroom.seat.Seats;
import dev.labarcade.games.Games;
import dev.labarcade.system.Refusal;
import dev.labarcade.system.limits.Budget;
import dev.labarcade.system.limits.Limits;
import dev.labarcade.system.web.ScriptRoute;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Clock;
import org.springframework.context.annotation.Bean;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;

/** Takes the reports that students send from the checker. The link is the only right that it asks for, or gives. */
@Controller
class ReportController {

    private static final int MAX_BYTES = 64 * 1024;

    private final Seats seats;
    private final Classrooms classrooms;
    private final Activities activities;
    private final Reports reports;
    private final Games games;
    private final Clock clock;
    private final Budget sent;

    ReportController(
            Seats seats,
            Classrooms classrooms,
            Activities activities,
            Reports reports,
            Games games,
            Clock clock,
            Limits limits) {
        this.seats = seats;
        this.classrooms = classrooms;
        this.activities = activities;
        this.reports = reports;
        this.games = games;
        this.clock = clock;
        this.sent = limits.budget("reports from one student", 20, 10);
    }

    @Bean
    static ScriptRoute reportLinks() {
        return new ScriptRoute("/report/");
    }

    @PostMapping("/report/{id}/{key}")
    void take(
            @PathVariable String id, @PathVariable String key, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        Seat seat = seats.withReportLink(id, key)
                .orElseThrow(() -> Refusal.notFound(
                        "This link is no student's. Copy the command from your page in the class again."));
        sent.take(seat.playerId(), 1);
        Activity activity = classrooms
                .find(seat.classCode())
                .flatMap(activities::of)
                .filter(Activity::isWritten)
                .orElseThrow(() -> new Refusal(HttpStatus.CONFLICT, "Your class has no program to write just now."));
        byte[] json = request.getInputStream().readNBytes(MAX_BYTES + 1);
        if (json.length > MAX_BYTES) {
            throw new Refusal(HttpStatus.CONTENT_TOO_LARGE, "A report has at most 64 KB.");
        }
        Reports.Latest report = SentReport.read(json)
                .about(games.courseworkOf(activity.setup().gameId()), activity.setup(), clock.instant());
        reports.store(seat, activity, report);
        response.setContentType("text/plain;charset=UTF-8");
        response.getWriter().write("Sent to your class, as " + seat.alias() + ".\n");
    }
}
