package dev.labarcade.study.paste;

import dev.labarcade.check.judge.Finding;
import dev.labarcade.check.judge.Report;
import dev.labarcade.check.judge.SideBySide;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.text.Text;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the page says about a pasted game.
 *
 * @param hasSeed whether the seed was given. If not, our replay would show other dice.
 */
public record VerdictView(Report report, boolean hasSeed) {

    /** A line, cut where it starts to differ. */
    public record Line(String same, String different) {}

    public record Row(Line yours, Line ours, boolean differs) {}

    public String headline() {
        int broken = report.findings().size();
        return broken == 0
                ? "This game breaks no rule."
                : "This game breaks " + Text.count(broken, "rule", "rules") + ".";
    }

    public List<Rule> held() {
        return rules(Report.Status.PASS);
    }

    public List<Rule> notTried() {
        return rules(Report.Status.NOT_REACHED);
    }

    private List<Rule> rules(Report.Status status) {
        return report.results().stream()
                .filter(result -> result.status() == status)
                .map(Report.Result::rule)
                .toList();
    }

    public boolean usedOtherDice() {
        return !hasSeed
                && report.results().stream().anyMatch(result -> result.rule().equals(Rule.DICE));
    }

    public List<Row> rowsOf(Finding finding) {
        return SideBySide.of(finding).stream()
                .map(pair -> new Row(line(pair.yours(), pair), line(pair.ours(), pair), pair.differs()))
                .toList();
    }

    private static Line line(@Nullable String text, SideBySide pair) {
        String whole = Objects.toString(text, "");
        int cut = pair.differs() ? Math.min(pair.column(), whole.length()) : whole.length();
        return new Line(whole.substring(0, cut), whole.substring(cut));
    }
}
