package dev.labarcade.study.replay;

import java.util.List;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.play.player.SeenAnswers;
import dev.labarcade.play.log.Replayer;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.setup.SetupForm;
import dev.labarcade.play.web.ActivityNote;
import dev.labarcade.system.web.SiteAddress;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** Replays a run that is all in its address, and so needs nothing stored. */
@Controller
class LinkedReplayController {

    private final Replayer replayer;
    private final SeenAnswers seenAnswers;
    private final ActivityNote.Source notes;

    LinkedReplayController(Replayer replayer, SeenAnswers seenAnswers, ActivityNote.Source notes) {
        this.replayer = replayer;
        this.seenAnswers = seenAnswers;
        this.notes = notes;
    }

    /** @param commands one a line */
    @GetMapping("/replay/{gameId}")
    ModelAndView replay(
            SetupForm form, @RequestParam @Nullable String commands, StepQuery query, Device device, SiteAddress site, HttpServletRequest request, HttpServletResponse response) {
        Setup setup = form.setup(() -> Dice.MIN_SEED);
        Run run = new Run(setup, CommandFile.read(Objects.toString(commands, "")));
        Map<String, String> hidden = new LinkedHashMap<>(SetupForm.of(setup).typed());
        hidden.put("commands", run.input().strip());
        StepView step = replayer.replay(
                device, run.commands().size(), () -> StepView.of(run.replayPath(), run::play, setup, query));
                seenAnswers.add(List.of(step.playedSetup()), request, response);
return new ModelAndView(
                        "study/replay",
                        Map.of(
                                "replay",
                                step,
                                "address",
                                "/replay/" + setup.gameId(),
                                "hidden",
                                hidden,
                                "link",
                                site.url() + step.path()))
                .addObject(
                        "note", notes.aboutGame(device, setup, Optional.empty()).orElse(null));
    }
}
