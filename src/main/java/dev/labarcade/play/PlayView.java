package dev.labarcade.play;

import dev.labarcade.engine.About;
import dev.labarcade.engine.Screen;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.Text;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the templates show of a run: the whole page, or what has changed for a page that has seen part of it. */
public final class PlayView {

    /** For a page that has seen nothing yet, not even the opening. */
    public static final int NOTHING_SEEN = -1;

    private final LiveRun live;
    private final Screen screen;
    private final BoardView board;
    private final int seen;
    private final Supplier<String> siteAddress;
    private final @Nullable String notice;

    /**
     * Shows a run to a page.
     *
     * @param seen the turn that the page is at
     */
    public PlayView(LiveRun live, int seen, Supplier<String> siteAddress, @Nullable String notice) {
        this.live = live;
        this.screen = live.run().screen();
        this.board = BoardView.of(screen.board());
        // A page can be ahead of the log only after a backup was restored. It then starts over.
        this.seen = seen > live.turn() ? NOTHING_SEEN : seen;
        this.siteAddress = siteAddress;
        this.notice = notice;
    }

    public About about() {
        return live.setup().game().about();
    }

    public Setup setup() {
        return live.setup();
    }

    public String runId() {
        return live.id();
    }

    public int turn() {
        return live.turn();
    }

    public Screen screen() {
        return screen;
    }

    public BoardView board() {
        return board;
    }

    /** The board's clickable cells, if it has any, as cells.js reads them. */
    public @Nullable String grid() {
        return screen.grid()
                .map(grid -> grid.top() + " " + grid.left() + " " + grid.cellWidth() + " " + grid.columns() + " "
                        + grid.rows() + " " + grid.verb())
                .orElse(null);
    }

    public String prompt() {
        return live.run().prompt();
    }

    /** "key", "character" or "line"; "none" after the end. */
    public String input() {
        return live.run().isOver() ? "none" : screen.input().name().toLowerCase(Locale.ROOT);
    }

    public Choices choices() {
        return new Choices(
                live.run().isOver() ? List.of() : screen.buttons(),
                live.run().hint().isPresent());
    }

    /** The dialogue that the page does not have yet. */
    public List<Exchange> news() {
        return live.dialogue().stream()
                .filter(exchange -> exchange.turn() > seen)
                .toList();
    }

    /** How htmx is to put the news into the log. Adding to it lets a screen reader hear each reply once. */
    public String logSwap() {
        return seen == NOTHING_SEEN ? "innerHTML" : "beforeend";
    }

    /** Whether the page has yet to learn that the run is stored, and so has links of its own. */
    public boolean justStored() {
        return seen <= 0 && live.turn() > 0;
    }

    public @Nullable String notice() {
        return notice;
    }

    public @Nullable Ending ending() {
        return live.run()
                .outcome()
                .map(outcome -> new Ending(
                        outcome,
                        live.run().par().orElse(null),
                        help(),
                        PlayPaths.another(setup()),
                        siteAddress.get() + PlayPaths.of(setup())))
                .orElse(null);
    }

    public String againPath() {
        return PlayPaths.again(setup());
    }

    private @Nullable String help() {
        return live.undos() + live.hints() == 0
                ? null
                : Text.count(live.undos(), "undo", "undos") + " and " + Text.count(live.hints(), "hint", "hints");
    }

    /** The buttons, and whether a hint is on offer. */
    public record Choices(List<Screen.Button> buttons, boolean hint) {}

    /**
     * The end screen.
     *
     * @param help the undos and hints used, if any
     * @param challenge a full address that opens the same game for a friend
     */
    public record Ending(
            String outcome, @Nullable String par, @Nullable String help, String anotherPath, String challenge) {}
}
