package dev.labarcade.study.paste;

import dev.labarcade.check.judge.Finding;
import dev.labarcade.check.judge.Report;
import dev.labarcade.check.judge.SideBySide;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.text.Text;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the page says about a pasted game. */
public record VerdictView(Report report) {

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
        return report.rules(Report.Status.PASS);
    }

    public List<Rule> notTried() {
        return report.rules(Report.Status.NOT_REACHED);
    }

    /** Without the seed, our replay would show other dice. */
    public boolean hasReplay(Finding finding) {
        return finding.hasSeed() || !finding.setup().usesSeed();
    }

    /** The lines of a message after its first. */
    public String detailsOf(Finding finding) {
        return finding.message().substring(finding.headline().length()).strip();
    }

    public List<Row> rowsOf(Finding finding) {
        return (finding.expected().isEmpty() ? Stream.<SideBySide>empty() : SideBySide.of(finding).stream())
                .map(pair -> new Row(line(pair.yours(), pair), line(pair.ours(), pair), pair.differs()))
                .toList();
    }

    private static Line line(@Nullable String text, SideBySide pair) {
        String whole = Objects.toString(text, "");
        int cut = pair.differs() ? Math.min(pair.column(), whole.length()) : whole.length();
        return new Line(whole.substring(0, cut), whole.substring(cut));
    }
}
