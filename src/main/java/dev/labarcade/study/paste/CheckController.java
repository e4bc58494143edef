package dev.labarcade.study.paste;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.text.BadInput;
import dev.labarcade.engine.text.Text;
import dev.labarcade.games.Games;
import dev.labarcade.judge.PasteJudge;
import dev.labarcade.judge.PasteVerdict;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.setup.SetupForm;
import dev.labarcade.study.assignment.StudentTask;
import dev.labarcade.study.assignment.WritingTask;
import dev.labarcade.system.Refusal;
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

/** Judges output that is pasted. It runs nothing, and does not store the paste. */
@Controller
class CheckController {
    private final Games games;
    private final VerdictListener listener;
    private final StudentTask.Source ownTasks;
    private final ConcurrencyLimit heavyWork;
    private final RateLimit ofBrowser;
    private final RateLimit ofAddress;

    CheckController(Games games, VerdictListener listener, StudentTask.Source ownTasks, LimitFactory limits) {
        this.ownTasks = ownTasks;
        this.listener = listener;
        this.games = games;
        this.heavyWork = limits.heavyWork();
        this.ofBrowser = limits.budget("checks from this browser", 30, 30);
        this.ofAddress = limits.budget("checks from one address", 1_500, 1_500);
    }

    /** What was pasted. The commands are the input, where that was piped and so is not in the output. */
    public record PasteForm(
            @Nullable String output, @Nullable String commands) {
        List<String> piped() {
            return Objects.toString(commands, "")
                    .lines()
                    .map(Text::tidy)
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
        StudentTask own =
                ownTasks.ownTask(device, WritingTask.of(coursework, given.withoutWrongValues(), fields), site);
        Map<String, String> typed = new HashMap<>(coursework.required());
        typed.putAll(given.typed());
        return new ModelAndView("study/check")
                .addObject("about", coursework.game().about())
                .addObject("setupForm", new SetupForm(coursework.game(), typed, given.wording()))
                .addObject("task", own.task())
                .addObject("note", own.note());
    }

    /** Every refusal gets the form again, so that the paste is never lost. */
    @PostMapping("/check/{gameId}")
    ModelAndView judge(
            Coursework coursework,
            PasteForm paste,
            SetupForm given,
            @RequestParam MultiValueMap<String, String> fields,
            Device device,
            SiteAddress site,
            HttpServletResponse response) {
        Map<String, Object> answer = new HashMap<>(Map.of("paste", paste));
        HttpStatusCode status = HttpStatus.OK;
        try {
            ofBrowser.take(device.hash(), 1);
            ofAddress.take(device.address(), 1);
            WritingTask asked = WritingTask.of(coursework, given, fields);
            Set<String> skipped = ownTasks.ownTask(device, asked, site).skippedInAPaste();
            PasteVerdict verdict = heavyWork.get(
                    device.hash(),
                    () -> PasteJudge.judge(
                            coursework,
                            given.taskOf(coursework),
                            given.namesSeed(),
                            Objects.toString(paste.output(), ""),
                            paste.piped(),
                            skipped));
            answer.put("verdict", new VerdictView(verdict));
            if (verdict.hasGame()) {
                listener.take(device, verdict).ifPresent(sent -> answer.put("sent", sent));
            }
        } catch (BadInput bad) {
            status = HttpStatus.BAD_REQUEST;
            answer.put("problem", String.valueOf(bad.getMessage()));
        } catch (Refusal refusal) {
            refusal.headers().forEach((name, values) -> response.setHeader(name, values.get(0)));
            status = refusal.status();
            answer.put("problem", String.valueOf(refusal.getMessage()));
        }
        // The form is made last, so that its note has the student's result with this paste.
        ModelAndView page = form(coursework, given, fields, device, site).addAllObjects(answer);
        page.setStatus(status);
        return page;
    }
}
