package dev.labarcade.study;

import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Games;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.Transcript;
import dev.labarcade.system.web.Fields;
import dev.labarcade.system.web.Http;
import dev.labarcade.system.web.SiteAddress;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.servlet.ModelAndView;

/** The assignment page of every game, and its downloads. */
@Controller
@RequestMapping("/learn/{gameId}")
class LearnController {

    private final Games games;
    private final SiteAddress siteAddress;

    LearnController(Games games, SiteAddress siteAddress) {
        this.games = games;
        this.siteAddress = siteAddress;
    }

    @GetMapping
    ModelAndView assignment(@PathVariable String gameId, HttpServletRequest request) {
        return new ModelAndView(
                "study/learn", Map.of("page", AssignmentPage.of(games.named(gameId)), "site", siteAddress.of(request)));
    }

    @GetMapping("/examples.zip")
    ResponseEntity<byte[]> examples(@PathVariable String gameId) throws IOException {
        return ResponseEntity.ok()
                .contentType(MediaType.parseMediaType("application/zip"))
                .header(HttpHeaders.CONTENT_DISPOSITION, Http.attachment("examples.zip"))
                .body(ExamplesZip.of(games.named(gameId)));
    }

    /** The transcript of an opening screen, which is no run yet and for some options never will be. */
    @GetMapping("/opening.txt")
    void opening(@PathVariable String gameId, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        Game<?> game = games.named(gameId);
        Setup setup = Fields.of(request).setup(game, () -> Dice.MIN_SEED);
        PlainText.saveAs("transcript.txt", response);
        PlainText.open(response).write(new Transcript(setup, List.of(), true).text());
    }
}
