package dev.labarcade.play.web;

import dev.labarcade.engine.Setup;
import dev.labarcade.engine.State;
import dev.labarcade.engine.text.Text;
import dev.labarcade.play.PlayPaths;
import dev.labarcade.play.history.Bests;
import dev.labarcade.play.log.Head;
import dev.labarcade.play.log.Heads;
import dev.labarcade.play.player.Device;
import dev.labarcade.play.session.SessionRun;
import dev.labarcade.play.setup.Today;
import dev.labarcade.system.Link;
import dev.labarcade.system.web.SiteAddress;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Makes the screen that follows a won or finished game. */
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

    /** Empty until the game is won or over. */
    Optional<Ending> of(SessionRun run, @Nullable ActivityNote note, Device device, SiteAddress site) {
        State<?> state = run.state();
        if (!state.isOver() && !state.isDone()) {
            return Optional.empty();
        }
        Setup played = run.setup().asPlayed(state);
        Optional<LocalDate> day = today.dayOf(run.setup());
        Link again = new Link(
                day.isPresent() ? "Play a random one like it" : state.isOver() ? "Play again" : "Start a new game",
                PlayPaths.another(played));
        if (note != null && note.againPath() != null) {
            again = new Link("Play again", note.againPath());
        }
        if (!state.isOver()) {
            return Optional.of(new Ending(null, scoreOf(run).orElse(null), List.of(), null, again, null, null));
        }
        Optional<Head> head = heads.find(run.id());
        Link harder = played.game()
                .harder(played.options())
                .map(other -> new Link(other.label(), PlayPaths.another(played.with(other.options()))))
                .orElse(null);
        String toShare = day.flatMap(
                        date -> head.filter(own -> !own.isPractice()).map(own -> toShare(run, own, date, site)))
                .orElse(null);
        return Optional.of(new Ending(
                state.outcome().orElseThrow(),
                scoreOf(run).orElse(null),
                head.map(Endings::remarksOn).orElse(List.of()),
                bestOf(run, device).orElse(null),
                again,
                harder,
                toShare));
    }

    private static Optional<String> scoreOf(SessionRun run) {
        Optional<Integer> score = run.state().score();
        Optional<Integer> par = run.state().par();
        if (score.isEmpty() || par.isEmpty()) {
            return counted(run, score)
                    .map(count -> "Your score: " + count + ".")
                    .or(() -> counted(run, par).map(count -> "Par is " + count + "."));
        }
        int over = score.get() - par.get();
        String against = over == 0 ? "right on par" : Math.abs(over) + (over < 0 ? " under par" : " over par");
        return counted(run, par)
                .map(count ->
                        "Par is " + count + ". You took " + score.get() + ": " + against + (over <= 0 ? "!" : "."));
    }

    private static List<String> remarksOn(Head run) {
        return Stream.of(
                        run.undos() + run.hints() > 0 && !isUnaided(run)
                                ? "You used " + help(run.undos(), run.hints()) + "."
                                : "",
                        run.isPractice() ? "This was practice: your first go is the day's result." : "")
                .filter(remark -> !remark.isEmpty())
                .toList();
    }

    private static boolean isUnaided(Head run) {
        return run.score() != null && run.score().equals(run.unaidedScore());
    }

    private Optional<String> bestOf(SessionRun run, Device device) {
        return counted(
                        run,
                        run.setup()
                                .game()
                                .unit()
                                .flatMap(unit -> bests.at(run.setup().asPlayed(run.state()), device)))
                .map(best -> "Your best without help is " + best + ".");
    }

    private static String toShare(SessionRun run, Head head, LocalDate day, SiteAddress site) {
        String score = counted(run, run.state().score()).orElse("gave up");
        String againstPar =
                run.state().par().map(number -> " (par " + number + ")").orElse("");
        String help = isUnaided(head) ? help(0, 0) : help(run.undos(), run.hints());
        return run.setup().game().about().title() + ", " + day + ": " + score + againstPar + ", " + help
                + (head.fromReplay() ? ", from a replay" : "") + ". " + site.url() + "/today/"
                + run.setup().gameId() + "?day=" + day;
    }

    private static Optional<String> counted(SessionRun run, Optional<Integer> number) {
        return run.setup().game().unit().flatMap(unit -> number.map(unit::count));
    }

    private static String help(int undos, int hints) {
        return Text.count(undos, "undo", "undos") + " and " + Text.count(hints, "hint", "hints");
    }
}
