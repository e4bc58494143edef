package dev.labarcade.study.replay;

import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.play.log.Replayer;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.SeenAnswersCookie;
import dev.labarcade.play.setup.SetupForm;
import dev.labarcade.play.web.ActivityNote;
import dev.labarcade.system.web.SiteAddress;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** Replays a run whose setup and commands are all given in the URL, so the run does not have to be stored. */
@Controller
class ReplayFromUrlController {

    private final Replayer replayer;
    private final SeenAnswersCookie seenAnswers;
    private final ActivityNote.Source activityNotes;

    ReplayFromUrlController(Replayer replayer, SeenAnswersCookie seenAnswers, ActivityNote.Source activityNotes) {
        this.replayer = replayer;
        this.seenAnswers = seenAnswers;
        this.activityNotes = activityNotes;
    }

    /**
     * Shows one step of the replay.
     *
     * @param commands the run's commands, separated by line breaks
     */
    @GetMapping("/replay/{gameId}")
    ModelAndView replay(
            SetupForm form,
            @RequestParam @Nullable String commands,
            ReplayPageParams query,
            Device device,
            SiteAddress site,
            HttpServletRequest request,
            HttpServletResponse response) {
        Setup setup = form.setup(() -> Dice.MIN_SEED);
        Run run = new Run(setup, CommandFileParser.read(Objects.toString(commands, "")));
        Map<String, String> linkFields = new LinkedHashMap<>(SetupForm.of(setup).typed());
        linkFields.put("commands", run.input().strip());
        StepView step = replayer.replay(
                device, run.commands().size(), () -> StepView.of(run.replayPath(), run::play, setup, query));
        seenAnswers.add(List.of(step.playedSetup()), request, response);
        ActivityNote note =
                activityNotes.aboutGame(device, setup, Optional.empty()).orElse(null);
        return new ModelAndView("study/replay", "replay", step)
                .addObject("address", "/replay/" + setup.gameId())
                .addObject("linkFields", linkFields)
                .addObject("link", site.url() + step.path())
                .addObject("note", note);
    }
}
