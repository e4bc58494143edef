package dev.labarcade.play.web;

import static org.springframework.util.StringUtils.uncapitalize;

import dev.labarcade.engine.Setup;
import dev.labarcade.play.PlayPaths;
import dev.labarcade.play.log.Replayer;
import dev.labarcade.play.log.StoredRun;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.puzzle.Puzzle;
import dev.labarcade.play.puzzle.PuzzleHistory;
import dev.labarcade.play.puzzle.PuzzleProgress;
import dev.labarcade.play.puzzle.PuzzleResultRepository;
import dev.labarcade.play.puzzle.Puzzles;
import dev.labarcade.play.review.GameReview;
import dev.labarcade.play.session.SessionRun;
import dev.labarcade.system.web.SiteAddress;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Builds the texts that the play page shows for a run of a daily puzzle. */
@Component
class PuzzleNotes {

    private final Puzzles puzzles;
    private final PuzzleResultRepository results;
    private final Replayer replayer;

    PuzzleNotes(Puzzles puzzles, PuzzleResultRepository results, Replayer replayer) {
        this.puzzles = puzzles;
        this.results = results;
        this.replayer = replayer;
    }

    /**
     * The extra details that the end screen shows for a daily puzzle. A player may finish the puzzle several times, but
     * only the first finish counts as their result.
     *
     * @param remark a note that explains why this attempt does not count, or an empty string if no note is needed
     * @param share the player's result in a form for sharing, or null if this attempt is not the one that counts
     */
    public record Finish(String remark, @Nullable Share share, String practicePath, int streak) {}

    /** A puzzle result for sharing, as a picture and a line of text. Neither reveals the answer. */
    public record Share(String picture, String line) {}

    /**
     * Returns the puzzle's name for the page's heading, such as "Today's puzzle (practice)". Returns empty if the
     * player is not playing a daily puzzle.
     *
     * @param storedRun the database's copy of the run, or empty if the player has not moved yet
     */
    Optional<String> nameOf(SessionRun run, Optional<StoredRun> storedRun, Device device) {
        Puzzle puzzle = puzzles.find(run.setup()).orElse(null);
        if (puzzle == null) {
            return Optional.empty();
        }
        String name = puzzle.day().equals(puzzles.today()) ? "Today's puzzle" : "The puzzle of " + puzzle.day();
        boolean isFromReplay = storedRun.isPresent() && storedRun.get().fromReplay();
        boolean isPractice =
                isFromReplay || results.historyOf(device).of(puzzle).isFromAnotherRunThan(run.id());
        return Optional.of(isPractice ? name + " (practice)" : name);
    }

    Optional<Finish> finishOf(Setup setup, StoredRun storedRun, Device device, SiteAddress site) {
        Puzzle puzzle = puzzles.find(setup).orElse(null);
        if (puzzle == null) {
            return Optional.empty();
        }
        PuzzleHistory history = results.historyOf(device);
        PuzzleProgress result = history.of(puzzle);
        boolean isTheResult = result.isFinished() && !result.isFromAnotherRunThan(storedRun.id());
        Share share = isTheResult ? share(result, storedRun, device, site) : null;
        String remark = isTheResult ? remarkOnUndos(result, storedRun) : remarkOnPractice(result);
        return Optional.of(new Finish(remark, share, PlayPaths.again(setup), history.currentStreak()));
    }

    private static String remarkOnPractice(PuzzleProgress result) {
        return "This was practice." + (result.isFinished() ? " " + whatCounts(result) : "");
    }

    private static String remarkOnUndos(PuzzleProgress result, StoredRun storedRun) {
        boolean hasUndoneSince = result.attempt() != null
                && storedRun.undos() > result.attempt().help().undos();
        return hasUndoneSince ? whatCounts(result) : "";
    }

    private static String whatCounts(PuzzleProgress result) {
        return "Your result is your first finish: " + uncapitalize(result.text()) + ".";
    }

    private Share share(PuzzleProgress result, StoredRun storedRun, Device device, SiteAddress site) {
        Puzzle puzzle = result.puzzle();
        GameReview review = replayer.read(
                device, storedRun, log -> GameReview.of(log.untilFirstFinish().run()));
        String title = puzzle.game().about().title();
        String url = site.url() + puzzle.path();
        String line = "%s, %s: %s. %s".formatted(title, puzzle.day(), uncapitalize(result.text()), url);
        return new Share(review.picture(), line);
    }
}
