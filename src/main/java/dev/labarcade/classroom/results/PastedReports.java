package dev.labarcade.classroom.results;

import dev.labarcade.check.judge.Finding;
import dev.labarcade.check.judge.Judge;
import dev.labarcade.check.judge.Report;
import dev.labarcade.classroom.activity.Activities;
import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.seat.Seat;
import dev.labarcade.classroom.seat.Seats;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.Setup;
import dev.labarcade.games.Games;
import dev.labarcade.play.player.Device;
import dev.labarcade.study.paste.VerdictListener;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Gives a seated student's verdict on a paste to the open activities that it is about. */
@Component
class PastedReports implements VerdictListener {

    private final Seats seats;
    private final Activities activities;
    private final Reports reports;
    private final Games games;
    private final Clock clock;

    PastedReports(Seats seats, Activities activities, Reports reports, Games games, Clock clock) {
        this.seats = seats;
        this.activities = activities;
        this.reports = reports;
        this.games = games;
        this.clock = clock;
    }

    @Override
    public Optional<String> take(Device device, Setup task, Report verdict) {
        return seats.of(device).flatMap(seat -> take(seat, task, verdict));
    }

    private Optional<String> take(Seat seat, Setup task, Report verdict) {
        List<Activity> open = activities.of(seat.classCode()).stream()
                .filter(activity -> activity.isOpen()
                        && activity.isWritten()
                        && activity.setup().game().equals(task.game()))
                .toList();
        List<Activity> meant = open.stream()
                .filter(activity -> activity.exercise()
                        .asksFor(task.gameId(), task.options(), task.wording().id()))
                .toList();
        meant.forEach(activity -> reports.store(seat, activity, keptOf(verdict, activity)));
        if (meant.isEmpty()) {
            return open.stream()
                    .findAny()
                    .map(
                            other ->
                                    "This did not go to your class, which has set other options or words. Use the link on your class page.");
        }
        return Optional.of("This went to your class, for "
                + meant.stream().map(Activity::title).collect(Collectors.joining(" and ")) + ".");
    }

    /** A paste may name other options above its game, so it is counted against the activity's own rules. */
    private Reports.Kept keptOf(Report verdict, Activity activity) {
        List<Rule> rules = new Judge(games.courseworkOf(activity.setup().gameId()), activity.setup()).rules();
        int held = 0;
        List<String> unknown = new ArrayList<>();
        StringJoiner notTried = new StringJoiner(", ");
        for (Rule rule : rules) {
            if (verdict.rules(Report.Status.PASS).contains(rule)) {
                held++;
            } else if (verdict.rules(Report.Status.UNKNOWN).contains(rule)) {
                unknown.add(rule.id());
            } else if (!verdict.rules(Report.Status.FAIL).contains(rule)) {
                notTried.add(rule.id());
            }
        }
        if (verdict.findings().isEmpty()) {
            return new Reports.Kept(
                    new Tally(held, rules.size(), "", "", notTried.toString(), unknown, true, clock.instant()),
                    "",
                    "",
                    "",
                    "",
                    "");
        }
        Finding first = verdict.findings().get(0).withoutSource();
        return new Reports.Kept(
                new Tally(
                        held,
                        rules.size(),
                        first.rule().id(),
                        first.rule().title(),
                        notTried.toString(),
                        unknown,
                        true,
                        clock.instant()),
                "",
                first.message(),
                first.expected(),
                first.got(),
                first.hasReplay() ? first.run().replayPath() : "");
    }
}
