package dev.labarcade.classroom.results;

import dev.labarcade.classroom.activity.Activities;
import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.activity.ActivityGame;
import dev.labarcade.classroom.seat.Seat;
import dev.labarcade.classroom.seat.Seats;
import dev.labarcade.coursework.Courseworks;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.Setup;
import dev.labarcade.judge.Finding;
import dev.labarcade.judge.PasteVerdict;
import dev.labarcade.judge.Report;
import dev.labarcade.play.player.Device;
import dev.labarcade.study.paste.VerdictListener;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Gives a seated student's verdict on a paste to the open activities that it is about. */
@Component
class PastedReports implements VerdictListener {

    private final Seats seats;
    private final Activities activities;
    private final Reports reports;
    private final Courseworks courseworks;
    private final Clock clock;

    PastedReports(Seats seats, Activities activities, Reports reports, Courseworks courseworks, Clock clock) {
        this.seats = seats;
        this.activities = activities;
        this.reports = reports;
        this.courseworks = courseworks;
        this.clock = clock;
    }

    @Override
    public Optional<String> take(Device device, PasteVerdict verdict) {
        return seats.of(device).flatMap(seat -> take(seat, verdict));
    }

    /** The pasted command line can override the form's options, so activities are matched against the verdict's setup. */
    private Optional<String> take(Seat seat, PasteVerdict verdict) {
        Setup judged = verdict.setup();
        List<Activity> written = Activities.shownToStudents(activities.of(seat.classCode())).stream()
                .filter(activity ->
                        activity.isWritten() && activity.setup().game().equals(judged.game()))
                .toList();
        StringJoiner answers = new StringJoiner(" ");
        for (Activity activity : written) {
            if (activity.isOpen() && activity.exercise().canBeShownBy(judged, courseworks.of(judged.gameId()))) {
                answers.add(add(seat, activity, verdict.report()));
            }
        }
        return answers.length() > 0 ? Optional.of(answers.toString()) : whyNotCounted(written, judged);
    }

    private Optional<String> whyNotCounted(List<Activity> written, Setup judged) {
        for (Activity activity : written) {
            if (activity.exercise().canBeShownBy(judged, courseworks.of(judged.gameId()))) {
                return Optional.of("This was not counted, because \"" + activity.title() + "\" is closed.");
            }
        }
        if (written.isEmpty() || !written.get(0).isOpen()) {
            return Optional.empty();
        }
        Activity open = written.get(0);
        String reason = "it was checked against another wording than your class has. Use the link on your class page.";
        if (!judged.options().equals(open.setup().options())) {
            reason = "it was judged as \"%s\", and your class is to write \"%s\"."
                    .formatted(nameOf(judged), nameOf(open.setup()));
        }
        return Optional.of("This was not counted for \"" + open.title() + "\", because " + reason);
    }

    private String nameOf(Setup setup) {
        return ActivityGame.nameOf(
                setup, courseworks.of(setup.gameId()).setup(Map.of()).options());
    }

    /** Adds a paste to the student's earlier ones, unless it breaks a rule. Returns what to tell them. */
    private String add(Seat seat, Activity activity, Report report) {
        List<Rule> counted = activity.exercise().task(courseworks).rules();
        Optional<Finding> broken = report.findings().stream()
                .filter(finding -> counted.contains(finding.rule()))
                .findFirst()
                .map(Finding::withoutSource);
        Set<String> kept = new TreeSet<>(broken.isPresent() ? Set.of() : reports.pastedRules(seat, activity));
        report.rules(Report.Status.PASS).forEach(rule -> kept.add(rule.id()));
        ReportSummary tally = tallyOf(counted, kept, report, broken);

        String went = "This went to your class, for \"" + activity.title() + "\". ";
        if (broken.isPresent()) {
            Finding finding = broken.get();
            String replay = finding.hasReplay() ? finding.run().replayPath() : "";
            reports.store(
                    seat,
                    activity,
                    new Reports.Kept(tally, "", finding.message(), finding.expected(), finding.got(), replay),
                    Set.of());
            return went
                    + "It breaks a rule, so it does not count towards being done. Your pastes start to add up again from the next one.";
        }
        reports.store(seat, activity, new Reports.Kept(tally, "", "", "", "", ""), kept);
        if (tally.isDone()) {
            return went + "Together your pastes keep every rule that a paste can show, so you are done.";
        }
        String missing = counted.stream()
                .filter(rule -> rule.showsInAPaste() && !kept.contains(rule.id()))
                .map(Rule::id)
                .collect(Collectors.joining(", "));
        return went
                + (missing.isEmpty()
                        ? "Only the checker can show the rules that count for it."
                        : "Your pastes add up. To be done, paste more games that show: " + missing + ".");
    }

    /** Counts the rules that a paste can show to be kept, and any other rule that this paste breaks. */
    private ReportSummary tallyOf(List<Rule> counted, Set<String> kept, Report report, Optional<Finding> broken) {
        int held = 0;
        int total = 0;
        List<String> unknown = new ArrayList<>();
        StringJoiner notTried = new StringJoiner(", ");
        for (Rule rule : counted) {
            if (report.rules(Report.Status.FAIL).contains(rule)) {
                total++;
            } else if (rule.showsInAPaste()) {
                total++;
                if (kept.contains(rule.id())) {
                    held++;
                } else if (report.rules(Report.Status.UNKNOWN).contains(rule)) {
                    unknown.add(rule.id());
                } else {
                    notTried.add(rule.id());
                }
            }
        }
        String stuckOn = broken.map(finding -> finding.rule().id()).orElse("");
        String title = broken.map(finding -> finding.rule().title()).orElse("");
        // If no rule that counts can show in a paste, "0 of 0" must not read as done.
        return new ReportSummary(
                held,
                total == 0 ? counted.size() : total,
                stuckOn,
                title,
                notTried.toString(),
                unknown,
                true,
                clock.instant());
    }
}
