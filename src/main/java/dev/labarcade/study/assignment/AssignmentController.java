package dev.labarcade.study.assignment;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.WordingFile;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.PlayerRepository;
import dev.labarcade.play.setup.SetupForm;
import dev.labarcade.play.web.PlayerPageExtension;
import dev.labarcade.study.PlainTextResponse;
import dev.labarcade.system.web.HttpUtils;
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

/**
 * Serves the page that tells students how to program a game, and the downloads on that page. Query parameters can
 * customise the assignment. They set the game's options, the text of the game's messages, and the teacher's
 * requirements, such as which language to use.
 */
@Controller
@RequestMapping("/learn/{gameId}")
class AssignmentController {

    private static final int MAX_CACHED_PAGES = 30;
    private static final int MAX_CACHED_FILE_BYTES = 4 << 20;

    private final PlayerPageExtension.Source panels;
    private final StudentTask.Source studentTasks;
    private final PlayerRepository players;

    private final Cache<ProgrammingTask, AssignmentPage> pages = Caffeine.newBuilder()
            .maximumSize(MAX_CACHED_PAGES)
            .executor(Runnable::run)
            .build();
    /**
     * Caches downloads by URL path. A whole class fetches the same files, and each file is slow to build because every
     * example run must be replayed.
     */
    private final Cache<String, byte[]> files = Caffeine.newBuilder()
            .maximumWeight(MAX_CACHED_FILE_BYTES)
            .weigher((String path, byte[] file) -> file.length)
            .executor(Runnable::run)
            .build();

    AssignmentController(PlayerPageExtension.Source panels, StudentTask.Source studentTasks, PlayerRepository players) {
        this.panels = panels;
        this.studentTasks = studentTasks;
        this.players = players;
    }

    /**
     * Shows the assignment page. If an option is invalid, the page ignores that option, shows the error, and keeps the
     * typed values in its form.
     */
    @GetMapping
    ModelAndView assignment(
            Coursework coursework,
            SetupForm form,
            @RequestParam MultiValueMap<String, String> fields,
            Device device,
            SiteAddress site) {
        ProgrammingTask requested = ProgrammingTask.of(coursework, form.withoutWrongValues(), fields);
        StudentTask studentTask = studentTasks.taskFor(device, requested, site);
        Optional<String> error = form.firstError();
        SetupForm shownForm =
                error.isPresent() ? form : SetupForm.of(studentTask.task().setup());
        ModelAndView page = new ModelAndView("study/learn")
                .addObject("studentTask", studentTask)
                .addObject("task", studentTask.task())
                .addObject("page", pages.get(studentTask.task(), AssignmentPage::of))
                .addObject("site", site)
                .addObject("options", shownForm)
                .addObject("notice", error.orElse(null))
                .addObject("viewer", players.viewerOf(device))
                .addObject("panel", panels.panelFor(device, site).orElse(null));
        return error.isPresent() ? HttpUtils.badRequest(page) : page;
    }

    @GetMapping("/examples.zip")
    void examples(Coursework coursework, SetupForm form, HttpServletResponse response) throws IOException {
        ProgrammingTask task = new ProgrammingTask(coursework, form.taskOf(coursework), Requirements.USUAL);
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
        StarterLanguage starter = StarterLanguage.withEnding(ending);
        ProgrammingTask task = ProgrammingTask.of(coursework, form, fields);
        byte[] text = files.get(
                task.downloadPath("starter." + ending),
                path -> starter.text(task).getBytes(StandardCharsets.UTF_8));
        response.setHeader(
                HttpHeaders.CONTENT_DISPOSITION,
                HttpUtils.attachment(starter.fileName(task.setup().gameId())));
        PlainTextResponse.open(response).write(new String(text, StandardCharsets.UTF_8));
    }

    @GetMapping("/wording.txt")
    void wording(SetupForm form, HttpServletResponse response) throws IOException {
        response.setHeader(
                HttpHeaders.CONTENT_DISPOSITION,
                HttpUtils.attachment(form.game().about().id() + "-wording.txt"));
        PlainTextResponse.open(response).write(WordingFile.write(form.wording()));
    }

    /**
     * Serves the transcript of a game in which the player has made no move. The usual transcript download cannot do
     * this, because it reads the game from the database, and a game is not stored until its first move.
     */
    @GetMapping("/opening.txt")
    void opening(SetupForm form, HttpServletResponse response) throws IOException {
        Setup setup = form.setup(() -> Dice.MIN_SEED);
        PlainTextResponse.saveAs(setup, "transcript.txt", response);
        PlainTextResponse.open(response).write(new Run(setup, List.of()).transcript(true));
    }
}
