package dev.labarcade.judge;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.checks.Rule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A report on a student's program, ready to be written as JSON. The record's component names are the JSON keys, and
 * null components are not written.
 *
 * <p>The checker either prints the JSON or sends it to a teacher's class on the web site. Only a printed report has
 * {@code note} and {@code games}. Only a sent report has {@code language}, {@code skipped}, {@code args} and
 * {@code wording}.
 *
 * @param points the number of rules that the program passes
 * @param of the number of rules that were checked
 * @param stage how far the student has got in an assignment that is built in numbered stages. This is the highest stage
 *     passed, or null if that is unknown or the assignment has no stages.
 * @param judged false if the checker could not mark the program, so a person must mark it by hand. Null if the report
 *     comes from an outdated checker.
 * @param note why the program must be marked by hand, and anything else that the reader should know
 * @param games transcripts of a few games played with the program, for the person who must mark it by hand
 * @param language the extension of the program's source file, or null if the checker was given no source file
 * @param skipped the ids of the rules and coding standards that the checker was told to skip
 * @param args the game options that differ from the standard assignment, each as name=value
 * @param wording the id of a teacher's custom text for the game's messages, or empty if the default text was used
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
     * @param input the lines to type to reproduce the fault
     * @param step which command in {@code input} gets the faulty reply, counting from 1 and ignoring blank lines. 0
     *     means that the fault comes before the first command.
     * @param replay the URL path of a page that replays the game up to and including that command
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
