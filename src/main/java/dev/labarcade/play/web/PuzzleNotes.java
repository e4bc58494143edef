package dev.labarcade.play.web;

import static org.springframework.util.StringUtils.uncapitalize;

import dev.labarcade.engine.Setup;
import dev.labarcade.play.PlayPaths;
import dev.labarcade.play.log.Replayer;
import dev.labarcade.play.log.StoredRun;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.puzzle.Puzzle;
import dev.labarcade.play.puzzle.PuzzleHistory;
import dev.labarcade.play.puzzle.PuzzleResult;
import dev.labarcade.play.puzzle.PuzzleResults;
import dev.labarcade.play.puzzle.Puzzles;
import dev.labarcade.play.review.GameReview;
import dev.labarcade.play.session.SessionRun;
import dev.labarcade.system.web.SiteAddress;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Works out what the play page says about a run of a day's puzzle. */
@Component
class PuzzleNotes {

    private final Puzzles puzzles;
    private final PuzzleResults results;
    private final Replayer replayer;

    PuzzleNotes(Puzzles puzzles, PuzzleResults results, Replayer replayer) {
        this.puzzles = puzzles;
        this.results = results;
        this.replayer = replayer;
    }

    /**
     * What a puzzle adds to the end screen.
     *
     * @param remark which go counts, or an empty text if it is the one on the screen
     * @param share null unless this run made the puzzle's result
     */
    public record Finish(String remark, @Nullable Share share, String practicePath, int streak) {}

    /** A result as a picture and a line, neither of which gives the answer away. */
    public record Share(String picture, String line) {}

    /** @param storedRun the run's head, unless the run has had no move yet */
    Optional<String> nameOf(SessionRun run, Optional<StoredRun> storedRun, Device device) {
        return puzzles.find(run.setup()).map(puzzle -> {
            String name = puzzle.day().equals(puzzles.today()) ? "Today's puzzle" : "The puzzle of " + puzzle.day();
            boolean isPractice = storedRun.filter(StoredRun::fromReplay).isPresent()
                    || results.historyOf(device).of(puzzle).isFromAnotherRunThan(run.id());
            return isPractice ? name + " (practice)" : name;
        });
    }

    Optional<Finish> finishOf(Setup setup, StoredRun storedRun, Device device, SiteAddress site) {
        return puzzles.find(setup).map(puzzle -> {
            PuzzleHistory history = results.historyOf(device);
            PuzzleResult result = history.of(puzzle);
            boolean isTheResult = result.isFinished() && !result.isFromAnotherRunThan(storedRun.id());
            Share share = isTheResult ? share(result, storedRun, device, site) : null;
            String remark = isTheResult ? remarkOnUndos(result, storedRun) : remarkOnPractice(result);
            return new Finish(remark, share, PlayPaths.again(setup), history.currentStreak());
        });
    }

    private static String remarkOnPractice(PuzzleResult result) {
        return "This was practice." + (result.isFinished() ? " " + whatCounts(result) : "");
    }

    private static String remarkOnUndos(PuzzleResult result, StoredRun storedRun) {
        boolean hasUndoneSince = result.attempt() != null
                && storedRun.undos() > result.attempt().help().undos();
        return hasUndoneSince ? whatCounts(result) : "";
    }

    private static String whatCounts(PuzzleResult result) {
        return "Your result is your first finish: " + uncapitalize(result.text()) + ".";
    }

    private Share share(PuzzleResult result, StoredRun storedRun, Device device, SiteAddress site) {
        Puzzle puzzle = result.puzzle();
        GameReview review = replayer.read(
                device, storedRun, log -> GameReview.of(log.untilFirstFinish().run()));
        String line = "%s, %s: %s. %s"
                .formatted(
                        puzzle.game().about().title(),
                        puzzle.day(),
                        uncapitalize(result.text()),
                        site.url() + puzzle.path());
        return new Share(review.picture(), line);
    }
}
