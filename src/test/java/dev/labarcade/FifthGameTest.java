package dev.labarcade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.engine.About;
import dev.labarcade.engine.Assignment;
import dev.labarcade.engine.Board;
import dev.labarcade.engine.Canvas;
import dev.labarcade.engine.Command;
import dev.labarcade.engine.Console;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Games;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.Role;
import dev.labarcade.engine.Screen;
import dev.labarcade.engine.Variable;
import dev.labarcade.support.Reply;
import dev.labarcade.support.Tab;
import dev.labarcade.support.Teacher;
import dev.labarcade.support.Visitor;
import dev.labarcade.support.WebTest;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.test.context.bean.override.convention.TestBean;

/** Follows the recipe in docs/architecture.md: one class, and one place in the list of games. */
class FifthGameTest extends WebTest {

    /** Count to three. Its state is the count. */
    static final class Counting implements Game<Integer> {

        @Override
        public About about() {
            return new About("counting", "Count to Three", "One, two, three.", board(3));
        }

        @Override
        public List<String> howToPlay(Options options) {
            return List.of("Press N three times.");
        }

        @Override
        public Integer start(Options options, Console console) {
            console.print("Let us count.");
            return 0;
        }

        @Override
        public Integer apply(Integer count, Command command, Console console) {
            boolean next = command.capitals().equals("N");
            console.print(next ? "That makes " + (count + 1) + "." : "Please type n.");
            return next ? count + 1 : count;
        }

        @Override
        public String prompt(Integer count) {
            return "Next? ";
        }

        @Override
        public Optional<String> outcome(Integer count) {
            return count == 3 ? Optional.of("You got to three.") : Optional.empty();
        }

        @Override
        public Screen screen(Integer count) {
            List<Screen.Button> buttons = List.of(Screen.Button.of("Next", "n"));
            return new Screen(
                    board(count), summary(count) + ".", Screen.Input.KEY, buttons, Optional.empty(), List.of());
        }

        @Override
        public String summary(Integer count) {
            return "Counted to " + count;
        }

        @Override
        public List<Variable> variables(Integer count) {
            return List.of(Variable.of("count", count));
        }

        @Override
        public Assignment assignment() {
            return new Assignment(
                    "## The task\n\nKeep a `count`.",
                    Map.of(),
                    List.of(Assignment.Example.of("three", "All of it.", 1, Map.of(), "n n n")));
        }

        private static Board board(int count) {
            return new Canvas(3, 1).draw(0, 0, "*".repeat(count), Role.TREASURE).board();
        }
    }

    @TestBean
    Games games;

    static Games games() {
        return new Games(Stream.concat(new LabArcade().games().all().stream(), Stream.of(new Counting()))
                .toList());
    }

    @Test
    void itGetsMenuPlayPageReplayAssignmentAndClassTableForFree() {
        Teacher teacher = Teacher.withClass(visitor(), "Counters");
        teacher.act("/activity", "game", "counting");
        Visitor student = visitor();
        teacher.seat(student);

        Reply menu = student.get("/");
        assertThat(menu.text(".card h2")).endsWith("Count to Three");

        Tab tab = student.open(menu.attribute("#activity", "href"));
        assertThat(tab.send("n", "n").board()).isEqualTo("**\n");
        assertThat(tab.undo().board()).isEqualTo("*\n");
        assertThat(tab.send("n", "n").text("#ending h2")).isEqualTo("You got to three.");

        assertThat(visitor().get("/runs/" + tab.runId() + "?step=2").text("#variables tr"))
                .isEqualTo("count 2 was 1");
        assertThat(visitor().get("/learn/counting").text("#example")).contains("That makes 3.");
        assertThat(teacher.table().text("tbody tr")).contains("Count to Three", "Counted to 3 (ended)");
    }
}
