package dev.labarcade.play.review;

import dev.labarcade.engine.PlayerKnowledge;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.ScoreUnit;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.State;
import dev.labarcade.play.PlayPaths;
import dev.labarcade.play.log.Replayer;
import dev.labarcade.play.log.RunLog;
import dev.labarcade.play.log.StoredRun;
import dev.labarcade.play.log.StoredRunRepository;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.PlayerRepository;
import dev.labarcade.play.player.SeenAnswersCookie;
import dev.labarcade.system.RequestRefusedException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.servlet.ModelAndView;

/** Shows the review of a finished run to anyone who knows the run's id. */
@Controller
class GameReviewController {

    private final StoredRunRepository storedRuns;
    private final PlayerRepository players;
    private final SeenAnswersCookie seenAnswers;
    private final Replayer replayer;

    GameReviewController(
            StoredRunRepository storedRuns,
            PlayerRepository players,
            SeenAnswersCookie seenAnswers,
            Replayer replayer) {
        this.storedRuns = storedRuns;
        this.players = players;
        this.seenAnswers = seenAnswers;
        this.replayer = replayer;
    }

    @GetMapping("/runs/{id}/review")
    ModelAndView review(
            @PathVariable String id, Device device, HttpServletRequest request, HttpServletResponse response) {
        StoredRun storedRun = storedRuns.toWatch(id, device);
        return replayer.read(device, storedRun, log -> {
            State<?> end = log.play(step -> {}).state();
            ModelAndView page = page(storedRun, log, end);
            seenAnswers.add(List.of(log.run().setup().asPlayed(end)), request, response);
            return page.addObject("viewer", players.viewerOf(device));
        });
    }

    private static ModelAndView page(StoredRun storedRun, RunLog log, State<?> end) {
        Optional<PlayerKnowledge> knowledge = end.knowledge();
        // This page links to a replay that shows how to win this same game. That would give away the answer, so the
        // game must be finished first.
        if (!end.isFinished() || knowledge.isEmpty()) {
            throw RequestRefusedException.notFound(
                            "This game has no review. A game can be reviewed only if it is finished and has a par.")
                    .withNextStep("Watch its replay", PlayPaths.replay(storedRun.id()));
        }
        Setup setup = log.run().setup().asPlayed(end);
        ScoreUnit unit = setup.game().unit().orElseThrow();
        Run byTheHints = GameReview.byTheHints(setup);
        return new ModelAndView("play/review", "review", GameReview.of(log.run()))
                .addObject("storedRun", storedRun)
                .addObject("gameTitle", setup.game().about().title())
                .addObject("subject", knowledge.get().subject())
                .addObject("par", unit.count(end.par().orElseThrow()))
                .addObject("hintsTake", unit.count(byTheHints.commands().size()))
                .addObject("parPath", byTheHints.replayPath() + "&step=0");
    }
}
