package dev.labarcade.play.web;

import dev.labarcade.play.puzzle.PuzzleHistory;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import dev.labarcade.play.player.SeenAnswers;
import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.GameInfo;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.Text;
import dev.labarcade.games.Games;
import dev.labarcade.play.history.BestScores;
import dev.labarcade.play.log.StoredRun;
import dev.labarcade.play.log.StoredRuns;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.Players;
import dev.labarcade.play.puzzle.PuzzleResults;
import dev.labarcade.system.Link;
import dev.labarcade.system.Settings;
import dev.labarcade.system.Times;
import dev.labarcade.system.web.FormFields;
import dev.labarcade.system.web.HttpSupport;
import dev.labarcade.system.web.SiteAddress;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** The menu, and what a player can learn and do about their stored runs. */
@Controller
class MenuController {

    private static final int RUNS_A_PAGE = 20;
    private static final int MAX_PAGES = 100_000;

    private final Games games;
    private final StoredRuns storedRuns;
    private final BestScores bests;
    private final PuzzleResults puzzleResults;
    private final Players players;
private final SeenAnswers seenAnswers;
    private final PlayerPanel.Source panels;
    private final Settings settings;
    private final Clock clock;

    MenuController(
            Games games,
            StoredRuns storedRuns,
            BestScores bests,
            PuzzleResults puzzleResults,
            Players players, SeenAnswers seenAnswers,
            PlayerPanel.Source panels,
            Settings settings,
            Clock clock) {
        this.games = games;
        this.storedRuns = storedRuns;
        this.bests = bests;
        this.puzzleResults = puzzleResults;
        this.players = players;
this.seenAnswers = seenAnswers;
        this.panels = panels;
        this.settings = settings;
        this.clock = clock;
    }

    /**
     * A game on the menu.
     *
     * @param open the run to continue, if any
     * @param activity what the player's class has set in this game, if anything
     * @param bests the player's best score at each kind
     */
    public record Card(
            GameInfo about,
            BoardView picture,
            @Nullable StoredRun open,
            @Nullable Link activity,
            String assignmentPath,
            List<String> bests) {}

    public record Recent(StoredRun storedRun, String title, String details, String when) {}

    /** @param older how many pages of runs to go back */
    @GetMapping("/")
    String menu(
            Device device,
            SiteAddress site,
            @RequestParam @Nullable String notice,
            @RequestParam @Nullable String older,
            Model model) {
        int page = FormFields.number("older", older, MAX_PAGES).orElse(0);
        List<StoredRun> runs = storedRuns.recent(device, page * RUNS_A_PAGE, RUNS_A_PAGE + 1);
        List<BestScores.Best> scores = bests.of(device);
        Optional<PlayerPanel> panel = panels.panelFor(device, site);
        model.addAttribute("notice", Notice.textOf(notice))
                .addAttribute("runsWereDeleted", Notice.DELETED.key().equals(notice))
.addAttribute("viewer", players.viewerOf(device))
                .addAttribute("panel", panel.orElse(null))
                .addAttribute(
                        "cards",
                        games.all().stream()
                                .map(game -> cardOf(game, device, scores, panel))
                                .toList())
                .addAttribute("history", puzzleResults.historyOf(device))
                .addAttribute(
                        "recent",
                        runs.stream().limit(RUNS_A_PAGE).map(this::recentOf).toList())
                .addAttribute("older", page)
                .addAttribute("hasOlder", runs.size() > RUNS_A_PAGE);
        return "play/menu";
    }

    private Card cardOf(Game<?> game, Device device, List<BestScores.Best> scores, Optional<PlayerPanel> panel) {
        List<String> scored = scores.stream()
                .filter(best -> best.game().equals(game.about().id()))
                .flatMap(best -> game.unit().map(unit -> unit.count(best.score()) + kindOf(game, best)).stream())
                .toList();
        return new Card(
                game.about(),
                BoardView.of(game.about().picture()),
                storedRuns.current(device, game).orElse(null),
                panel.flatMap(own -> own.leadInto(game.about().id())).orElse(null),
                panel.flatMap(own -> own.assignmentPath(game.about().id()))
                        .orElse("/learn/" + game.about().id()),
                scored);
    }

    private static String kindOf(Game<?> game, BestScores.Best best) {
        String options = Setup.restore(game, Dice.MIN_SEED, best.options()).inWords();
        return options.isEmpty() ? "" : " (" + options + ")";
    }

    private Recent recentOf(StoredRun storedRun) {
        return new Recent(
                storedRun,
                storedRun.title(games),
                storedRun.details(games),
                Times.ago(storedRun.lastActivity(), clock.instant()));
    }

    @PostMapping("/delete-runs")
    ModelAndView deleteRuns(Device device, PlayerSession session, HttpServletRequest request, HttpServletResponse response) {
        // Deleting today's results must not let the player solve those puzzles again as if for the first time.
        PuzzleHistory history = puzzleResults.historyOf(device);
        List<Setup> begunToday = history.on(history.today()).stream()
                .filter(result -> result.attempt() != null)
                .map(result -> result.puzzle().setup())
                .toList();
        seenAnswers.add(begunToday, request, response);
        puzzleResults.deleteAllOf(device);
        storedRuns.delete(storedRuns.recent(device, Integer.MAX_VALUE));
        session.end();
        return HttpSupport.seeOther("/?notice=" + Notice.DELETED.key());
    }

    @GetMapping("/privacy")
    String privacy(Model model) {
        model.addAttribute("period", Text.count(settings.retentionDays(), "day", "days"));
        return "play/privacy";
    }
}
