package dev.labarcade.judge;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.checks.Rule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A report on a student's program, ready to be written as JSON. The checker either prints the JSON or sends it to a
 * teacher's class on the web site. The record's component names are the JSON keys, and null components are left out.
 *
 * @param points the number of rules that the program passes
 * @param of the number of rules that were checked
 * @param stage the highest stage that the program passes, or null if that is unknown or the game has no stages
 * @param judged false if a person has to judge the program; null if the report comes from an outdated checker
 * @param note why the program was not judged, and anything else that the reader should know; only in a printed report
 * @param games some console output of a program that was not judged; only in a printed report
 * @param language the extension of the program's source file; only in a sent report, and only if there was a source
 * @param skipped the ids of the rules and standards that were left out; only in a sent report
 * @param args the options that were checked, where they differ from the assignment's; only in a sent report
 * @param wording the id of the teacher's wording, or empty for the game's default text; only in a sent report
 */
public record ReportData(
        String game,
        boolean passed,
        int points,
        int of,
        List<Check> rules,
        List<Failure> findings,
        List<Check> standards,
        @Nullable Integer stage,
        @Nullable Boolean judged,
        @Nullable String note,
        @Nullable List<String> games,
        @Nullable String language,
        @Nullable List<String> skipped,
        @Nullable List<String> args,
        @Nullable String wording) {

    /**
     * The status of one rule or one coding standard.
     *
     * @param places the lines of the student's source code that the status is based on. Null if this is a rule rather
     *     than a coding standard, or if the report is sent to a teacher's class.
     */
    public record Check(
            String id,
            String title,
            String status,
            @Nullable List<SourceLine> places) {

        public static Check of(Rule rule, Report.Status status) {
            return new Check(rule.id(), rule.title(), status.id(), null);
        }
    }

    /** A line of the student's source, with what the checker found there. */
    public record SourceLine(String file, int line, String message) {}

    /**
     * A {@link Finding} as JSON. It describes a broken rule and how to reproduce the fault.
     *
     * @param args the arguments that the program was started with
     * @param step the number of commands up to the fault
     * @param replay the path at which the site replays those commands
     */
    public record Failure(
            String kind,
            String rule,
            String message,
            List<String> args,
            List<String> input,
            int step,
            String expected,
            String got,
            String replay) {

        public static Failure of(Finding finding, Coursework coursework) {
            return new Failure(
                    finding.kind().id(),
                    finding.rule().id(),
                    finding.message(),
                    coursework.arguments(finding.setup()),
                    finding.input(),
                    finding.step(),
                    finding.expected(),
                    finding.got(),
                    finding.run().replayPath());
        }
    }
}
