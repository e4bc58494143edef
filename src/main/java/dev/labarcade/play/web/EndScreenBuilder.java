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

/** Builds the {@link EndScreen} for a game that is won or over. */
@Component
class EndScreenBuilder {

    private final BestScores bestScores;
    private final PuzzleNotes puzzleNotes;

    EndScreenBuilder(BestScores bestScores, PuzzleNotes puzzleNotes) {
        this.bestScores = bestScores;
        this.puzzleNotes = puzzleNotes;
    }

    /**
     * Returns the end screen once the player has won or the game has ended, and empty before that. A win does not
     * always end a game: the letter game offers another round.
     *
     * @param storedRun the database record of {@code run}. It is empty if the game ended as soon as it started, because
     *     nothing is stored before the player's first move.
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
        ScoreUnit unit = played.game().unit().orElse(null);
        // In the letter game, the daily puzzle is only round 1, but the player may carry on after winning it. The later
        // rounds are not part of the puzzle, so hide the puzzle's result during them. It returns when the game ends.
        boolean isInALaterPart = !state.isOver() && state.earlierScoredPart().isPresent();
        Optional<PuzzleNotes.Finish> puzzle = Optional.empty();
        if (storedRun.isPresent() && !isInALaterPart) {
            puzzle = puzzleNotes.finishOf(run.setup(), storedRun.get(), device, site);
        }
        Optional<Link> harder = played.game()
                .harder(played.options())
                .map(variant -> new Link(variant.label(), PlayPaths.withRandomSeed(played.with(variant.options()))));
        return Optional.of(new EndScreen(
                state.outcome().orElse(null),
                unit == null ? null : describeScore(state, unit),
                storedRun.map(EndScreenBuilder::remarksOn).orElse(List.of()),
                unit == null ? null : describeBest(played, unit, device),
                playAgainLink(played, state, note, puzzle.isPresent()),
                harder.orElse(null),
                state.knowledge().isPresent(),
                puzzle.orElse(null)));
    }

    private static Link playAgainLink(Setup played, State<?> state, @Nullable ActivityNote note, boolean isPuzzle) {
        if (note != null && note.againPath() != null) {
            return new Link("Play again", note.againPath());
        }
        if (isPuzzle) {
            return new Link("Play a random one like it", PlayPaths.withRandomSeed(played));
        }
        return new Link(state.isOver() ? "Play again" : "Start a new game", PlayPaths.withRandomSeed(played));
    }

    private @Nullable String describeBest(Setup played, ScoreUnit unit, Device device) {
        Integer best = bestScores.find(played, device).orElse(null);
        return best == null ? null : "Your best without help is " + unit.count(best) + ".";
    }

    private static @Nullable String describeScore(State<?> state, ScoreUnit unit) {
        Integer score = state.score().orElse(null);
        Integer par = state.par().orElse(null);
        String scorer = state.earlierScoredPart().orElse("You");
        if (par == null) {
            return score == null ? null : scorer + " took " + unit.count(score) + ".";
        }
        String parSentence = "Par is " + unit.count(par) + ".";
        if (score == null) {
            return parSentence;
        }
        return parSentence + " " + scorer + " took " + score + ", which is " + againstPar(score - par);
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
