package dev.labarcade.study;

import dev.labarcade.check.judge.Judge;
import dev.labarcade.check.judge.Paste;
import dev.labarcade.check.judge.Report;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.engine.text.BadInput;
import dev.labarcade.engine.text.Text;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.run.PlayPaths;
import dev.labarcade.system.limits.HeavyWork;
import dev.labarcade.system.limits.Limits;
import dev.labarcade.system.limits.WorkGate;
import dev.labarcade.system.web.Http;
import dev.labarcade.system.web.SetupForm;
import dev.labarcade.system.web.SiteAddress;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.servlet.ModelAndView;

/** Hands out the checker, and judges output that is pasted. It runs nothing and stores nothing. */
@Controller
class CheckController {

    private final HeavyWork heavy;
    private final WorkGate gate;

    CheckController(HeavyWork heavy, Limits limits) {
        this.heavy = heavy;
        this.gate = limits.gate("checks from one address", 6_000);
    }

    @GetMapping("/" + CheckerJar.NAME)
    void checker(SiteAddress site, HttpServletResponse response) throws IOException {
        CheckerJar jar = new CheckerJar(site);
        response.setContentType("application/java-archive");
        response.setContentLengthLong(jar.length());
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, Http.attachment(CheckerJar.NAME));
        jar.writeTo(response.getOutputStream());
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
        try (WorkGate.Meter meter = gate.enter(device.address())) {
            Report report = heavy.run(
                    () -> report(new Judge(coursework, given.taskOf(coursework)), paste, given.namesSeed(), meter));
            return page.addObject("verdict", new VerdictView(report, given.namesSeed()));
        } catch (BadInput bad) {
            return Http.badRequest(page.addObject("problem", bad.getMessage()));
        }
    }

    private static Report report(Judge judge, PasteForm paste, boolean hasSeed, WorkGate.Meter meter) {
        String output = Objects.toString(paste.output(), "");
        List<String> piped = Objects.toString(paste.commands(), "")
                .lines()
                .map(Text::tidy)
                .filter(line -> !line.isEmpty())
                .toList();
        try {
            return new Paste(judge, hasSeed).judge(output, piped);
        } finally {
            meter.countCharacters(output.length() + judge.work());
        }
    }
}
