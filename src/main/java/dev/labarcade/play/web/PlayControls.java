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
 * The parts of the play page that few moves change: its buttons, its end screen and its links.
 *
 * @param offersLeaving whether no button ends the game, so that the page must offer a way out
 * @param setup with what the player has chosen at a prompt, so that it gives a friend the same game
 */
public record PlayControls(
        List<Screen.Button> buttons,
        boolean offersHint,
        boolean offersLeaving,
        @Nullable BoardView portrait,
        @Nullable EndScreen ending,
        @Nullable ActivityNote note,
        Setup setup,
        SiteAddress site) {

    static PlayControls of(
            SessionRun run, Screen screen, @Nullable EndScreen ending, @Nullable ActivityNote note, SiteAddress site) {
        State<?> state = run.state();
        List<Screen.Button> buttons = state.isOver() ? List.of() : screen.buttons();
        boolean canEnd = state.isOver()
                || buttons.stream()
                        .anyMatch(button -> state.apply(1, new Command(button.command()))
                                .state()
                                .isOver());
        return new PlayControls(
                buttons,
                state.hint().isPresent(),
                !canEnd,
                state.portrait().map(BoardView::of).orElse(null),
                ending,
                note,
                run.setup().asPlayed(state),
                site);
    }

    /** Buttons change only with the question, and the rest with that or the score. */
    static boolean areTheSame(SessionRun before, SessionRun after) {
        State<?> one = before.state();
        State<?> other = after.state();
        return one.question().equals(other.question())
                && one.hint().isPresent() == other.hint().isPresent()
                && one.score().equals(other.score())
                && one.chosen().equals(other.chosen());
    }

    public boolean isOver() {
        return ending != null && ending.outcome() != null;
    }

    /** Returns whether the page shows the end screen. A day's puzzle gets it with the win, even if the game goes on. */
    public boolean showsEndScreen() {
        return isOver() || (ending != null && ending.puzzle() != null && portrait != null);
    }

    /** Returns whether a game that is won goes on, with its score and its picture beside the dialogue. */
    public boolean showsAWin() {
        return ending != null && portrait != null && !showsEndScreen();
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
