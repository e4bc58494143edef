package dev.labarcade.play.web;

import java.util.List;
import dev.labarcade.play.player.SeenAnswers;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.BadInput;
import dev.labarcade.play.PlayPaths;
import dev.labarcade.play.Seeds;
import dev.labarcade.play.log.Replayer;
import dev.labarcade.play.log.StoredRun;
import dev.labarcade.play.log.StoredRuns;
import dev.labarcade.play.move.Move;
import dev.labarcade.play.move.MoveOutcome;
import dev.labarcade.play.move.MoveService;
import dev.labarcade.play.move.RequestedRun;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.Players;
import dev.labarcade.play.session.SessionRun;
import dev.labarcade.play.setup.SetupForm;
import dev.labarcade.system.Link;
import dev.labarcade.system.Tokens;
import dev.labarcade.system.web.FormFields;
import dev.labarcade.system.web.HttpSupport;
import dev.labarcade.system.web.SiteAddress;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** The play page of every game. */
@Controller
@RequestMapping("/play/{gameId}")
class PlayController {

    private final StoredRuns storedRuns;
    private final Players players;
private final SeenAnswers seenAnswers;
    private final Replayer replayer;
    private final MoveService moves;
    private final EndScreens endings;
    private final PuzzleNotes puzzles;
    private final PlayerPanel.Source panels;
    private final ActivityNote.Source notes;
    private final MoveFragment fragment;

    PlayController(
            StoredRuns storedRuns,
            Players players, SeenAnswers seenAnswers,
            Replayer replayer,
            MoveService moves,
            EndScreens endings,
            PuzzleNotes puzzles,
            PlayerPanel.Source panels,
            ActivityNote.Source notes,
            MoveFragment fragment) {
        this.storedRuns = storedRuns;
        this.players = players;
this.seenAnswers = seenAnswers;
        this.replayer = replayer;
        this.moves = moves;
        this.endings = endings;
        this.puzzles = puzzles;
        this.panels = panels;
        this.notes = notes;
        this.fragment = fragment;
    }

    /**
     * What an address may have beside the seed and the options.
     *
     * @param from the run on whose page the form for a new game was filled in
     */
    record Query(
            @Nullable String run,
            @Nullable String notice,
            @Nullable String from) {}

    @GetMapping
    ModelAndView open(
            SetupForm setup,
            Query query,
            @RequestParam MultiValueMap<String, String> fields,
            Device device,
            PlayerSession session, SiteAddress site, HttpServletRequest request, HttpServletResponse response) { RequestedRun wanted = wanted(setup, query.run(), fields);
        Optional<String> error = wanted.form().firstError();
        if (error.isPresent()) {
            if (!wanted.afresh()) {
                throw new BadInput(error.get());
            }
            SessionRun behind = runBehindTheForm(setup.game(), query, device, session);
            return HttpSupport.badRequest(
                    page(behind, device, site, error.get()).addObject("newGame", wanted.form()));
        }
        Optional<StoredRun> storedRun = wanted.findIn(storedRuns, device);
        if (storedRun.isPresent() && !players.standsFor(device, storedRun.get().playerId())) {
            return HttpSupport.seeOther("/runs/" + storedRun.get().id());
        }
        SessionRun run =
                storedRun.map(own -> replayer.open(device, own, session.runs())).orElseGet(wanted::opening);
        if (setup.game().showsAnswer(run.setup().options())) {
seenAnswers.add(List.of(run.setup()), request, response);
}
return page(run, device, site, Notice.textOf(query.notice()))
                .addObject("puzzle", puzzles.nameOf(run, storedRun, device).orElse(null));
    }

    private SessionRun runBehindTheForm(Game<?> game, Query query, Device device, PlayerSession session) {
        return FormFields.text(query.from())
                .flatMap(storedRuns::find)
                .filter(storedRun ->
                        storedRun.game().equals(game.about().id()) && players.standsFor(device, storedRun.playerId()))
                .map(storedRun -> replayer.open(device, storedRun, session.runs()))
                .orElseGet(() -> SessionRun.opening(Tokens.fresh(), Setup.parse(game, Map.of(), Seeds::random)));
    }

    private ModelAndView page(SessionRun run, Device device, SiteAddress site, @Nullable String notice) {
        Setup setup = run.setup();
        return new ModelAndView("play/page", variablesOf(PlayView.whole(run, notice), device, site))
                .addObject("setup", setup)
                .addObject("fairer", fairer(setup).orElse(null))
                .addObject(
                        "newGame", new SetupForm(setup.game(), setup.options().values(), setup.wording()))
                .addObject("viewer", players.viewerOf(device))
                .addObject("panel", panels.panelFor(device, site).orElse(null));
    }

    /** The note and the ending read the database, so they are made only for a page that needs new controls. */
    private Map<String, @Nullable Object> variablesOf(PlayView view, Device device, SiteAddress site) {
        if (view.pageHasControls()) {
            return view.variables(null, null, site);
        }
        SessionRun run = view.run();
        Optional<StoredRun> storedRun = storedRuns.find(run.id());
        ActivityNote note = notes.aboutGame(device, run.setup(), storedRun).orElse(null);
        return view.variables(endings.of(run, storedRun, note, device, site).orElse(null), note, site);
    }

    /** Another way to play that the game offers from its start, with why. */
    public record Offer(String reason, Link link) {}

    private static Optional<Offer> fairer(Setup setup) {
        return setup.game()
                .harder(setup.options())
                .filter(other -> !other.reason().isEmpty())
                .map(other -> new Offer(
                        other.reason(), new Link(other.label(), PlayPaths.another(setup.with(other.options())))));
    }

    @PostMapping(headers = HttpSupport.BY_HTMX)
    void moveInPlace(
            SetupForm setup,
            MoveForm form,
            @RequestParam MultiValueMap<String, String> fields,
            Device device,
            PlayerSession session,
            SiteAddress site,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        Move move = form.move(fields);
        MoveOutcome outcome = play(device, wanted(setup, form.run(), fields), move, session);
        response.addHeader(HttpHeaders.VARY, "HX-Request");
        if (move.turn().orElse(0) == 0 && outcome.run().turn() > 0) {
            response.setHeader("HX-Replace-Url", request.getContextPath() + pathOf(outcome.run()));
        }
        response.setStatus((outcome.isConflict() ? HttpStatus.CONFLICT : HttpStatus.OK).value());
        fragment.send(variablesOf(PlayView.after(outcome, move.turn()), device, site), request, response);
    }

    @PostMapping
    ModelAndView move(
            SetupForm setup,
            MoveForm form,
            @RequestParam MultiValueMap<String, String> fields,
            Device device,
            PlayerSession session) {
        MoveOutcome outcome = play(device, wanted(setup, form.run(), fields), form.move(fields), session);
        return HttpSupport.seeOther(pathOf(outcome.run())
                + Notice.of(outcome).map(notice -> "&notice=" + notice.key()).orElse(""));
    }

    private MoveOutcome play(Device device, RequestedRun wanted, Move move, PlayerSession session) {
        MoveOutcome outcome = moves.play(device, wanted, move, session.runs());
        if (outcome.run().turn() > 0) {
            session.keep(outcome.run());
        }
        return outcome;
    }

    private static RequestedRun wanted(SetupForm setup, @Nullable String run, MultiValueMap<String, String> fields) {
        return new RequestedRun(FormFields.text(run), setup, fields.containsKey("new"));
    }

    private static String pathOf(SessionRun run) {
        return run.turn() == 0
                ? PlayPaths.again(run.setup())
                : PlayPaths.run(run.setup().gameId(), run.id());
    }
}
