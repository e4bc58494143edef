package dev.labarcade.play.web;

import dev.labarcade.engine.Game;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.BadInput;
import dev.labarcade.play.PlayPaths;
import dev.labarcade.play.log.Head;
import dev.labarcade.play.log.Heads;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.setup.Today;
import dev.labarcade.system.Refusal;
import dev.labarcade.system.web.Fields;
import dev.labarcade.system.web.Http;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** Leads to a day's puzzle, or to the player's run of it. */
@Controller
class TodayController {

    private final Today today;
    private final Heads heads;

    TodayController(Today today, Heads heads) {
        this.today = today;
        this.heads = heads;
    }

    /** @param day an earlier one, so that a shared link still leads to its own puzzle tomorrow */
    @GetMapping("/today/{gameId}")
    ModelAndView puzzle(Game<?> game, @RequestParam @Nullable String day, Device device) {
        Setup setup = Today.puzzle(game, Fields.text(day).map(this::readDay).orElseGet(today::date))
                .orElseThrow(() -> Refusal.notFound(game.about().title() + " has no puzzle of the day."));
        return Http.seeOther(heads.firstGo(device, setup).map(Head::path).orElseGet(() -> PlayPaths.of(setup)));
    }

    private LocalDate readDay(String text) {
        BadInput wrong = BadInput.of("day", text, "a date such as " + today.date() + ", and no later than that");
        try {
            return Optional.of(LocalDate.parse(text))
                    .filter(day -> !day.isAfter(today.date()))
                    .orElseThrow(() -> wrong);
        } catch (DateTimeParseException noDate) {
            throw wrong;
        }
    }
}
