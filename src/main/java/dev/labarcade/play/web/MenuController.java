package dev.labarcade.play.web;

import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.GameInfo;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.TextUtils;
import dev.labarcade.games.Games;
import dev.labarcade.play.history.BestScores;
import dev.labarcade.play.log.StoredRun;
import dev.labarcade.play.log.StoredRunRepository;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.PlayerRepository;
import dev.labarcade.play.player.SeenAnswersCookie;
import dev.labarcade.play.puzzle.PuzzleHistory;
import dev.labarcade.play.puzzle.PuzzleResultRepository;
import dev.labarcade.system.Link;
import dev.labarcade.system.Settings;
import dev.labarcade.system.TimeUtils;
import dev.labarcade.system.web.FormFields;
import dev.labarcade.system.web.HttpUtils;
import dev.labarcade.system.web.SiteAddress;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** Serves the menu and the privacy page, and deletes a player's runs on request. */
@Controller
class MenuController {

    private static final int RUNS_PER_PAGE = 20;
    private static final int MAX_PAGES = 100_000;

    private final Games games;
    private final StoredRunRepository storedRuns;
    private final BestScores bestScores;
    private final PuzzleResultRepository puzzleResults;
    private final PlayerRepository players;
    private final SeenAnswersCookie seenAnswers;
    private final PlayerPageExtension.Source panels;
    private final Settings settings;
    private final Clock clock;

    MenuController(
            Games games,
            StoredRunRepository storedRuns,
            BestScores bestScores,
            PuzzleResultRepository puzzleResults,
            PlayerRepository players,
            SeenAnswersCookie seenAnswers,
            PlayerPageExtension.Source panels,
            Settings settings,
            Clock clock) {
        this.games = games;
        this.storedRuns = storedRuns;
        this.bestScores = bestScores;
        this.puzzleResults = puzzleResults;
        this.players = players;
        this.seenAnswers = seenAnswers;
        this.panels = panels;
        this.settings = settings;
        this.clock = clock;
    }

    /**
     * One game's card on the menu.
     *
     * @param open the player's unfinished run of the game, or null if there is none
     * @param activity a link to the class activity for the game, or null if there is none
     * @param bestScores the player's best score for each set of options, in words
     */
    public record Card(
            GameInfo about,
            BoardView picture,
            @Nullable StoredRun open,
            @Nullable Link activity,
            String assignmentPath,
            List<String> bestScores) {

        /** Returns where a click on this game's title in the menu leads. */
        public String path() {
            // Work that the teacher has set comes before any game that the player left unfinished.
            if (activity != null) {
                return activity.path();
            }
            return open != null ? open.path() : "/play/" + about.id();
        }
    }

    public record Recent(StoredRun storedRun, String title, String details, String when) {}

    /**
     * Shows the menu.
     *
     * @param older which page of the list of recent runs to show, where 0 is the newest
     */
    @GetMapping("/")
    String menu(
            Device device,
            SiteAddress site,
            @RequestParam @Nullable String notice,
            @RequestParam @Nullable String older,
            Model model) {
        int page = FormFields.number("older", older, MAX_PAGES).orElse(0);
        List<StoredRun> runs = storedRuns.recent(device, page * RUNS_PER_PAGE, RUNS_PER_PAGE + 1);
        List<BestScores.Best> scores = bestScores.of(device);
        Optional<PlayerPageExtension> panel = panels.panelFor(device, site);
        List<Card> cards = games.all().stream()
                .map(game -> cardOf(game, device, scores, panel))
                .toList();
        List<Recent> recent =
                runs.stream().limit(RUNS_PER_PAGE).map(this::recentOf).toList();
        model.addAttribute("notice", Notice.textOf(notice))
                .addAttribute("runsWereDeleted", Notice.DELETED.key().equals(notice))
                .addAttribute("viewer", players.viewerOf(device))
                .addAttribute("panel", panel.orElse(null))
                .addAttribute("cards", cards)
                .addAttribute("history", puzzleResults.historyOf(device))
                .addAttribute("recent", recent)
                .addAttribute("older", page)
                .addAttribute("hasOlder", runs.size() > RUNS_PER_PAGE);
        return "play/menu";
    }

    private Card cardOf(
            Game<?> game, Device device, List<BestScores.Best> scores, Optional<PlayerPageExtension> panel) {
        String gameId = game.about().id();
        List<String> bestsInWords = new ArrayList<>();
        for (BestScores.Best best : scores) {
            if (best.game().equals(gameId) && game.unit().isPresent()) {
                bestsInWords.add(game.unit().orElseThrow().count(best.score()) + optionsSuffix(game, best));
            }
        }
        return new Card(
                game.about(),
                BoardView.of(game.about().picture()),
                storedRuns.current(device, game).orElse(null),
                panel.flatMap(found -> found.activityLink(gameId)).orElse(null),
                panel.flatMap(found -> found.assignmentPath(gameId)).orElse("/learn/" + gameId),
                bestsInWords);
    }

    private static String optionsSuffix(Game<?> game, BestScores.Best best) {
        String options = Setup.restore(game, Dice.MIN_SEED, best.options()).inWords();
        return options.isEmpty() ? "" : " (" + options + ")";
    }

    private Recent recentOf(StoredRun storedRun) {
        return new Recent(
                storedRun,
                storedRun.title(games),
                storedRun.details(games),
                TimeUtils.ago(storedRun.lastActivity(), clock.instant()));
    }

    @PostMapping("/delete-runs")
    ModelAndView deleteRuns(
            Device device, PlayerSession session, HttpServletRequest request, HttpServletResponse response) {
        // Before deleting the runs, record in a cookie which of today's puzzles the player has begun. Otherwise a
        // player could learn a puzzle's answer, delete their runs, and solve the puzzle again as if for the first time.
        PuzzleHistory history = puzzleResults.historyOf(device);
        List<Setup> begunToday = history.on(history.today()).stream()
                .filter(result -> result.attempt() != null)
                .map(result -> result.puzzle().setup())
                .toList();
        seenAnswers.add(begunToday, request, response);
        puzzleResults.deleteAllOf(device);
        storedRuns.delete(storedRuns.recent(device, Integer.MAX_VALUE));
        session.end();
        return HttpUtils.seeOther("/?notice=" + Notice.DELETED.key());
    }

    @GetMapping("/privacy")
    String privacy(Model model) {
        model.addAttribute("period", TextUtils.count(settings.retentionDays(), "day", "days"));
        return "play/privacy";
    }
}
