package dev.labarcade.games.counting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Reply;
import dev.labarcade.support.Tab;
import dev.labarcade.support.Teacher;
import dev.labarcade.support.Visitor;
import dev.labarcade.support.WebTest;
import org.junit.jupiter.api.Test;

class FifthGameTest extends WebTest {

    @Test
    void itGetsMenuPlayPageReplayAssignmentAndClassTableForFree() {
        Teacher teacher = Teacher.withClass(visitor(), "Counters");
        teacher.act("/activities", "game", "counting");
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
