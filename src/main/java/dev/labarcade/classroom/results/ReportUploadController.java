package dev.labarcade.classroom.results;

import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.activity.ActivityRepository;
import dev.labarcade.classroom.seat.Seat;
import dev.labarcade.classroom.seat.SeatRepository;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.Courseworks;
import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.study.assignment.StarterLanguage;
import dev.labarcade.system.RequestRefusedException;
import dev.labarcade.system.limits.LimitFactory;
import dev.labarcade.system.limits.RateLimit;
import dev.labarcade.system.web.ApiPathPrefix;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Clock;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.context.annotation.Bean;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;

/**
 * Receives the reports that the checker sends from students' computers. Each student has a secret link to post reports
 * to. The link needs no sign-in, and it allows nothing except sending reports.
 */
@Controller
class ReportUploadController {

    private static final int MAX_BYTES = 64 * 1024;

    private final SeatRepository seats;
    private final ActivityRepository activities;
    private final ReportRepository reports;
    private final Courseworks courseworks;
    private final Clock clock;
    private final RateLimit reportsOfStudent;

    ReportUploadController(
            SeatRepository seats,
            ActivityRepository activities,
            ReportRepository reports,
            Courseworks courseworks,
            Clock clock,
            LimitFactory limits) {
        this.seats = seats;
        this.activities = activities;
        this.reports = reports;
        this.courseworks = courseworks;
        this.clock = clock;
        this.reportsOfStudent = limits.rateLimit("reports from one student", 20, 10);
    }

    @Bean
    static ApiPathPrefix reportLinks() {
        return new ApiPathPrefix("/report/");
    }

    @PostMapping("/report/{id}/{key}")
    void take(
            @PathVariable String id, @PathVariable String key, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        Seat seat = seats.withReportLink(id, key)
                .orElseThrow(() -> RequestRefusedException.notFound(
                        "This link is no student's. Copy the command from your page in the class again."));
        reportsOfStudent.take(seat.playerId(), 1);

        byte[] json = request.getInputStream().readNBytes(MAX_BYTES + 1);
        if (json.length > MAX_BYTES) {
            throw new RequestRefusedException(HttpStatus.CONTENT_TOO_LARGE, "A report has at most 64 KB.");
        }
        SentReport report = SentReport.read(json);
        for (Activity activity : activitiesOf(report, seat)) {
            ReportRepository.StoredReport stored =
                    report.toStored(activity.requiredGame().task(courseworks), clock.instant());
            Set<String> pasted = stored.summary().breaksARule() ? Set.of() : reports.pastedRules(seat, activity);
            reports.store(seat, activity, stored, pasted);
        }
        response.setContentType("text/plain;charset=UTF-8");
        response.getWriter().write("Sent to your class, as " + seat.alias() + ".\n");
    }

    /**
     * Returns the open activities that a report counts for. If there are none, throws an error that tells the student
     * why.
     */
    private List<Activity> activitiesOf(SentReport report, Seat seat) {
        List<Activity> written = activities.of(seat.classCode()).stream()
                .filter(Activity::isWritten)
                .toList();
        List<Activity> matching = written.stream()
                .filter(activity -> report.isAbout(activity, courseworkOf(activity)))
                .toList();
        if (matching.stream().anyMatch(Activity::isOpen)) {
            return inTheLanguageOf(
                    report, matching.stream().filter(Activity::isOpen).toList());
        }
        String closedNote = "";
        if (!matching.isEmpty()) {
            String title = matching.get(matching.size() - 1).title();
            closedNote = " \"" + title + "\" is closed, and takes no report until your teacher opens it.";
        }
        String toWrite = written.stream()
                .filter(Activity::isOpen)
                .map(this::gameAndOptionsOf)
                .collect(Collectors.joining(" and "));
        if (toWrite.isEmpty()) {
            throw new RequestRefusedException(
                    HttpStatus.CONFLICT, "Your class has no program to write just now." + closedNote);
        }
        String advice = matching.isEmpty() ? " Copy the command from your page in the class again." : closedNote;
        throw new BadInputException(
                "Your class is to write " + toWrite + ", and this checked something else." + advice);
    }

    private String gameAndOptionsOf(Activity activity) {
        List<String> options = courseworkOf(activity).extras(activity.setup());
        return (activity.setup().gameId() + " " + String.join(" ", options)).strip();
    }

    private static List<Activity> inTheLanguageOf(SentReport report, List<Activity> open) {
        List<Activity> fitting = open.stream().filter(report::isInTheLanguageOf).toList();
        if (fitting.isEmpty()) {
            StarterLanguage language = StarterLanguage.withEnding(
                    open.get(0).requiredGame().requirements().ending());
            String reason = report.language().isEmpty()
                    ? ", and this report names no language. Download the checker again, and give it your source file."
                    : ", so a program in another language does not count.";
            throw new BadInputException("Your class is to write this in " + language.language() + reason);
        }
        return fitting;
    }

    private Coursework courseworkOf(Activity activity) {
        return courseworks.of(activity.setup().gameId());
    }
}
