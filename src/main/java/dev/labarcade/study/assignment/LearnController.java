package dev.labarcade.study.assignment;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.WordingFile;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.Players;
import dev.labarcade.play.setup.SetupForm;
import dev.labarcade.play.web.Panel;
import dev.labarcade.study.PlainText;
import dev.labarcade.system.web.Http;
import dev.labarcade.system.web.SiteAddress;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.servlet.ModelAndView;

/** The assignment page of every game, and its downloads. Each takes the game's options and a wording. */
@Controller
@RequestMapping("/learn/{gameId}")
class LearnController {

    private static final int KEPT_PAGES = 30;
    private static final int KEPT_ZIP_BYTES = 4 << 20;

    private final Panel.Source panels;
    private final Players players;

    private final Cache<List<Object>, AssignmentPage> pages = Caffeine.newBuilder()
            .maximumSize(KEPT_PAGES)
            .executor(Runnable::run)
            .build();
    /** A whole lecture fetches the same examples at once, and packing them takes longer than a page does. */
    private final Cache<String, byte[]> zips = Caffeine.newBuilder()
            .maximumWeight(KEPT_ZIP_BYTES)
            .weigher((String key, byte[] zip) -> zip.length)
            .executor(Runnable::run)
            .build();

    LearnController(Panel.Source panels, Players players) {
        this.panels = panels;
        this.players = players;
    }

    @GetMapping
    ModelAndView assignment(Coursework coursework, SetupForm form, Device device, SiteAddress site) {
        Setup task = form.taskOf(coursework);
        Optional<Panel> panel = panels.panelFor(device, site);
        return new ModelAndView(
                        "study/learn",
                        Map.of(
                                "page",
                                pages.get(List.of(task, site), key -> AssignmentPage.of(coursework, task, site)),
                                "site",
                                site.url(),
                                "options",
                                SetupForm.of(task)))
                .addObject("viewer", players.viewerOf(device))
                .addObject("panel", panel.orElse(null))
                .addObject(
                        "ownCommand",
                        panel.map(own -> own.checkerCommand(coursework, task)).orElse(null));
    }

    @GetMapping("/examples.zip")
    void examples(Coursework coursework, SetupForm form, HttpServletResponse response) throws IOException {
        String game = coursework.game().about().id();
        byte[] zip = zips.get(game + " " + form.wording().id(), key -> ExamplesZip.of(coursework, form.wording()));
        Zip.download(game + "-examples.zip", response).write(zip);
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
