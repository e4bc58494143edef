package dev.labarcade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.engine.Command;
import dev.labarcade.engine.Printed;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Screen;
import dev.labarcade.engine.Step;
import dev.labarcade.engine.Transcript;
import dev.labarcade.support.AnyRuns;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** What every registered game promises, whatever is typed. */
class GameContractTest {

    @Provide
    Arbitrary<Transcript> anyRun() {
        return AnyRuns.of(new LabArcade().games());
    }

    private static List<Step> steps(Transcript run) {
        List<Step> steps = new ArrayList<>(List.of(run.setup().start()));
        for (Command command : run.commands()) {
            Run<?> now = steps.get(steps.size() - 1).run();
            if (!now.isOver()) {
                steps.add(now.apply(command));
            }
        }
        return steps;
    }

    @Property(tries = 400, seed = "1")
    void theSameInputGivesTheSameOutput(@ForAll("anyRun") Transcript run) {
        assertThat(steps(run).stream().map(Step::run).toList())
                .isEqualTo(steps(run).stream().map(Step::run).toList());
        String once = run.text();
        assertThat(run.text()).isEqualTo(once).doesNotContain("\r");
    }

    @Property(tries = 400, seed = "2")
    void artIsPrintableAsciiWithoutTrailingSpaces(@ForAll("anyRun") Transcript run) {
        assertIsArt(run.setup().game().about().picture().text());
        for (Step step : steps(run)) {
            assertIsArt(step.run().screen().board().text());
            step.notes().forEach(note -> assertIsArt(note.picture().get().text()));
            step.printed().stream()
                    .filter(printed -> !(printed instanceof Printed.Message))
                    .forEach(art -> assertIsArt(art.text()));
        }
    }

    private static void assertIsArt(String art) {
        assertThat(art).matches("[ -~\n]*\n").doesNotContain(" \n");
    }

    @Property(tries = 400, seed = "3")
    void anUnknownCommandGetsAReplyAndChangesNothing(@ForAll("anyRun") Transcript run) {
        steps(run).stream().map(Step::run).filter(before -> !before.isOver()).forEach(before -> {
            Step after = before.apply(new Command("no such command"));
            assertThat(after.run()).isEqualTo(before);
            assertThat(after.printed()).singleElement().isInstanceOf(Printed.Message.class);
        });
    }

    @Property(tries = 400, seed = "4")
    void everyStateCanBeShownAndStudied(@ForAll("anyRun") Transcript run) {
        steps(run).stream().map(Step::run).forEach(now -> {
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
    void theAssignmentNamesEveryVariable(@ForAll("anyRun") Transcript run) {
        String page = run.setup().game().assignment().markdown();
        steps(run)
                .forEach(step -> step.run()
                        .variables()
                        .forEach(variable -> assertThat(page).contains("`" + variable.name() + "`")));
    }
}
