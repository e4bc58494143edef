package dev.labarcade.study.paste;

import dev.labarcade.check.judge.Judge;
import dev.labarcade.check.judge.Paste;
import dev.labarcade.check.judge.Report;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.engine.text.BadInput;
import dev.labarcade.engine.text.Text;
import dev.labarcade.play.PlayPaths;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.setup.SetupForm;
import dev.labarcade.system.limits.Budget;
import dev.labarcade.system.limits.ConcurrencyLimit;
import dev.labarcade.system.limits.Limits;
import dev.labarcade.system.web.Http;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.servlet.ModelAndView;

/** Judges output that is pasted. It runs nothing and stores nothing. */
@Controller
class CheckController {

    private final ConcurrencyLimit heavyWork;
    private final Budget budget;

    CheckController(Limits limits) {
        this.heavyWork = limits.heavyWork();
        this.budget = limits.budget("checks from one address", 6_000, 6_000);
    }

    /** What was pasted. The commands are the input, where that was piped and so is not in the output. */
    public record PasteForm(
            @Nullable String output, @Nullable String commands) {}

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

    @PostMapping("/check/{gameId}")
    ModelAndView judge(Coursework coursework, PasteForm paste, SetupForm given, Device device) {
        ModelAndView page = form(coursework, given).addObject("paste", paste);
        budget.take(device.address(), 1 + Objects.toString(paste.output(), "").length() / 4_000);
        try {
            Report report = heavyWork.get(
                    device.address(),
                    () -> report(new Judge(coursework, given.taskOf(coursework)), paste, given.namesSeed()));
            return page.addObject("verdict", new VerdictView(report, given.namesSeed()));
        } catch (BadInput bad) {
            return Http.badRequest(page.addObject("problem", bad.getMessage()));
        }
    }

    private static Report report(Judge judge, PasteForm paste, boolean hasSeed) {
        String output = Objects.toString(paste.output(), "");
        List<String> piped = Objects.toString(paste.commands(), "")
                .lines()
                .map(Text::tidy)
                .filter(line -> !line.isEmpty())
                .toList();
        return new Paste(judge, hasSeed).judge(output, piped);
    }
}
