package bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Programs;
import dev.labarcade.support.Reply;
import dev.labarcade.support.Server;
import dev.labarcade.support.Teacher;
import dev.labarcade.system.TimeUtils;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Measures the teacher's pages and exports for 1,000 students and 100 activities, with a result in every cell. */
final class LargestClass {

    private static final int AT_ONCE = 4;
    private static final int ROUNDS = 3;
    private static final int STUDENTS = Mode.pick(1_000, 3);
    private static final int WEEKS = Mode.pick(50, 2);

    private LargestClass() {}

    static void measure() {
        try (Server server = Servers.product().start()) {
            Teacher teacher = Teacher.withClass(server.visitor(), "Lecture");
            String path = teacher.classPath();
            for (int week = 1; week <= WEEKS; week++) {
                teacher.browser().post(path + "/activities", "game", "hunt", "seed", String.valueOf(week));
                teacher.browser().post(path + "/activities", "game", "birds", "kind", "write", "title", "Week " + week);
            }
            fill(server.db(), teacher.code());

            Map<String, String> pages = new LinkedHashMap<>();
            pages.put("the grid", path + "/activities");
            pages.put("activities.csv", path + "/activities.csv");
            pages.put("results.csv", path + "/results.csv");
            pages.put("the class", path);
            pages.put("a student", teacher.table().attribute("tbody th a", "href"));
            Figures figures = new Figures();
            pages.forEach((name, page) -> figures.of(
                    AT_ONCE + " at once: " + name, () -> Figures.millis(() -> fetch(teacher, page, AT_ONCE))));
            figures.take(0, ROUNDS, "ms");

            List<Double> waits = Neighbours.movesDuring(server, () -> fetch(teacher, path + "/activities", 20));
            Figures.print("moves while 20 grids are fetched at once", waits, "ms");
            assertThat(teacher.browser()
                            .get(path + "/activities")
                            .html()
                            .select("#term thead small")
                            .eachText())
                    .hasSize(2 * WEEKS)
                    .containsOnly(STUDENTS + " done");
            assertThat(teacher.browser().get(path + "/results.csv").body()).hasLineCount(STUDENTS * 2 * WEEKS + 1);
            assertThat(server.log()).doesNotContain("OutOfMemoryError");
        }
    }

    private static void fetch(Teacher teacher, String path, int atOnce) {
        List<Reply> replies =
                Programs.atOnce(atOnce, thread -> teacher.browser().get(path));
        for (Reply reply : replies) {
            assertThat(reply.status()).as(path).isEqualTo(200);
            assertThat(reply.body().contains("INCOMPLETE")).as(path).isFalse();
        }
    }

    /** Seats the students, and gives each a finished run or two reports for every activity. */
    private static void fill(JdbcClient db, String classCode) {
        long now = TimeUtils.toMicros(Instant.now());
        db.sql("""
                WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
                INSERT INTO players SELECT hex(randomblob(11)), TRUE FROM n
                """).param(STUDENTS).update();
        db.sql("""
                INSERT INTO seats (player_id, class_code, alias, label, return_hash)
                SELECT id, ?, id, 'A student', id FROM players
                """).param(classCode).update();
        db.sql("""
                INSERT INTO runs (id, player_id, game, seed, options, turn, status, summary, undos, hints, last_activity, score, par)
                SELECT hex(randomblob(11)), players.id, game, seed, options, 0, 'ended', 'Beat the troll', 0, 0, ?, 3, 3
                FROM players, activities WHERE NOT is_written
                """).param(now).update();
        db.sql("""
                INSERT INTO results (activity_id, student, run_id, done_at, final_progress, final_score, final_par, final_undos, final_hints)
                SELECT activities.id, player_id, runs.id, last_activity, summary, score, par, 0, 0
                FROM runs JOIN activities USING (game, seed)
                """).update();
        db.sql("""
                INSERT INTO reports (activity_id, student, is_best, held, rule_count, stuck_on, title, sent_at, message, expected, got, replay)
                SELECT id, player_id, is_best, 14, 14, '', '', ?, '', '', '', ''
                FROM seats, activities, (SELECT TRUE AS is_best UNION ALL SELECT FALSE) WHERE is_written
                """).param(now).update();
    }
}
