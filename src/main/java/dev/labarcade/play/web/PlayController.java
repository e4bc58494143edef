package dev.labarcade.play.web;

import dev.labarcade.engine.Game;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.SuggestedOptions;
import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.play.PlayPaths;
import dev.labarcade.play.RandomSeeds;
import dev.labarcade.play.log.Replayer;
import dev.labarcade.play.log.StoredRun;
import dev.labarcade.play.log.StoredRunRepository;
import dev.labarcade.play.move.Move;
import dev.labarcade.play.move.MoveOutcome;
import dev.labarcade.play.move.MoveService;
import dev.labarcade.play.move.RequestedRun;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.PlayerRepository;
import dev.labarcade.play.player.SeenAnswersCookie;
import dev.labarcade.play.session.SessionRun;
import dev.labarcade.play.setup.SetupForm;
import dev.labarcade.system.Link;
import dev.labarcade.system.Tokens;
import dev.labarcade.system.web.FormFields;
import dev.labarcade.system.web.HttpUtils;
import dev.labarcade.system.web.SiteAddress;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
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

/** Serves the play page of every game, and plays the moves that the page posts. */
@Controller
@RequestMapping("/play/{gameId}")
class PlayController {

    private final StoredRunRepository storedRuns;
    private final PlayerRepository players;
    private final SeenAnswersCookie seenAnswers;
    private final Replayer replayer;
    private final MoveService moveService;
    private final EndScreenBuilder endScreens;
    private final PuzzleNotes puzzleNotes;
    private final PlayerPageExtension.Source panels;
    private final ActivityNote.Source activityNotes;
    private final MoveResponseWriter moveFragment;

    PlayController(
            StoredRunRepository storedRuns,
            PlayerRepository players,
            SeenAnswersCookie seenAnswers,
            Replayer replayer,
            MoveService moveService,
            EndScreenBuilder endScreens,
            PuzzleNotes puzzleNotes,
            PlayerPageExtension.Source panels,
            ActivityNote.Source activityNotes,
            MoveResponseWriter moveFragment) {
        this.storedRuns = storedRuns;
        this.players = players;
        this.seenAnswers = seenAnswers;
        this.replayer = replayer;
        this.moveService = moveService;
        this.endScreens = endScreens;
        this.puzzleNotes = puzzleNotes;
        this.panels = panels;
        this.activityNotes = activityNotes;
        this.moveFragment = moveFragment;
    }

    /**
     * The play page's query parameters, other than the seed and the options.
     *
     * @param from the id of the run that was on the screen when the player submitted the "New game" form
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
            PlayerSession session,
            SiteAddress site,
            HttpServletRequest request,
            HttpServletResponse response) {
        RequestedRun requested = requestedRun(setup, query.run(), fields);
        Optional<String> error = requested.form().firstError();
        if (error.isPresent()) {
            if (!requested.wantsNewRun()) {
                throw new BadInputException(error.get());
            }
            SessionRun current = runToShowWithForm(setup.game(), query, device, session);
            return HttpUtils.badRequest(
                    page(current, device, site, error.get()).addObject("newGame", requested.form()));
        }
        Optional<StoredRun> storedRun = requested.findIn(storedRuns, device);
        if (storedRun.isPresent() && !players.isLinkedTo(device, storedRun.get().playerId())) {
            return HttpUtils.seeOther("/runs/" + storedRun.get().id());
        }
        SessionRun run = storedRun
                .map(stored -> replayer.open(device, stored, session.runs()))
                .orElseGet(requested::opening);
        if (setup.game().showsAnswer(run.setup().options())) {
            seenAnswers.add(List.of(run.setup()), request, response);
        }
        return page(run, device, site, Notice.textOf(query.notice()))
                .addObject("puzzle", puzzleNotes.nameOf(run, storedRun, device).orElse(null));
    }

    /**
     * The "New game" form is part of the play page, so showing an error in the form means showing a game too. Returns
     * the game that the player had on screen, or a new game if that one cannot be loaded.
     */
    private SessionRun runToShowWithForm(Game<?> game, Query query, Device device, PlayerSession session) {
        Optional<StoredRun> storedRun = FormFields.text(query.from())
                .flatMap(storedRuns::find)
                .filter(found -> found.game().equals(game.about().id()));
        if (storedRun.isPresent() && players.isLinkedTo(device, storedRun.get().playerId())) {
            return replayer.open(device, storedRun.get(), session.runs());
        }
        // This happens, for example, if the player had not moved yet, because a game is not stored until its first
        // move.
        return SessionRun.opening(Tokens.fresh(), Setup.parse(game, Map.of(), RandomSeeds::random));
    }

