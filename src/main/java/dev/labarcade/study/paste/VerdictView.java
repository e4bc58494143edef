package dev.labarcade.study.paste;

import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.TextUtils;
import dev.labarcade.judge.Finding;
import dev.labarcade.judge.LineComparison;
import dev.labarcade.judge.PasteVerdict;
import dev.labarcade.judge.Report;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Prepares the checker's verdict on a program's pasted output for the template {@code study/check.html}. */
public record VerdictView(PasteVerdict verdict) {

    /** A line of output, split at the first character where the printed line and the expected line differ. */
    public record Line(String same, String different) {}

    public record Row(Line printed, Line expected, boolean differs) {}

    public Report report() {
        return verdict.report();
    }

    public PasteVerdict.@Nullable Unfinished unfinished() {
        return verdict.unfinished().orElse(null);
    }

    public String headline() {
        int broken = report().findings().size();
        if (broken > 0) {
            return "This game breaks " + TextUtils.count(broken, "rule", "rules") + ".";
        }
        return verdict.unfinished().isPresent() ? "This game is unfinished." : "This game breaks no rule.";
    }

    /** Returns a sentence that says which options and seed the checker used to judge the pasted output. */
    public String setupInWords() {
        Setup setup = verdict.setup();
        String options = setup.inWords();
        String sentence = "It was judged as " + setup.game().about().title() + ", with "
                + (options.isEmpty() ? "the usual options" : "the options \"" + options + "\"");
        if (!setup.usesSeed()) {
            return sentence + ".";
        }
        return sentence
                + (verdict.hasSeed() ? " and seed " + setup.seed() + "." : " and no seed, so any dice will do.");
    }

    public List<Rule> unknown() {
        return report().rules(Report.Status.UNKNOWN);
    }

    public List<Rule> held() {
        return report().rules(Report.Status.PASS);
    }

    public List<Rule> notTried() {
        return report().rules(Report.Status.NOT_REACHED);
    }

    /** Returns the finding's message without its first line, which the page shows separately as a heading. */
    public String detailsOf(Finding finding) {
        return finding.message().substring(finding.headline().length()).strip();
    }

    public List<Row> rowsOf(Finding finding) {
        if (finding.expected().isEmpty()) {
            return List.of();
        }
        return LineComparison.of(finding).stream()
                .map(pair -> new Row(line(pair.printed(), pair), line(pair.expected(), pair), pair.differs()))
                .toList();
    }

    private static Line line(@Nullable String text, LineComparison pair) {
        String whole = Objects.toString(text, "");
        int cut = pair.differs() ? Math.min(pair.column(), whole.length()) : whole.length();
        return new Line(whole.substring(0, cut), whole.substring(cut));
    }
}
