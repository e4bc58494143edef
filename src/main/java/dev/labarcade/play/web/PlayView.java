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
 * What the play page shows of a run, or what has changed since the page last saw it.
 *
 * @param seen the turn that the page is at
 * @param pageHasControls whether the page has the buttons and links already
 */
record PlayView(
        SessionRun run,
        int seen,
        boolean pageHasControls,
        @Nullable String notice) {

    /** The turn of a page that has seen nothing yet, not even the opening. */
    private static final int NOTHING_SEEN = -1;

    static PlayView whole(SessionRun run, @Nullable String notice) {
        return new PlayView(run.withRecentDialogue(), NOTHING_SEEN, false, notice);
    }

    /** For a page that posted a move at this turn. */
    static PlayView after(MoveOutcome outcome, Optional<Integer> turn) {
        SessionRun run = outcome.run();
        // A page can be ahead of the log only after a backup was restored. It then starts over.
        int seen = turn.filter(shown -> shown <= run.turn()).orElse(NOTHING_SEEN);
        boolean pageHasControls = seen > 0
                && outcome.before()
                        .filter(before -> PlayControls.areTheSame(before, run))
                        .isPresent();
        return new PlayView(
                run, seen, pageHasControls, Notice.of(outcome).map(Notice::text).orElse(null));
    }

    /** For move.html. Thymeleaf reads a plain variable several times faster than a property of one. */
    Map<String, @Nullable Object> variables(@Nullable EndScreen ending, @Nullable ActivityNote note, SiteAddress site) {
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
        variables.put("grid", screen.grid().map(PlayView::forScript).orElse(null));
        variables.put("description", screen.description());
        variables.put("facts", screen.facts());
        variables.put(
                "news",
                run.dialogue().stream().filter(exchange -> exchange.turn() > seen).toList());
        // Adding to the dialogue lets a screen reader hear each reply once.
        variables.put("logSwap", seen == NOTHING_SEEN ? "innerHTML" : "beforeend");
        variables.put("prompt", state.prompt());
        variables.put("notice", notice);
        variables.put("note", note);
        variables.put("controls", pageHasControls ? null : PlayControls.of(run, screen, ending, note, site));
        return variables;
    }

    /** The board's clickable cells, as cells.js reads them. */
    private static String forScript(Screen.Grid grid) {
        return grid.top() + " " + grid.left() + " " + grid.cellWidth() + " " + grid.columns() + " " + grid.rows() + " "
                + grid.verb();
    }
}
