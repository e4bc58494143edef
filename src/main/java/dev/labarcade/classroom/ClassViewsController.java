package dev.labarcade.classroom;

import dev.labarcade.engine.Games;
import dev.labarcade.system.web.Fields;
import dev.labarcade.system.web.Http;
import dev.labarcade.system.web.SiteAddress;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.servlet.ModelAndView;

/** What the teacher can see of a class: its table, its page for the projector, and its results. */
@Controller
@RequestMapping("/teacher/classes/{code}")
class ClassViewsController {

    private final Classrooms classrooms;
    private final Activities activities;
    private final Progress progress;
    private final Games games;
    private final SiteAddress siteAddress;
    private final CodeGuard guard;
    private final Clock clock;

    ClassViewsController(
            Classrooms classrooms,
            Activities activities,
            Progress progress,
            Games games,
            SiteAddress siteAddress,
            CodeGuard guard,
            Clock clock) {
        this.classrooms = classrooms;
        this.activities = activities;
        this.progress = progress;
        this.games = games;
        this.siteAddress = siteAddress;
        this.guard = guard;
        this.clock = clock;
    }

    /** To htmx, which asks every few seconds, just the table. */
    @GetMapping
    ModelAndView table(@PathVariable String code, HttpServletRequest request, HttpServletResponse response) {
        Classroom classroom = classrooms.named(code);
        TableOrder order = TableOrder.of(Fields.of(request));
        Instant now = clock.instant();
        List<ClassTable.Row> rows = progress.latest(classroom).stream()
                .map(line -> ClassTable.Row.of(line, games, now))
                .toList();
        response.addHeader(HttpHeaders.VARY, "HX-Request");
        return new ModelAndView(Http.isHtmx(request) ? "classroom/table" : "classroom/class")
                .addObject("classroom", classroom)
                .addObject("order", order)
                .addObject("table", ClassTable.of(rows, order))
                .addObject("activity", activities.of(classroom).orElse(null))
                .addObject("games", games.all());
    }

    @GetMapping("/projector")
    ModelAndView projector(@PathVariable String code, HttpServletRequest request) {
        Classroom classroom = classrooms.named(code);
        guard.noteKnownAt(Http.addressOf(request), classroom);
        String site = siteAddress.of(request);
        String link = site + classroom.joinPath();
        return new ModelAndView(
                "classroom/projector",
                Map.of(
                        "classroom",
                        classroom,
                        "order",
                        TableOrder.of(Fields.of(request)),
                        "site",
                        site,
                        "link",
                        link,
                        "qr",
                        QrCode.of(link),
                        "loopback",
                        SiteAddress.isLoopback(site)));
    }

    @GetMapping("/results.csv")
    void results(@PathVariable String code, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        Classroom classroom = classrooms.named(code);
        List<Progress.Line> lines = progress.all(classroom);
        response.setContentType("text/csv;charset=UTF-8");
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, Http.attachment("results.csv"));
        ResultsCsv.write(classroom, lines, siteAddress.of(request), response.getWriter());
    }
}
