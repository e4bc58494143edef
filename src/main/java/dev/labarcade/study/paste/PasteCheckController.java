package dev.labarcade.study.paste;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.engine.text.TextUtils;
import dev.labarcade.games.Games;
import dev.labarcade.judge.PasteJudge;
import dev.labarcade.judge.PasteVerdict;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.setup.SetupForm;
import dev.labarcade.study.assignment.ProgrammingTask;
import dev.labarcade.study.assignment.StudentTask;
import dev.labarcade.system.RequestRefusedException;
import dev.labarcade.system.limits.ConcurrencyLimit;
import dev.labarcade.system.limits.LimitFactory;
import dev.labarcade.system.limits.RateLimit;
import dev.labarcade.system.web.SiteAddress;
import jakarta.servlet.http.HttpServletResponse;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.stereotype.Controller;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** Serves the page that checks a program's pasted output. No student code is run, and the paste is not stored. */
@Controller
class PasteCheckController {
    private final Games games;
    private final VerdictListener listener;
    private final StudentTask.Source studentTasks;
    private final ConcurrencyLimit heavyWork;
    private final RateLimit browserLimit;
    private final RateLimit addressLimit;

    PasteCheckController(Games games, VerdictListener listener, StudentTask.Source studentTasks, LimitFactory limits) {
        this.studentTasks = studentTasks;
        this.listener = listener;
        this.games = games;
        this.heavyWork = limits.heavyWork();
        this.browserLimit = limits.rateLimit("checks from this browser", 30, 30);
        this.addressLimit = limits.rateLimit("checks from one address", 1_500, 1_500);
    }

    /**
     * The fields of the paste form.
     *
     * @param output the text that the student's console showed
     * @param commands the program's input. It is needed only if it was piped into the program, because piped input does
     *     not appear on the console.
     */
    public record PasteForm(
            @Nullable String output, @Nullable String commands) {
        List<String> pipedCommands() {
            return Objects.toString(commands, "")
                    .lines()
                    .map(TextUtils::tidy)
                    .filter(line -> !line.isEmpty())
                    .toList();
        }
    }

    @GetMapping("/check")
    ModelAndView choose() {
        return new ModelAndView(
                "study/check-which",
                "games",
                games.all().stream().map(Game::about).toList());
    }

    @GetMapping("/check/{gameId}")
    ModelAndView form(
            Coursework coursework,
            SetupForm given,
            @RequestParam MultiValueMap<String, String> fields,
            Device device,
            SiteAddress site) {
        ProgrammingTask requested = ProgrammingTask.of(coursework, given.withoutWrongValues(), fields);
        StudentTask studentTask = studentTasks.taskFor(device, requested, site);
        Map<String, String> typed = new HashMap<>(coursework.required());
        typed.putAll(given.typed());
        return new ModelAndView("study/check")
                .addObject("about", coursework.game().about())
                .addObject("setupForm", new SetupForm(coursework.game(), typed, given.wording()))
                .addObject("task", studentTask.task())
                .addObject("note", studentTask.note());
    }

    /**
     * Judges the program output that a student has pasted, and shows the verdict. If the request is refused, the page
     * shows the error with the form still filled in, so that the pasted text is not lost.
     */
    @PostMapping("/check/{gameId}")
    ModelAndView judge(
            Coursework coursework,
            PasteForm paste,
            SetupForm given,
            @RequestParam MultiValueMap<String, String> fields,
            Device device,
            SiteAddress site,
            HttpServletResponse response) {
        Map<String, Object> model = new HashMap<>(Map.of("paste", paste));
        HttpStatusCode status = HttpStatus.OK;
        try {
            browserLimit.take(device.hash(), 1);
            addressLimit.take(device.address(), 1);
            ProgrammingTask requested = ProgrammingTask.of(coursework, given, fields);
            Set<String> skipped = studentTasks.taskFor(device, requested, site).skippedInAPaste();
            Setup setup = given.taskOf(coursework);
            String output = Objects.toString(paste.output(), "");
            PasteVerdict verdict = heavyWork.get(
                    device.hash(),
                    () -> PasteJudge.judge(
                            coursework, setup, given.namesSeed(), output, paste.pipedCommands(), skipped));
            model.put("verdict", new VerdictView(verdict));
            if (verdict.hasGame()) {
                listener.take(device, verdict).ifPresent(sent -> model.put("sent", sent));
            }
        } catch (BadInputException bad) {
            status = HttpStatus.BAD_REQUEST;
            model.put("problem", String.valueOf(bad.getMessage()));
        } catch (RequestRefusedException refusal) {
            refusal.headers().forEach((name, values) -> response.setHeader(name, values.get(0)));
            status = refusal.status();
            model.put("problem", String.valueOf(refusal.getMessage()));
        }
        // The page shows the student's progress in the class activity. Build it after judging, so that the progress
        // includes this paste.
        ModelAndView page = form(coursework, given, fields, device, site).addAllObjects(model);
        page.setStatus(status);
        return page;
    }
}