    private ModelAndView page(SessionRun run, Device device, SiteAddress site, @Nullable String notice) {
        Setup setup = run.setup();
        return new ModelAndView("play/page", variablesOf(PlayView.whole(run, notice), device, site))
                .addObject("setup", setup)
                .addObject("offer", suggestedVariant(setup))
                .addObject(
                        "newGame", new SetupForm(setup.game(), setup.options().values(), setup.wording()))
                .addObject("viewer", players.viewerOf(device))
                .addObject("panel", panels.panelFor(device, site).orElse(null));
    }

    private Map<String, @Nullable Object> variablesOf(PlayView view, Device device, SiteAddress site) {
        if (view.pageHasControls()) {
            // The page's buttons and links are already up to date, so the response leaves out that section. The
            // database queries below are needed only for that section, so return early.
            return view.variables(null, null, site);
        }
        SessionRun run = view.run();
        Optional<StoredRun> storedRun = storedRuns.find(run.id());
        ActivityNote note =
                activityNotes.aboutGame(device, run.setup(), storedRun).orElse(null);
        return view.variables(endScreens.of(run, storedRun, note, device, site).orElse(null), note, site);
    }

    /** A suggestion, shown during play, to try another variant of the game. */
    public record Offer(String reason, Link link) {}

    private static @Nullable Offer suggestedVariant(Setup setup) {
        SuggestedOptions variant = setup.game().harder(setup.options()).orElse(null);
        if (variant == null || variant.reason().isEmpty()) {
            return null;
        }
        return new Offer(
                variant.reason(), new Link(variant.label(), PlayPaths.withRandomSeed(setup.with(variant.options()))));
    }

    @PostMapping(headers = HttpUtils.BY_HTMX)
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
        MoveOutcome outcome = play(device, requestedRun(setup, form.run(), fields), move, session);
        response.addHeader(HttpHeaders.VARY, "HX-Request");
        if (move.turn().orElse(0) == 0 && outcome.run().turn() > 0) {
            response.setHeader("HX-Replace-Url", request.getContextPath() + pathOf(outcome.run()));
        }
        response.setStatus((outcome.isConflict() ? HttpStatus.CONFLICT : HttpStatus.OK).value());
        moveFragment.send(variablesOf(PlayView.after(outcome, move.turn()), device, site), request, response);
    }

    @PostMapping
    ModelAndView move(
            SetupForm setup,
            MoveForm form,
            @RequestParam MultiValueMap<String, String> fields,
            Device device,
            PlayerSession session) {
        MoveOutcome outcome = play(device, requestedRun(setup, form.run(), fields), form.move(fields), session);
        return HttpUtils.seeOther(pathOf(outcome.run())
                + Notice.of(outcome).map(notice -> "&notice=" + notice.key()).orElse(""));
    }

    private MoveOutcome play(Device device, RequestedRun requested, Move move, PlayerSession session) {
        MoveOutcome outcome = moveService.play(device, requested, move, session.runs());
        if (outcome.run().turn() > 0) {
            session.keep(outcome.run());
        }
        return outcome;
    }

    private static RequestedRun requestedRun(
            SetupForm setup, @Nullable String run, MultiValueMap<String, String> fields) {
        return new RequestedRun(FormFields.text(run), setup, fields.containsKey("new"));
    }

    private static String pathOf(SessionRun run) {
        return run.turn() == 0
                ? PlayPaths.again(run.setup())
                : PlayPaths.run(run.setup().gameId(), run.id());
    }
}
