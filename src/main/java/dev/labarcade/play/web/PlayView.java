package dev.labarcade.play.web;

import dev.labarcade.engine.State;
import dev.labarcade.engine.screen.Screen;
import dev.labarcade.play.run.Exchange;
import dev.labarcade.play.run.Outcome;
import dev.labarcade.play.run.SessionRun;
import dev.labarcade.system.web.SiteAddress;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the play page shows of a run, or what has changed since the page last saw it.
 *
 * @param input how the prompt takes its answer, for keys.js
 * @param grid the board's clickable cells, for cells.js
 * @param news the dialogue that the page has not seen
 * @param logSwap adding to the dialogue lets a screen reader hear each reply once
 * @param controls absent if the page has them already
 */
public record PlayView(
        String runId,
        int turn,
        BoardView board,
        String input,
        String question,
        @Nullable String grid,
        String description,
        List<String> facts,
        List<Exchange> news,
        String logSwap,
        String prompt,
        @Nullable String notice,
        @Nullable Controls controls) {

    /** The turn of a page that has seen nothing yet, not even the opening. */
    private static final int NOTHING_SEEN = -1;

    public static PlayView whole(SessionRun run, @Nullable Ending ending, SiteAddress site, @Nullable String notice) {
        return of(run.withRecentDialogue(), NOTHING_SEEN, true, ending, site, notice);
    }

    /** For a page that posted a move at this turn. */
    public static PlayView after(Outcome outcome, Optional<Integer> turn, @Nullable Ending ending, SiteAddress site) {
        SessionRun run = outcome.run();
        // A page can be ahead of the log only after a backup was restored. It then starts over.
        int seen = turn.filter(shown -> shown <= run.turn()).orElse(NOTHING_SEEN);
        boolean hasControls = seen > 0
                && outcome.before()
                        .filter(before -> Controls.areTheSame(before, run))
                        .isPresent();
        return of(
                run,
                seen,
                !hasControls,
                ending,
                site,
                Notice.of(outcome).map(Notice::text).orElse(null));
    }

    private static PlayView of(
            SessionRun run,
            int seen,
            boolean withControls,
            @Nullable Ending ending,
            SiteAddress site,
            @Nullable String notice) {
        State<?> state = run.state();
        Screen screen = run.endsWithHint() ? state.screenWithHint() : state.screen();
        return new PlayView(
                run.id(),
                run.turn(),
                BoardView.of(screen.board()),
                state.isOver() ? "none" : screen.input().name().toLowerCase(Locale.ROOT),
                state.question(),
                screen.grid().map(PlayView::forScript).orElse(null),
                screen.description(),
                screen.facts(),
                run.dialogue().stream()
                        .filter(exchange -> exchange.turn() > seen)
                        .toList(),
                seen == NOTHING_SEEN ? "innerHTML" : "beforeend",
                state.prompt(),
                notice,
                withControls ? Controls.of(run, screen, ending, site) : null);
    }

    private static String forScript(Screen.Grid grid) {
        return grid.top() + " " + grid.left() + " " + grid.cellWidth() + " " + grid.columns() + " " + grid.rows() + " "
                + grid.verb();
    }
}
