package dev.labarcade.play;

import dev.labarcade.engine.About;
import dev.labarcade.engine.Games;
import dev.labarcade.engine.Text;
import dev.labarcade.system.Settings;
import dev.labarcade.system.Times;
import dev.labarcade.system.web.Fields;
import dev.labarcade.system.web.Http;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Clock;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.servlet.ModelAndView;

/** The menu, and what a player can learn and do about their stored runs. */
@Controller
class MenuController {

    private static final int RECENT_RUNS = 20;

    private final Games games;
    private final Runs runs;
    private final Players players;
    private final Panel.Source panels;
    private final Settings settings;
    private final Clock clock;

    MenuController(Games games, Runs runs, Players players, Panel.Source panels, Settings settings, Clock clock) {
        this.games = games;
        this.runs = runs;
        this.players = players;
        this.panels = panels;
        this.settings = settings;
        this.clock = clock;
    }

    /**
     * A game on the menu.
     *
     * @param open the run to continue, if any
     */
    public record Card(
            About about, BoardView picture, @Nullable RunHead open) {}

    public record Recent(RunHead head, String title, String when) {}

    @GetMapping("/")
    String menu(@RequestAttribute Device device, HttpServletRequest request, Model model) {
        if (Fields.of(request).all("notice").contains("deleted")) {
            model.addAttribute("notice", "Your runs are deleted.");
        }
        model.addAttribute("viewer", players.viewerOf(device));
        model.addAttribute(
                "cards",
                games.all().stream()
                        .map(game -> new Card(
                                game.about(),
                                BoardView.of(game.about().picture()),
                                runs.current(device, game).orElse(null)))
                        .toList());
        model.addAttribute(
                "recent",
                runs.recent(device, RECENT_RUNS).stream()
                        .map(head ->
                                new Recent(head, head.title(games), Times.ago(head.lastActivity(), clock.instant())))
                        .toList());
        model.addAttribute("panel", panels.panelFor(device).orElse(null));
        return "play/menu";
    }

    @PostMapping("/delete-runs")
    ModelAndView deleteRuns(@RequestAttribute Device device, HttpServletRequest request) {
        runs.delete(runs.recent(device, Integer.MAX_VALUE));
        Http.endSession(request);
        return Http.seeOther("/?notice=deleted");
    }

    @GetMapping("/privacy")
    String privacy(Model model) {
        model.addAttribute("period", Text.count(settings.retentionDays(), "day", "days"));
        return "play/privacy";
    }
}
