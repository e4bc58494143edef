package dev.labarcade.study;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.WordingFile;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.Players;
import dev.labarcade.play.run.Seeds;
import dev.labarcade.play.web.Panel;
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
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.servlet.ModelAndView;

/** The assignment page of every game, and its downloads. Each takes the game's options and a wording. */
@Controller
@RequestMapping("/learn/{gameId}")
class LearnController {

    private final Panel.Source panels;
    private final Players players;

    LearnController(Panel.Source panels, Players players) {
        this.panels = panels;
        this.players = players;
    }

    @GetMapping
    ModelAndView assignment(Coursework coursework, SetupForm form, Device device, SiteAddress site) {
        return new ModelAndView(
                        "study/learn",
                        Map.of(
                                "page",
                                AssignmentPage.of(coursework, form.taskOf(coursework), site),
                                "site",
                                site.url()))
                .addObject("viewer", players.viewerOf(device))
                .addObject("panel", panels.panelFor(device, site).orElse(null));
    }

    @GetMapping("/examples.zip")
    ResponseEntity<byte[]> examples(Coursework coursework, SetupForm form) throws IOException {
        return zip(coursework, "examples", ExamplesZip.of(coursework, form.wording()));
    }

    @GetMapping("/autograder.zip")
    ResponseEntity<byte[]> autograder(Coursework coursework, SetupForm form, SiteAddress site) throws IOException {
        Setup task = form.taskOf(coursework).withSeed(Seeds.random());
        return zip(coursework, "autograder", Autograder.zip(coursework, task, new CheckerJar(site)));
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
    void starter(Coursework coursework, SetupForm form, @PathVariable String ending, HttpServletResponse response)
            throws IOException {
        Starter starter = Starter.withEnding(ending);
        response.setHeader(
                HttpHeaders.CONTENT_DISPOSITION,
                Http.attachment(starter.fileName(coursework.game().about().id())));
        PlainText.open(response).write(starter.text(coursework, form.wording()));
    }

    @GetMapping("/wording.txt")
    void wording(SetupForm form, HttpServletResponse response) throws IOException {
        response.setHeader(
                HttpHeaders.CONTENT_DISPOSITION,
                Http.attachment(form.game().about().id() + "-wording.txt"));
        PlainText.open(response).write(WordingFile.write(form.wording()));
    }

    /** The transcript of an opening screen, which is no run yet and for some options never will be. */
    @GetMapping("/opening.txt")
    void opening(SetupForm form, HttpServletResponse response) throws IOException {
        Setup setup = form.setup(() -> Dice.MIN_SEED);
        PlainText.saveAs(setup, "transcript.txt", response);
        PlainText.open(response).write(new Run(setup, List.of()).transcript(true));
    }
}
