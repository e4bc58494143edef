package dev.labarcade.classroom.results;

import dev.labarcade.classroom.activity.Activities;
import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.activity.ActivityGame;
import dev.labarcade.classroom.activity.ActivitySelection;
import dev.labarcade.classroom.seat.Seat;
import dev.labarcade.classroom.seat.Seats;
import dev.labarcade.coursework.Courseworks;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.Setup;
import dev.labarcade.judge.Finding;
import dev.labarcade.judge.PasteVerdict;
import dev.labarcade.judge.Report;
import dev.labarcade.judge.ReportData;
import dev.labarcade.play.player.Device;
import dev.labarcade.study.assignment.WritingTask;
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

/** Records the verdict on program output that a student has pasted, as a report for each matching open activity. */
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

    /**
     * Stores the verdict, and returns the message for the student. Activities are matched against the verdict's setup
     * and not the form's, because a pasted command line can override the form's options.
     */
    private Optional<String> take(Seat seat, PasteVerdict verdict) {
        Setup judged = verdict.setup();
        List<Activity> written = ActivitySelection.shownToStudents(activities.of(seat.classCode())).stream()
                .filter(activity ->
                        activity.isWritten() && activity.setup().game().equals(judged.game()))
                .toList();
        StringJoiner answers = new StringJoiner(" ");
        for (Activity activity : written) {
            if (activity.isOpen()
                    && activity.requiredGame().asksForProgramThatPlays(judged, courseworks.of(judged.gameId()))) {
                answers.add(store(seat, activity, verdict.report()));
            }
        }
        return answers.length() > 0 ? Optional.of(answers.toString()) : whyNotCounted(written, judged);
    }

    /** Returns why a paste counted for none of the activities, or empty if no activity needs mentioning. */
    private Optional<String> whyNotCounted(List<Activity> written, Setup judged) {
        for (Activity activity : written) {
            if (activity.requiredGame().asksForProgramThatPlays(judged, courseworks.of(judged.gameId()))) {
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

    /**
     * Stores the result of a paste, and returns the message for the student. The rules that the paste keeps are added
     * to those of earlier pastes, but a paste that breaks a rule resets that list.
     */
    private String store(Seat seat, Activity activity, Report report) {
        WritingTask task = activity.requiredGame().task(courseworks);
        List<Rule> counted = task.rules();
        Optional<Finding> broken = report.findings().stream()
                .filter(finding -> counted.contains(finding.rule()))
                .findFirst();
        Set<String> keptIds = new TreeSet<>(broken.isPresent() ? Set.of() : reports.pastedRules(seat, activity));
        report.rules(Report.Status.PASS).forEach(rule -> keptIds.add(rule.id()));
        String stuckOn = broken.map(finding -> finding.rule().id()).orElse("");
        ReportSummary summary = ReportSummary.of(checksOf(counted, keptIds, report), stuckOn, true, clock.instant());

        String receipt = "This went to your class, for \"" + activity.title() + "\". ";
        if (broken.isPresent()) {
            ReportData.Failure failure = ReportData.Failure.of(broken.get().withoutSource(), task.coursework());
            String replay = broken.get().hasReplay() ? failure.replay() : "";
            reports.store(seat, activity, Reports.StoredReport.withFinding(summary, "", failure, replay), Set.of());
            return receipt
                    + "It breaks a rule, so it does not count towards being done. Your pastes start to add up again from the next one.";
        }
        reports.store(seat, activity, Reports.StoredReport.withoutFinding(summary, ""), keptIds);
        return receipt + whatIsLeft(summary, counted, keptIds);
    }

    private static String whatIsLeft(ReportSummary summary, List<Rule> counted, Set<String> keptIds) {
        if (summary.isDone()) {
            return "Together your pastes keep every rule that a paste can show, so you are done.";
        }
        String missing = counted.stream()
                .filter(rule -> rule.showsInAPaste() && !keptIds.contains(rule.id()))
                .map(Rule::id)
                .collect(Collectors.joining(", "));
        return missing.isEmpty()
                ? "Only the checker can show the rules that count for it."
                : "Your pastes add up. To be done, paste more games that show: " + missing + ".";
    }

    /** Returns the status of each counted rule that a paste can show to hold, and of any other that this paste breaks. */
    private static List<ReportData.Check> checksOf(List<Rule> counted, Set<String> keptIds, Report report) {
        List<ReportData.Check> checks = new ArrayList<>();
        for (Rule rule : counted) {
            if (report.rules(Report.Status.FAIL).contains(rule)) {
                checks.add(ReportData.Check.of(rule, Report.Status.FAIL));
            } else if (rule.showsInAPaste()) {
                checks.add(checkOfUnbroken(rule, keptIds, report));
            }
        }
        if (checks.isEmpty()) {
            // No counted rule can show in a paste. All of them are listed, because "0 of 0" would count as done.
            return counted.stream()
                    .map(rule -> ReportData.Check.of(rule, Report.Status.NOT_REACHED))
                    .toList();
        }
        return checks;
    }

    private static ReportData.Check checkOfUnbroken(Rule rule, Set<String> keptIds, Report report) {
        if (keptIds.contains(rule.id())) {
            return ReportData.Check.of(rule, Report.Status.PASS);
        }
        if (report.rules(Report.Status.UNKNOWN).contains(rule)) {
            return ReportData.Check.of(rule, Report.Status.UNKNOWN);
        }
        return new ReportData.Check(rule.id(), rule.title(), ReportSummary.LEFT_OUT, null);
    }
}
