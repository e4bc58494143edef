package dev.labarcade.play.web;

import dev.labarcade.engine.Command;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.State;
import dev.labarcade.engine.screen.Screen;
import dev.labarcade.play.PlayPaths;
import dev.labarcade.play.session.SessionRun;
import dev.labarcade.system.web.SiteAddress;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The parts of the play page that most moves leave unchanged: the buttons, the end screen and the links.
 *
 * @param offersLeaving whether the page needs a "Leave" link, because none of the game's buttons ends the game
 * @param setup the seed and options for links that start this same game again, such as "Challenge a friend". It
 *     includes options that the player chose during play, such as the size of the board.
 */
public record PlayControls(
        List<Screen.Button> buttons,
        boolean offersHint,
        boolean offersLeaving,
        @Nullable BoardView portrait,
        @Nullable EndScreen endScreen,
        @Nullable ActivityNote note,
        Setup setup,
        SiteAddress site) {

    static PlayControls of(
            SessionRun run,
            Screen screen,
            @Nullable EndScreen endScreen,
            @Nullable ActivityNote note,
            SiteAddress site) {
        State<?> state = run.state();
        List<Screen.Button> buttons = state.isOver() ? List.of() : screen.buttons();
        boolean canEnd = state.isOver() || buttons.stream().anyMatch(button -> endsGame(button, state));
        return new PlayControls(
                buttons,
                state.hint().isPresent(),
                !canEnd,
                state.portrait().map(BoardView::of).orElse(null),
                endScreen,
                note,
                run.setup().asPlayed(state),
                site);
    }

    private static boolean endsGame(Screen.Button button, State<?> state) {
        return state.apply(1, new Command(button.command())).state().isOver();
    }

    /**
     * Returns whether the page's buttons and links are the same before and after a move. They depend only on which
     * prompt is showing, whether a hint is available, the score, and any game options chosen during play, such as the
     * size of the board.
     */
    static boolean areTheSame(SessionRun before, SessionRun after) {
        State<?> oldState = before.state();
        State<?> newState = after.state();
        boolean hasSameButtons = oldState.question().equals(newState.question())
                && oldState.hint().isPresent() == newState.hint().isPresent();
        return hasSameButtons
                && oldState.score().equals(newState.score())
                && oldState.chosen().equals(newState.chosen());
    }

    public boolean isOver() {
        return endScreen != null && endScreen.outcome() != null;
    }

    /**
     * Returns whether the page shows the end screen. A daily puzzle shows the end screen as soon as the puzzle is won,
     * even if the game can be continued.
     */
    public boolean showsEndScreen() {
        boolean isFinishedPuzzle = endScreen != null && endScreen.puzzle() != null;
        return isOver() || (isFinishedPuzzle && portrait != null);
    }

    /**
     * Returns whether to announce a win in one line of text instead of on the end screen. The line is for games that
     * carry on after a win. For example, the letter game offers another round.
     */
    public boolean showsAWin() {
        return endScreen != null && portrait != null && !showsEndScreen();
    }

    public String againPath() {
        return PlayPaths.again(setup);
    }

    public String assignmentPath() {
        return note == null ? PlayPaths.assignment(setup) : note.assignmentPath();
    }

    public String challengePath() {
        return PlayPaths.of(setup);
    }
}
