package dev.labarcade.classroom.results;

import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.games.Games;
import dev.labarcade.system.web.Http;
import dev.labarcade.system.web.SiteAddress;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;

/** The download of a class's results. */
@Controller
class ExportController {

    private final Progress progress;
    private final Games games;

    ExportController(Progress progress, Games games) {
        this.games = games;
        this.progress = progress;
    }

    @GetMapping("/teacher/classes/{code}/results.csv")
    void results(Classroom classroom, SiteAddress site, HttpServletResponse response) throws IOException {
        List<Progress.Line> lines = progress.all(classroom);
        response.setContentType("text/csv;charset=UTF-8");
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, Http.attachment("results.csv"));
        ResultsCsv.write(classroom, lines, games, site.url(), response.getWriter());
    }
}
