package dev.labarcade.play.web;

import dev.labarcade.engine.About;
import dev.labarcade.engine.text.Text;
import dev.labarcade.games.Games;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.Players;
import dev.labarcade.play.run.Head;
import dev.labarcade.play.run.Heads;
import dev.labarcade.system.Settings;
import dev.labarcade.system.Times;
import dev.labarcade.system.web.Http;
import dev.labarcade.system.web.SiteAddress;
import java.time.Clock;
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

    private static final int RECENT_RUNS = 20;

    private final Games games;
    private final Heads heads;
    private final Players players;
    private final Panel.Source panels;
    private final Settings settings;
    private final Clock clock;

    MenuController(Games games, Heads heads, Players players, Panel.Source panels, Settings settings, Clock clock) {
        this.games = games;
        this.heads = heads;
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
            About about, BoardView picture, @Nullable Head open) {}

    public record Recent(Head head, String title, String when) {}

    @GetMapping("/")
    String menu(Device device, SiteAddress site, @RequestParam @Nullable String notice, Model model) {
        model.addAttribute("notice", Notice.textOf(notice));
        model.addAttribute("viewer", players.viewerOf(device));
        model.addAttribute(
                "cards",
                games.all().stream()
                        .map(game -> new Card(
                                game.about(),
                                BoardView.of(game.about().picture()),
                                heads.current(device, game).orElse(null)))
                        .toList());
        model.addAttribute(
                "recent",
                heads.recent(device, RECENT_RUNS).stream()
                        .map(head ->
                                new Recent(head, head.title(games), Times.ago(head.lastActivity(), clock.instant())))
                        .toList());
        model.addAttribute("panel", panels.panelFor(device, site).orElse(null));
        return "play/menu";
    }

    @PostMapping("/delete-runs")
    ModelAndView deleteRuns(Device device, PlayerSession session) {
        heads.delete(heads.recent(device, Integer.MAX_VALUE));
        session.end();
        return Http.seeOther("/?notice=" + Notice.DELETED.key());
    }

    @GetMapping("/privacy")
    String privacy(Model model) {
        model.addAttribute("period", Text.count(settings.retentionDays(), "day", "days"));
        return "play/privacy";
    }
}
