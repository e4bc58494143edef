package dev.labarcade.play.web;

import dev.labarcade.engine.State;
import dev.labarcade.engine.screen.Screen;
import dev.labarcade.play.move.MoveOutcome;
import dev.labarcade.play.session.SessionRun;
import dev.labarcade.system.web.SiteAddress;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The data that the play page needs about a run. The fields {@code seenTurn} and {@code pageHasControls} say what the
 * page already has, so that those parts are not sent again.
 *
 * @param seenTurn the last turn that the page already shows
 * @param pageHasControls whether the page already has the right controls (buttons and links)
 */
record PlayView(
        SessionRun run,
        int seenTurn,
        boolean pageHasControls,
        @Nullable String notice) {

    /** The value of {@code seenTurn} for a page that shows nothing yet, not even the opening of the game. */
    private static final int NOTHING_SEEN = -1;

    static PlayView whole(SessionRun run, @Nullable String notice) {
        return new PlayView(run.withRecentDialogue(), NOTHING_SEEN, false, notice);
    }

    /**
     * Returns the data for updating the play page after a move.
     *
     * @param turn the turn number that the browser sent with the move
     */
    static PlayView after(MoveOutcome outcome, Optional<Integer> turn) {
        SessionRun run = outcome.run();
        // After the database is restored from a backup, the page may list moves that the server has lost. In that case,
        // use NOTHING_SEEN, which makes the response replace the page's list of moves instead of adding to it.
        int seenTurn = turn.filter(shown -> shown <= run.turn()).orElse(NOTHING_SEEN);
        SessionRun before = outcome.before().orElse(null);
        boolean pageHasControls = seenTurn > 0 && before != null && PlayControls.areTheSame(before, run);
        return new PlayView(
                run,
                seenTurn,
                pageHasControls,
                Notice.of(outcome).map(Notice::text).orElse(null));
    }

    /**
     * Returns the variables for move.html. Each value is a separate variable, because Thymeleaf reads a variable
     * several times faster than a property of an object.
     */
    Map<String, @Nullable Object> variables(
            @Nullable EndScreen endScreen, @Nullable ActivityNote note, SiteAddress site) {
        State<?> state = run.state();
        Screen screen = run.endsWithHint() ? state.screenWithHint() : state.screen();
        BoardView board = BoardView.of(screen.board());
        Map<String, @Nullable Object> variables = new HashMap<>();
        variables.put("runId", run.id());
        variables.put("turn", run.turn());
        variables.put("board", board.html());
        variables.put("columns", board.columns());
        variables.put("rows", board.rows());
        variables.put("input", state.isOver() ? "none" : screen.input().name().toLowerCase(Locale.ROOT));
        variables.put("question", state.question());
        variables.put("grid", screen.grid().map(PlayView::gridAttribute).orElse(null));
        variables.put("description", screen.description());
        variables.put("facts", screen.facts());
        variables.put(
                "newEntries",
                run.dialogue().stream().filter(entry -> entry.turn() > seenTurn).toList());
        // Append new entries instead of replacing the whole dialogue, so that a screen reader does not read the old
        // replies again.
        variables.put("logSwap", seenTurn == NOTHING_SEEN ? "innerHTML" : "beforeend");
        variables.put("prompt", state.prompt());
        variables.put("notice", notice);
        variables.put("note", note);
        variables.put("controls", pageHasControls ? null : PlayControls.of(run, screen, endScreen, note, site));
        return variables;
    }

    /** Encodes the layout of the board's clickable cells for the attribute {@code data-grid}, which cells.js reads. */
    private static String gridAttribute(Screen.Grid grid) {
        return grid.top() + " " + grid.left() + " " + grid.cellWidth() + " " + grid.columns() + " " + grid.rows() + " "
                + grid.verb();
    }
}
