package dev.labarcade.play.puzzle;

import dev.labarcade.engine.Game;
import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.play.PlayPaths;
import dev.labarcade.play.log.StoredRun;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.player.PlayerRepository;
import dev.labarcade.system.RequestRefusedException;
import dev.labarcade.system.web.FormFields;
import dev.labarcade.system.web.HttpUtils;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeParseException;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** Serves the list of a day's puzzles, the redirect to each puzzle, and the player's statistics page. */
@Controller
class PuzzleController {

    private final Puzzles puzzles;
    private final PuzzleResultRepository results;
    private final PlayerRepository players;

    PuzzleController(Puzzles puzzles, PuzzleResultRepository results, PlayerRepository players) {
        this.puzzles = puzzles;
        this.results = results;
        this.players = players;
    }

    @GetMapping("/today")
    ModelAndView list(@RequestParam @Nullable String day, Device device) {
        LocalDate date = readCalendarDay(day);
        return new ModelAndView("play/today", "history", results.historyOf(device))
                .addObject("day", date)
                .addObject("viewer", players.viewerOf(device));
    }

    /**
     * Redirects to the player's finished or unfinished run of a puzzle. If there is no such run, redirects to the
     * puzzle's opening screen.
     */
    @GetMapping("/today/{gameId}")
    ModelAndView open(Game<?> game, @RequestParam @Nullable String day, Device device) {
        if (game.dailyOptions().isEmpty()) {
            throw RequestRefusedException.notFound(game.about().title() + " has no puzzle of the day.");
        }
        Puzzle puzzle = new Puzzle(game, readDay(day));
        StoredRun run = results.historyOf(device).of(puzzle).run();
        return HttpUtils.seeOther(run == null ? PlayPaths.of(puzzle.setup()) : run.path());
    }

    /** Shows the player's statistics, with a calendar of the month that contains {@code day}. */
    @GetMapping("/stats")
    ModelAndView statistics(@RequestParam @Nullable String day, Device device) {
        YearMonth month = YearMonth.from(readCalendarDay(day));
        PuzzleHistory history = results.historyOf(device);
        return new ModelAndView("play/stats", "history", history)
                .addObject("charts", RecentScoresChart.allOf(history))
                .addObject("calendar", new PuzzleCalendarMonth(month, history))
                .addObject("viewer", players.viewerOf(device));
    }

    private LocalDate readCalendarDay(@Nullable String field) {
        LocalDate day = readDay(field);
        if (day.isBefore(Puzzles.FIRST_DAY)) {
            throw BadInputException.of(
                    "day", day.toString(), "no earlier than " + Puzzles.FIRST_DAY + ", when the puzzles began");
        }
        return day;
    }

    /**
     * Parses the request parameter {@code day}. Returns today if the parameter is missing, and refuses a future date.
     */
    private LocalDate readDay(@Nullable String field) {
        LocalDate today = puzzles.today();
        String text = FormFields.text(field).orElse(today.toString());
        BadInputException wrong = BadInputException.of("day", text, "today or an earlier date, written like " + today);
        try {
            LocalDate day = LocalDate.parse(text);
            if (day.isAfter(today)) {
                throw wrong;
            }
            return day;
        } catch (DateTimeParseException notADate) {
            throw wrong;
        }
    }
}
