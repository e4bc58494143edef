package dev.labarcade.play;

import dev.labarcade.engine.About;
import dev.labarcade.engine.Screen;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the templates show of a run: the whole page, or what has changed for a page that has seen part of it. */
public final class PlayView {

    /** For a page that has seen nothing yet, not even the opening. */
    public static final int NOTHING_SEEN = -1;

    private final LiveRun live;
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
        // A page can be ahead of the log only after a backup was restored. It then starts over.
        this.seen = seen > live.turn() ? NOTHING_SEEN : seen;
        this.siteAddress = siteAddress;
        this.notice = notice;
    }

    /** This view as {@code play}, and what every move shows as plain variables, which Thymeleaf reads far faster. */
    public Map<String, @Nullable Object> model() {
        Screen screen = live.run().screen();
        BoardView board = BoardView.of(screen.board());
        boolean over = live.run().isOver();
        Map<String, @Nullable Object> model = new HashMap<>();
        model.put("play", this);
        model.put("board", board);
        model.put("columns", board.columns());
        model.put("rows", board.rows());
        model.put("grid", screen.grid().map(PlayView::forScript).orElse(null));
        model.put("input", over ? "none" : screen.input().name().toLowerCase(Locale.ROOT));
        model.put("description", screen.description());
        model.put("notes", screen.notes());
        model.put(
                "news",
                live.dialogue().stream()
                        .filter(exchange -> exchange.turn() > seen)
                        .toList());
        // Adding to the log lets a screen reader hear each reply once.
        model.put("logSwap", seen == NOTHING_SEEN ? "innerHTML" : "beforeend");
        model.put("prompt", live.run().prompt());
        model.put("question", live.run().question());
        model.put("notice", notice);
        model.put("runId", live.id());
        model.put("turn", live.turn());
        model.put(
                "choices",
                new Choices(
                        over ? List.of() : screen.buttons(), live.run().hint().isPresent()));
        model.put("ending", ending());
        model.put("newLinks", justStored());
        return model;
    }

    /** The board's clickable cells, as cells.js reads them. */
    private static String forScript(Screen.Grid grid) {
        return grid.top() + " " + grid.left() + " " + grid.cellWidth() + " " + grid.columns() + " " + grid.rows() + " "
                + grid.verb();
    }

    public About about() {
        return live.setup().game().about();
    }

    public Setup setup() {
        return live.setup();
    }

    /** Whether the page has yet to learn that the run is stored, and so has links of its own. */
    boolean justStored() {
        return seen <= 0 && live.turn() > 0;
    }

    private @Nullable Ending ending() {
        return live.run()
                .outcome()
                .map(outcome -> new Ending(
                        outcome,
                        live.run().par().orElse(null),
                        help(),
                        PlayPaths.another(setup().game(), setup().options())))
                .orElse(null);
    }

    public String againPath() {
        return PlayPaths.again(setup().asPlayed(live.run()));
    }

    /** A full address that opens the same game for a friend. */
    public String challenge() {
        return siteAddress.get() + challengePath();
    }

    public String challengePath() {
        return PlayPaths.of(setup().asPlayed(live.run()));
    }

    public List<String> howToPlay() {
        return setup().game().howToPlay(setup().options());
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
     */
    public record Ending(
            String outcome, @Nullable String par, @Nullable String help, String anotherPath) {}
}
