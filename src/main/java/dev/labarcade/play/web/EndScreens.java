package dev.labarcade.play.web;

import dev.labarcade.engine.ScoreUnit;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.State;
import dev.labarcade.play.PlayPaths;
import dev.labarcade.play.history.BestScores;
import dev.labarcade.play.log.StoredRun;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.session.SessionRun;
import dev.labarcade.system.Link;
import dev.labarcade.system.web.SiteAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Makes the screen that follows a won or finished game. */
@Component
class EndScreens {

    private final BestScores bests;
    private final PuzzleNotes puzzles;

    EndScreens(BestScores bests, PuzzleNotes puzzles) {
        this.bests = bests;
        this.puzzles = puzzles;
    }

    /**
     * Returns nothing until the game is won or over.
     *
     * @param storedRun empty for a game that ends without a move
     */
    Optional<EndScreen> of(
            SessionRun run,
            Optional<StoredRun> storedRun,
            @Nullable ActivityNote note,
            Device device,
            SiteAddress site) {
        State<?> state = run.state();
        if (!state.isFinished()) {
            return Optional.empty();
        }
        Setup played = run.setup().asPlayed(state);
        Optional<ScoreUnit> unit = played.game().unit();
        Optional<PuzzleNotes.Finish> puzzle =
                storedRun.flatMap(own -> puzzles.finishOf(run.setup(), own, device, site));
        Optional<Link> harder = played.game()
                .harder(played.options())
                .map(other -> new Link(other.label(), PlayPaths.another(played.with(other.options()))));
        return Optional.of(new EndScreen(
                state.outcome().orElse(null),
                unit.flatMap(counted -> scoreOf(state, counted)).orElse(null),
                storedRun.map(EndScreens::remarksOn).orElse(List.of()),
                unit.flatMap(counted -> bests.at(played, device).map(counted::count))
                        .map(best -> "Your best without help is " + best + ".")
                        .orElse(null),
                again(played, state, note, puzzle.isPresent()),
                harder.orElse(null),
                state.knowledge().isPresent(),
                puzzle.orElse(null)));
    }

    private static Link again(Setup played, State<?> state, @Nullable ActivityNote note, boolean isPuzzle) {
        if (note != null && note.againPath() != null) {
            return new Link("Play again", note.againPath());
        }
        if (isPuzzle) {
            return new Link("Play a random one like it", PlayPaths.another(played));
        }
        return new Link(state.isOver() ? "Play again" : "Start a new game", PlayPaths.another(played));
    }

    private static Optional<String> scoreOf(State<?> state, ScoreUnit unit) {
        Optional<String> parSentence = state.par().map(par -> "Par is " + unit.count(par) + ".");
        if (state.score().isEmpty()) {
            return parSentence;
        }
        int score = state.score().get();
        if (parSentence.isEmpty()) {
            return Optional.of(state.scorer() + " took " + unit.count(score) + ".");
        }
        int overPar = score - state.par().orElseThrow();
        return Optional.of(parSentence.get() + " " + state.scorer() + " took " + score + ", which is " + againstPar(overPar));
    }

    private static String againstPar(int overPar) {
        if (overPar == 0) {
            return "right on par!";
        }
        return overPar < 0 ? -overPar + " under par!" : overPar + " over par.";
    }

    private static List<String> remarksOn(StoredRun run) {
        List<String> remarks = new ArrayList<>();
        String used = run.help().withoutHeadStart().text();
        if (!used.isEmpty()) {
            remarks.add("You used " + used + ".");
        }
        if (run.hadHeadStart() && run.score() != null && !run.isPractice()) {
            remarks.add(
                    "You had a head start, because you had played or seen this same game before. So it sets no best.");
        }
        return remarks;
    }
}
