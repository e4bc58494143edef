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
import dev.labarcade.play.web.PlayerPanel;
import dev.labarcade.study.PlainTextResponse;
import dev.labarcade.system.web.HttpSupport;
import dev.labarcade.system.web.SiteAddress;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Controller;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** The assignment page of every game, and its downloads. Each takes the game's options, a wording and requirements. */
@Controller
@RequestMapping("/learn/{gameId}")
class LearnController {

    private static final int KEPT_PAGES = 30;
    private static final int KEPT_FILE_BYTES = 4 << 20;

    private final PlayerPanel.Source panels;
    private final StudentTask.Source ownTasks;
    private final Players players;

    private final Cache<WritingTask, AssignmentPage> pages = Caffeine.newBuilder()
            .maximumSize(KEPT_PAGES)
            .executor(Runnable::run)
            .build();
    /** Downloads by their path. A whole lecture fetches the same ones, and making one replays every example. */
    private final Cache<String, byte[]> files = Caffeine.newBuilder()
            .maximumWeight(KEPT_FILE_BYTES)
            .weigher((String path, byte[] file) -> file.length)
            .executor(Runnable::run)
            .build();

    LearnController(PlayerPanel.Source panels, StudentTask.Source ownTasks, Players players) {
        this.panels = panels;
        this.ownTasks = ownTasks;
        this.players = players;
    }

    /** A wrong option gets the page without that option, and the form as it was typed. */
    @GetMapping
    ModelAndView assignment(
            Coursework coursework,
            SetupForm form,
            @RequestParam MultiValueMap<String, String> fields,
            Device device,
            SiteAddress site) {
        StudentTask own = ownTasks.ownTask(device, WritingTask.of(coursework, form.withoutWrongValues(), fields), site);
        Optional<String> error = form.firstError();
        ModelAndView page = new ModelAndView("study/learn")
                .addObject("own", own)
                .addObject("task", own.task())
                .addObject("page", pages.get(own.task(), AssignmentPage::of))
                .addObject("site", site)
                .addObject(
                        "options",
                        error.isPresent() ? form : SetupForm.of(own.task().setup()))
                .addObject("notice", error.orElse(null))
                .addObject("viewer", players.viewerOf(device))
                .addObject("panel", panels.panelFor(device, site).orElse(null));
        return error.isPresent() ? HttpSupport.badRequest(page) : page;
    }

    @GetMapping("/examples.zip")
    void examples(Coursework coursework, SetupForm form, HttpServletResponse response) throws IOException {
        WritingTask task = new WritingTask(coursework, form.taskOf(coursework), Requirements.USUAL);
        byte[] zip = files.get(task.downloadPath("examples.zip"), path -> ExamplesZip.of(task));
        ZipWriter.download(task.setup().gameId() + "-examples.zip", response).write(zip);
    }

    @GetMapping("/starter.{ending}")
    void starter(
            Coursework coursework,
            SetupForm form,
            @RequestParam MultiValueMap<String, String> fields,
            @PathVariable String ending,
            HttpServletResponse response)
            throws IOException {
        StarterFile starter = StarterFile.withEnding(ending);
        WritingTask task = WritingTask.of(coursework, form, fields);
        byte[] text = files.get(
                task.downloadPath("starter." + ending),
                path -> starter.text(task).getBytes(StandardCharsets.UTF_8));
        response.setHeader(
                HttpHeaders.CONTENT_DISPOSITION,
                HttpSupport.attachment(starter.fileName(task.setup().gameId())));
        PlainTextResponse.open(response).write(new String(text, StandardCharsets.UTF_8));
    }

    @GetMapping("/wording.txt")
    void wording(SetupForm form, HttpServletResponse response) throws IOException {
        response.setHeader(
                HttpHeaders.CONTENT_DISPOSITION,
                HttpSupport.attachment(form.game().about().id() + "-wording.txt"));
        PlainTextResponse.open(response).write(WordingFile.write(form.wording()));
    }

    /** The transcript of an opening screen, which is no run yet and for some options never will be. */
    @GetMapping("/opening.txt")
    void opening(SetupForm form, HttpServletResponse response) throws IOException {
        Setup setup = form.setup(() -> Dice.MIN_SEED);
        PlainTextResponse.saveAs(setup, "transcript.txt", response);
        PlainTextResponse.open(response).write(new Run(setup, List.of()).transcript(true));
    }
}
