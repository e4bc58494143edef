package dev.labarcade.play.web;

import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.Text;
import dev.labarcade.play.PlayPaths;
import dev.labarcade.play.history.Bests;
import dev.labarcade.play.log.Head;
import dev.labarcade.play.log.Heads;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.session.SessionRun;
import dev.labarcade.system.Link;
import dev.labarcade.system.web.SiteAddress;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Makes end screens. They are the one part of a move's answer that reads the database. */
@Component
class Endings {

    private final Heads heads;
    private final Bests bests;
    private final Today today;

    Endings(Heads heads, Bests bests, Today today) {
        this.heads = heads;
        this.bests = bests;
        this.today = today;
    }

    /** Empty while the game goes on. */
    Optional<Ending> of(SessionRun run, Device device, SiteAddress site) {
        return run.state().outcome().map(outcome -> ending(outcome, run, device, site));
    }

    private Ending ending(String outcome, SessionRun run, Device device, SiteAddress site) {
        Setup setup = run.setup();
        Optional<Integer> par = run.state().par();
        List<String> remarks = new ArrayList<>();
        counted(run, par).ifPresent(count -> remarks.add("Par is " + count + "."));
        if (run.undos() + run.hints() > 0) {
            remarks.add("You used " + help(run) + ".");
        }
        return new Ending(
                outcome,
                remarks,
                bestOf(run, device).orElse(null),
                PlayPaths.another(setup),
                setup.game()
                        .harder(setup.options())
                        .map(harder -> new Link(harder.label(), PlayPaths.another(setup.with(harder.options()))))
                        .orElse(null),
                today.dayOf(setup).map(day -> toShare(run, par, day, site)).orElse(null));
    }

    private Optional<String> bestOf(SessionRun run, Device device) {
        return counted(
                        run,
                        run.setup()
                                .game()
                                .unit()
                                .flatMap(unit -> bests.at(run.setup().asPlayed(run.state()), device)))
                .map(best -> "Your best at this kind of game, with no undo, hint or replay, is " + best + ".");
    }

    private String toShare(SessionRun run, Optional<Integer> par, LocalDate day, SiteAddress site) {
        String score = counted(run, run.state().score()).orElse("gave up");
        String againstPar = par.map(number -> " (par " + number + ")").orElse("");
        boolean fromReplay = heads.find(run.id()).filter(Head::fromReplay).isPresent();
        return run.setup().game().about().title() + ", " + day + ": " + score + againstPar + ", " + help(run)
                + (fromReplay ? ", from a replay" : "") + ". " + site.url() + "/today/"
                + run.setup().gameId() + "?day=" + day;
    }

    private static Optional<String> counted(SessionRun run, Optional<Integer> number) {
        return run.setup().game().unit().flatMap(unit -> number.map(unit::count));
    }

    private static String help(SessionRun run) {
        return Text.count(run.undos(), "undo", "undos") + " and " + Text.count(run.hints(), "hint", "hints");
    }
}
