package dev.labarcade.classroom.results;

import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.games.Games;
import dev.labarcade.system.web.Http;
import dev.labarcade.system.web.SiteAddress;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;

/** The download of a class's results. It is read and sent one student at a time. */
@Controller
class ExportController {

    private final Progress progress;
    private final Games games;

    ExportController(Progress progress, Games games) {
        this.progress = progress;
        this.games = games;
    }

    @GetMapping("/teacher/classes/{code}/results.csv")
    void results(Classroom classroom, SiteAddress site, HttpServletResponse response) throws IOException {
        Stream<String> students = progress.seats(classroom).stream()
                .map(seat -> progress.linesOf(seat).stream()
                        .map(line -> ResultsCsv.row(classroom, line, games, site.url()))
                        .collect(Collectors.joining()));
        response.setContentType("text/csv;charset=UTF-8");
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, Http.attachment("results.csv"));
        OutputStream out = response.getOutputStream();
        out.write(ResultsCsv.headings().getBytes(StandardCharsets.UTF_8));
        try {
            Http.stream(students, out);
        } catch (DataAccessException tooLateForAStatus) {
            out.write(ResultsCsv.row(Stream.of("INCOMPLETE: the database failed here. Download the results again."))
                    .getBytes(StandardCharsets.UTF_8));
        }
    }
}
