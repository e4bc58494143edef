package dev.labarcade.classroom.results;

import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.activity.ActivityGame;
import dev.labarcade.classroom.activity.ActivityRepository;
import dev.labarcade.classroom.activity.DisplayedActivityChooser;
import dev.labarcade.classroom.seat.Seat;
import dev.labarcade.classroom.seat.SeatRepository;
import dev.labarcade.coursework.Courseworks;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.Setup;
import dev.labarcade.judge.Finding;
import dev.labarcade.judge.PasteVerdict;
import dev.labarcade.judge.Report;
import dev.labarcade.judge.ReportData;
import dev.labarcade.play.player.Device;
import dev.labarcade.study.assignment.ProgrammingTask;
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

/**
 * Records results for students who paste their program's output into the site to have it checked. The verdict on the
 * output is stored as a report for each open activity that asks for that program.
 */
@Component
class PasteResultRecorder implements VerdictListener {

    private final SeatRepository seats;
    private final ActivityRepository activities;
    private final ReportRepository reports;
    private final Courseworks courseworks;
    private final Clock clock;

    PasteResultRecorder(
            SeatRepository seats,
            ActivityRepository activities,
            ReportRepository reports,
            Courseworks courseworks,
            Clock clock) {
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
     * Stores the verdict on a student's pasted output for each open activity that asks for that program. Returns the
     * message for the student.
     *
     * <p>The pasted text may include a command line whose game options override those chosen on the web page. So this
     * method takes the options from the verdict, not from the page, when it looks for matching activities.
     */
    private Optional<String> take(Seat seat, PasteVerdict verdict) {
        Setup judged = verdict.setup();
        List<Activity> written = DisplayedActivityChooser.shownToStudents(activities.of(seat.classCode())).stream()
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

    /**
     * Explains to the student why their pasted output did not count for any activity. There are two possible reasons:
     * the matching activity is closed, or an open activity asks for another version of the game. Returns empty if
     * neither reason applies.
     */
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
     * Stores the result of checking the program output that a student pasted, and returns a message for the student.
     */
    private String store(Seat seat, Activity activity, Report report) {
        ProgrammingTask task = activity.requiredGame().task(courseworks);
        List<Rule> counted = task.rules();
        Optional<Finding> broken = report.findings().stream()
                .filter(finding -> counted.contains(finding.rule()))
                .findFirst();
        // A student may need to paste several samples of output to cover every rule, so the passed rules add up across
        // samples. But if this sample breaks a rule, the program is faulty, and the earlier samples no longer count.
        Set<String> keptIds = new TreeSet<>(broken.isPresent() ? Set.of() : reports.pastedRules(seat, activity));
        report.rules(Report.Status.PASS).forEach(rule -> keptIds.add(rule.id()));
        String stuckOn = broken.map(finding -> finding.rule().id()).orElse("");
        ReportSummary summary = ReportSummary.of(checksOf(counted, keptIds, report), stuckOn, true, clock.instant());

        String receipt = "This went to your class, for \"" + activity.title() + "\". ";
        if (broken.isPresent()) {
            ReportData.Failure failure = ReportData.Failure.of(broken.get().withoutSource(), task.coursework());
            String replay = broken.get().hasReplay() ? failure.replay() : "";
            reports.store(
                    seat, activity, ReportRepository.StoredReport.withFinding(summary, "", failure, replay), Set.of());
            return receipt
                    + "It breaks a rule, so it does not count towards being done. Your pastes start to add up again from the next one.";
        }
        reports.store(seat, activity, ReportRepository.StoredReport.withoutFinding(summary, ""), keptIds);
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

    /**
     * Returns the status of each rule that counts for the activity. For some rules, pasted output can show a failure
     * but can never prove a pass. Those rules are listed only if they failed.
     */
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
            // The teacher has chosen only rules that pasted output cannot prove. An empty result would count as
            // "all 0 rules pass", and the student would be done. So report every rule as NOT_REACHED.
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
