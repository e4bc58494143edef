package bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Played;
import dev.labarcade.support.Programs;
import dev.labarcade.support.Server;
import dev.labarcade.support.Teacher;
import dev.labarcade.support.Visitor;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** Times the grid of 300 students and 20 activities, with a result in every cell. */
final class Term {

    private static final int WEEKS = 10;
    private static final int STUDENTS = Mode.pick(300, 10);

    private Term() {}

    static void measure() {
        try (Server server = Servers.product().start()) {
            Teacher teacher = Teacher.withClass(server.visitor(), "Lecture");
            for (int week = 1; week <= WEEKS; week++) {
                teacher.act("/activities", "game", "birds", "seed", String.valueOf(week));
                teacher.act("/activities", "game", "birds", "kind", "write", "stage", String.valueOf(week));
            }
            for (int i = 0; i < STUDENTS / 10; i++) {
                Programs.atOnce(10, thread -> work(teacher, server.visitor()));
            }
            String grid = teacher.classPath() + "/activities";
            assertThat(teacher.browser().get(grid).html().select("#term td a")).hasSize(STUDENTS * 2 * WEEKS);
            new Figures()
                    .of(
                            "grid of 300 students and 20 activities",
                            () -> Figures.medianMillis(
                                    1, () -> teacher.browser().get(grid)))
                    .take(20, 41, "ms");
        }
    }

    private static Visitor work(Teacher teacher, Visitor student) {
        String link = Played.find("(/report/\\S+)", teacher.seat(student).text("#send-command"));
        for (int week = 1; week <= WEEKS; week++) {
            student.open("/play/birds?seed=" + week).send("q");
            String report = "{\"judged\": true, \"game\": \"birds\", \"args\": [\"stage=" + week
                    + "\"], \"rules\": [{\"id\": \"text\", \"status\": \"pass\"}]}";
            student.send("POST", link, Map.of(), report.getBytes(StandardCharsets.UTF_8));
        }
        return student;
    }
}
