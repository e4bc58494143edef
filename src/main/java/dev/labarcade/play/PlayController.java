package dev.labarcade.play;

import dev.labarcade.engine.Games;
import dev.labarcade.engine.Setup;
import dev.labarcade.system.Tokens;
import dev.labarcade.system.limits.WorkGate;
import dev.labarcade.system.web.Fields;
import dev.labarcade.system.web.Http;
import dev.labarcade.system.web.SiteAddress;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Optional;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.servlet.ModelAndView;

/** The play page of every game. */
@Controller
@RequestMapping("/play/{gameId}")
class PlayController {

    private final Games games;
    private final Players players;
    private final RunFinder finder;
    private final Histories histories;
    private final Moves moves;
    private final MoveFragment fragment;
    private final SiteAddress siteAddress;
    private final Panel.Source panels;

    PlayController(
            Games games,
            Players players,
            RunFinder finder,
            Histories histories,
            Moves moves,
            MoveFragment fragment,
            SiteAddress siteAddress,
            Panel.Source panels) {
        this.games = games;
        this.players = players;
        this.finder = finder;
        this.histories = histories;
        this.moves = moves;
        this.fragment = fragment;
        this.siteAddress = siteAddress;
        this.panels = panels;
    }

    @GetMapping
    ModelAndView open(@PathVariable String gameId, @RequestAttribute Device device, HttpServletRequest request) {
        Visit visit = new Visit(device, games.named(gameId), Fields.of(request), request);
        Setup asked = visit.setup();
        Optional<String> id = visit.fields().one("run");
        Optional<RunHead> head = id.isPresent() ? finder.named(visit, id.get()) : finder.current(visit);
        if (head.isEmpty()) {
            // With a seed, the id is that of an opening screen whose first move may still be on its way.
            if (id.isPresent() && !(visit.namesSeed() && Tokens.isWellFormed(id.get()))) {
                throw Runs.unknown();
            }
            return page(visit, LiveRun.opening(id.orElseGet(Tokens::fresh), asked));
        }
        if (!finder.owns(visit, head.get())) {
            return Http.seeOther("/runs/" + head.get().id());
        }
        try (WorkGate.Meter meter = histories.admit(device.hash())) {
            return page(visit, finder.stateOf(visit, head.get(), meter));
        }
    }

    private ModelAndView page(Visit visit, LiveRun run) {
        String notice = visit.fields()
                .one("notice")
                .flatMap(Answer.Notice::of)
                .map(Answer.Notice::text)
                .orElse(null);
        PlayView view = new PlayView(
                run.withRecentDialogue(), PlayView.NOTHING_SEEN, () -> siteAddress.of(visit.request()), notice);
        return new ModelAndView("play/page", view.model())
                .addObject("viewer", players.viewerOf(visit.device()))
                .addObject("panel", panels.panelFor(visit.device()).orElse(null));
    }

    @PostMapping
    ModelAndView move(
            @PathVariable String gameId,
            @RequestAttribute Device device,
            HttpServletRequest request,
            HttpServletResponse response) {
        Visit visit = new Visit(device, games.named(gameId), Fields.of(request), request);
        Post post = Post.parse(visit.fields());
        response.addHeader(HttpHeaders.VARY, "HX-Request");
        Answer answer = moves.play(visit, post);
        LiveRun run = answer.run();
        String path = run.turn() == 0 ? PlayPaths.again(run.setup()) : PlayPaths.run(gameId, run.id());
        if (!Http.isHtmx(request)) {
            return Http.seeOther(path
                    + answer.notice().map(notice -> "&notice=" + notice.key()).orElse(""));
        }
        int seen = post.turn().orElse(PlayView.NOTHING_SEEN);
        String notice = answer.notice().map(Answer.Notice::text).orElse(null);
        PlayView view = new PlayView(run, seen, () -> siteAddress.of(request), notice);
        if (view.justStored()) {
            response.setHeader("HX-Replace-Url", request.getContextPath() + path);
        }
        response.setStatus((answer.isOutdated() ? HttpStatus.CONFLICT : HttpStatus.OK).value());
        return new ModelAndView(fragment, view.model())
                .addObject("newLinks", view.justStored() || !answer.sameQuestion());
    }
}
