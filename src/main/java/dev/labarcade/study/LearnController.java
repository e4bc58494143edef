package dev.labarcade.study;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.play.run.Seeds;
import dev.labarcade.system.web.Http;
import dev.labarcade.system.web.SetupForm;
import dev.labarcade.system.web.SiteAddress;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** The assignment page of every game, and its downloads. */
@Controller
@RequestMapping("/learn/{gameId}")
class LearnController {

    @GetMapping
    ModelAndView assignment(Coursework coursework, SiteAddress site) {
        return new ModelAndView("study/learn", Map.of("page", AssignmentPage.of(coursework), "site", site.url()));
    }

    @GetMapping("/examples.zip")
    ResponseEntity<byte[]> examples(Coursework coursework) throws IOException {
        return zip(coursework, "examples", ExamplesZip.of(coursework));
    }

    @GetMapping("/autograder.zip")
    ResponseEntity<byte[]> autograder(
            Coursework coursework, @RequestParam MultiValueMap<String, String> fields, SiteAddress site)
            throws IOException {
        Setup setup = coursework
                .setup(SetupForm.of(coursework.game(), fields).typed())
                .withSeed(Seeds.random());
        return zip(coursework, "autograder", Autograder.zip(coursework, setup, new CheckerJar(site)));
    }

    private static ResponseEntity<byte[]> zip(Coursework coursework, String name, byte[] bytes) {
        return ResponseEntity.ok()
                .contentType(MediaType.parseMediaType("application/zip"))
                .header(
                        HttpHeaders.CONTENT_DISPOSITION,
                        Http.attachment(coursework.game().about().id() + "-" + name + ".zip"))
                .body(bytes);
    }

    @GetMapping("/starter.{ending}")
    void starter(Coursework coursework, @PathVariable String ending, HttpServletResponse response) throws IOException {
        Starter starter = Starter.withEnding(ending);
        response.setHeader(
                HttpHeaders.CONTENT_DISPOSITION,
                Http.attachment(starter.fileName(coursework.game().about().id())));
        PlainText.open(response).write(starter.text(coursework));
    }

    /** The transcript of an opening screen, which is no run yet and for some options never will be. */
    @GetMapping("/opening.txt")
    void opening(Game<?> game, @RequestParam MultiValueMap<String, String> fields, HttpServletResponse response)
            throws IOException {
        Setup setup = SetupForm.of(game, fields).setup(() -> Dice.MIN_SEED);
        PlainText.saveAs(setup, "transcript.txt", response);
        PlainText.open(response).write(new Run(setup, List.of()).transcript(true));
    }
}
