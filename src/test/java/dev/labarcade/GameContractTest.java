package dev.labarcade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.labarcade.coursework.AssignmentPageHelpers;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.Courseworks;
import dev.labarcade.engine.Command;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.PrintedItem;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.Step;
import dev.labarcade.engine.screen.Screen;
import dev.labarcade.engine.text.FormattedMessage;
import dev.labarcade.engine.text.MessageTemplate;
import dev.labarcade.engine.text.Wording;
import dev.labarcade.games.counting.CountingCoursework;
import dev.labarcade.judge.CaseOutput;
import dev.labarcade.judge.Judge;
import dev.labarcade.judge.ProgramOutput;
import dev.labarcade.judge.Report;
import dev.labarcade.study.assignment.AssignmentText;
import dev.labarcade.study.assignment.ProgrammingTask;
import dev.labarcade.study.assignment.Requirements;
import dev.labarcade.support.AnyRuns;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Tests the properties that every registered game must have, whatever the player types. */
class GameContractTest {

    private static final Courseworks COURSEWORKS = CountingCoursework.withTheOthers();

    @Provide
    Arbitrary<Run> anyRun() {
        return AnyRuns.of(COURSEWORKS);
    }

    @Provide
    Arbitrary<Coursework> anyGame() {
        return Arbitraries.of(COURSEWORKS.all());
    }

    /**
     * Compares the examples with {@code messages.txt}. Printing a message that the file lacks throws an exception, so
     * any test that prints such a message fails.
     */
    @Property
    void theExamplesPrintEveryMessageOfTheWordingAndNoOther(@ForAll("anyGame") Coursework coursework) {
        Wording wording = coursework.game().wording();
        Set<MessageTemplate> printed = new HashSet<>();
        for (FormattedMessage phrase : AssignmentPageHelpers.messagesOfExamples(
                coursework, coursework.game().wording())) {
            printed.add(phrase.template());
            phrase.template().slots().stream()
                    .flatMap(slot -> wording.wordsFor(slot).stream())
                    .filter(word -> phrase.values().contains(word.text()))
                    .forEach(printed::add);
        }

        assertThat(printed)
                .containsExactlyInAnyOrderElementsOf(wording.templates())
                .allMatch(entry -> !entry.when().isEmpty());
        assertThatThrownBy(() -> wording.phrase(() -> "NOT_IN_THE_FILE")).hasMessageContaining("no not-in-the-file");
    }

    @Property(tries = 400, seed = "6")
    void theButtonsChangeOnlyWithTheQuestion(@ForAll("anyRun") Run run) {
        Map<String, List<Screen.Button>> buttons = new HashMap<>();
        run.play(step -> step.state().asked().ifPresent(question -> {
            List<Screen.Button> shown = step.state().screen().buttons();
            assertThat(question.template().isPrompt()).isTrue();
            assertThat(buttons.computeIfAbsent(question.key(), first -> shown)).isEqualTo(shown);
        }));
    }

    @Property(tries = 400, seed = "1")
    void theSameInputGivesTheSameOutput(@ForAll("anyRun") Run run) {
        assertThat(run.steps().stream().map(Step::state).toList())
                .isEqualTo(run.steps().stream().map(Step::state).toList());
        String once = run.transcript(true);
        assertThat(run.transcript(true)).isEqualTo(once).doesNotContain("\r");
    }

    @Property(tries = 400, seed = "2")
    void artIsPrintableAsciiWithoutTrailingSpaces(@ForAll("anyRun") Run run) {
        assertIsArt(run.setup().game().about().picture().text());
        for (Step step : run.steps()) {
            assertIsArt(step.state().screen().board().text());
            step.state().portrait().ifPresent(picture -> assertIsArt(picture.text()));
            step.snapshots()
                    .forEach(snapshot -> assertIsArt(snapshot.picture().get().text()));
            step.printed().stream()
                    .filter(printed -> !(printed instanceof PrintedItem.Line || printed instanceof PrintedItem.Remark))
                    .forEach(art -> assertIsArt(art.text()));
        }
    }

    private static void assertIsArt(String art) {
        assertThat(art).matches("[ -~\n]*\n").doesNotContain(" \n");
    }

    @Property(tries = 400, seed = "3")
    void anUnknownCommandGetsAReplyAndChangesNothing(@ForAll("anyRun") Run run) {
        run.steps().stream().map(Step::state).filter(before -> !before.isOver()).forEach(before -> {
            Step after = before.apply(1, new Command("no such command"));
            assertThat(after.state()).isEqualTo(before);
            assertThat(after.printed()).singleElement().isInstanceOf(PrintedItem.Line.class);
        });
    }

    @Property(tries = 400, seed = "4")
    void everyStateCanBeShownAndStudied(@ForAll("anyRun") Run run) {
        run.steps().stream().map(Step::state).forEach(now -> {
            Screen screen = now.screen();
            assertThat(screen.description()).endsWith(".");
            assertThat(screen.board().width()).isLessThanOrEqualTo(80);
            assertThat(screen.board().height()).isLessThanOrEqualTo(32);
            assertThat(now.summary()).isNotBlank();
            now.hint().ifPresent(hint -> assertThat(hint.text()).endsWith("."));
            assertThat(now.prompt()).matches(now.isOver() ? "" : ".*\\S ");
        });
    }

    @Property(tries = 40, seed = "5")
    void theAssignmentNamesEveryVariable(@ForAll("anyRun") Run run) {
        String page = AssignmentText.markdown(
                new ProgrammingTask(COURSEWORKS.of(run.setup().gameId()), run.setup(), Requirements.USUAL));
        run.steps()
                .forEach(step -> step.state()
                        .variables()
                        .forEach(variable -> assertThat(page).contains("`" + variable.name() + "`")));
    }

    @Property
    void ourOwnGameIsSeenToKeepEveryRuleWithTheOptionsOfEachExample(@ForAll("anyGame") Coursework coursework) {
        for (Options options : coursework.examples().stream()
                .map(example -> example.run(coursework.game()).setup().options())
                .distinct()
                .toList()) {
            Judge judge = new Judge(coursework, new Setup(coursework.game(), 1, options));
            List<CaseOutput> trials = judge.cases(7).stream()
                    .map(each -> new CaseOutput(
                            each, ProgramOutput.normal(judge.referenceRun(each).transcript(false))))
                    .toList();
            Report report = judge.observe(trials).report(judge.rules());
            assertThat(report.findings()).as(options.query()).isEmpty();
            assertThat(report.rules(Report.Status.PASS)).as(options.query()).isEqualTo(judge.allRules());
        }
    }
}
