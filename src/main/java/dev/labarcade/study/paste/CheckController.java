package dev.labarcade.study.paste;

import dev.labarcade.check.judge.Paste;
import dev.labarcade.check.judge.Verdict;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.text.BadInput;
import dev.labarcade.engine.text.Text;
import dev.labarcade.games.Games;
import dev.labarcade.play.PlayPaths;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.setup.SetupForm;
import dev.labarcade.system.Refusal;
import dev.labarcade.system.limits.Budget;
import dev.labarcade.system.limits.ConcurrencyLimit;
import dev.labarcade.system.limits.Limits;
import dev.labarcade.system.web.Http;
import jakarta.servlet.http.HttpServletResponse;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.servlet.ModelAndView;

/** Judges output that is pasted. It runs nothing, and does not store the paste. */
@Controller
class CheckController {
    private final Games games;
    private final VerdictListener listener;
    private final ConcurrencyLimit heavyWork;
    private final Budget ofBrowser;
    private final Budget ofAddress;

    CheckController(Games games, VerdictListener listener, Limits limits) {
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
    ModelAndView form(Coursework coursework, SetupForm given) {
        Map<String, String> typed = new HashMap<>(coursework.required());
        typed.putAll(given.typed());
        return new ModelAndView(
                "study/check",
                Map.of(
                        "about",
                        coursework.game().about(),
                        "setupForm",
                        new SetupForm(coursework.game(), typed, given.wording()),
                        "inWording",
                        PlayPaths.query(List.of(), given.wording())));
    }

    /** Every refusal gets the form again, so that the paste is never lost. */
    @PostMapping("/check/{gameId}")
    ModelAndView judge(
            Coursework coursework, PasteForm paste, SetupForm given, Device device, HttpServletResponse response) {
        ModelAndView page = form(coursework, given).addObject("paste", paste);
        try {
            ofBrowser.take(device.hash(), 1);
            ofAddress.take(device.address(), 1);
            Verdict verdict = heavyWork.get(
                    device.hash(),
                    () -> Paste.judge(
                            coursework,
                            given.taskOf(coursework),
                            given.namesSeed(),
                            Objects.toString(paste.output(), ""),
                            paste.piped()));
            if (verdict.hasGame()) {
                listener.take(device, given.taskOf(coursework), verdict.report())
                        .ifPresent(sent -> page.addObject("sent", sent));
            }
            return page.addObject("verdict", new VerdictView(verdict));
        } catch (BadInput bad) {
            return Http.badRequest(page.addObject("problem", bad.getMessage()));
        } catch (Refusal refusal) {
            refusal.headers().forEach((name, values) -> response.setHeader(name, values.get(0)));
            page.setStatus(refusal.status());
            return page.addObject("problem", refusal.getMessage());
        }
    }
}
