package dev.labarcade.survival;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.LabArcade;
import dev.labarcade.engine.Setup;
import dev.labarcade.games.hunt.Hunt;
import dev.labarcade.play.puzzle.Puzzle;
import dev.labarcade.support.Played;
import dev.labarcade.support.Postgres;
import dev.labarcade.support.Programs;
import dev.labarcade.support.Reply;
import dev.labarcade.support.Server;
import dev.labarcade.support.Teacher;
import dev.labarcade.support.Visitor;
import dev.labarcade.system.TimeUtils;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.support.EncodedResource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.core.simple.SimpleJdbcInsert;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.jdbc.datasource.init.ScriptUtils;

/** What was stored in any released format opens whole, on both databases. Never edit a dump to make this test pass. */
class StoredFormatsIT {

    /** Every dump has the same four runs of the player with this cookie, and from format 2 on the same class. */
    private static final String COOKIE = "A".repeat(22);

    private static List<Integer> numbersOfFilesIn(String folder) throws IOException {
        try (Stream<Path> files = Files.list(Path.of(folder))) {
            return files.map(file -> Integer.valueOf(
                            Played.find("(\\d+)", file.getFileName().toString())))
                    .sorted()
                    .toList();
        }
    }

    static Stream<Arguments> dumps() throws IOException {
        return numbersOfFilesIn("src/test/resources/formats").stream()
                .flatMap(format -> Stream.of(Arguments.of(format, "SQLite"), Arguments.of(format, "PostgreSQL")));
    }

    @Test
    void everyMigrationHasADump() throws IOException {
        assertThat(numbersOfFilesIn("src/test/resources/formats"))
                .isEqualTo(numbersOfFilesIn("src/main/resources/db/migration"));
    }

    @ParameterizedTest(name = "format {0} on {1}")
    @MethodSource("dumps")
    void allThatWasStoredOpensAsItWas(int format, String database) throws SQLException {
        open(format, database, List.of(), site -> {
            Visitor player = Server.visitorOf(site);
            player.cookies().put("arcade_player", COOKIE);
            if (format >= 2) {
                assertTheClassOpens(player, site);
            }
            if (format >= 3) {
                assertTheDepartureHolds(site);
            }
            if (format >= 4) {
                assertTheColleaguesClassOpens(site);
            }
            if (format >= 6) {
                assertTheTermOpens(site);
            }
            if (format >= 7) {
                assertTheUnknownRulesAreKept(site);
            }
            if (format >= 8) {
                assertTheRequirementsHoldAndThePastesAddUp(site);
            }
            if (format >= 9) {
                assertThePuzzleResultIsKept(site);
            }
            assertTheRunsOpenAndPlayOn(player);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"SQLite", "PostgreSQL"})
    void aFinishedRunBecomesAResultAndAReportOnAnEarlierActivityGetsThatBack(String database) throws SQLException {
        List<String> changes = List.of(
                "UPDATE activities SET options = 'treasures=1&repeats=block&marks=x' WHERE class_code = 'WDTTN4NM'",
                "UPDATE reports SET player_id = (SELECT player_id FROM seats WHERE class_code = 'WDTTN4NM')");

        open(5, database, changes, site -> {
            Teacher teacher = Teacher.signedIn(Server.visitorOf(site), "/teacher/classes/WDTTN4NM");

            assertThat(teacher.browser()
                            .get(teacher.classPath() + "/activities.csv")
                            .body())
                    .endsWith(",Desk 4,1,\"Done: 2 tries, with 1 undo\",1 of 15\r\n");
            assertThat(teacher.table().text("#activities li:last-child"))
                    .contains("Closed", "Write The Troll's Treasure", "Your own wording.");
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"SQLite", "PostgreSQL"})
    void whatWasMadeOrDeletedBeforeAnUpgradeCannotBeMadeAgain(String database) throws SQLException {
        List<String> changes = List.of(
                "INSERT INTO teacher_sign_ins VALUES ('an old browser', 'a revoked key', 0)",
                "INSERT INTO deleted_classes VALUES ('DELETED2')");
        DataSource dump = load(7, Programs.scratchFolder(), changes);
        List<String> made = JdbcClient.create(dump)
                .sql("SELECT key_hash FROM colleagues UNION SELECT code FROM classes UNION SELECT id FROM activities")
                .query(String.class)
                .list();
        DataSource stored = database.equals("SQLite") ? dump : new DriverManagerDataSource(copyToPostgres(dump, 7));

        migrate(stored, 8);

        assertThat(JdbcClient.create(stored)
                        .sql("SELECT id FROM used_ids")
                        .query(String.class)
                        .list())
                .contains("a revoked key", "DELETED2")
                .containsAll(made)
                .hasSize(made.size() + 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"SQLite", "PostgreSQL"})
    void puzzlesThatWerePlayedBeforeAnUpgradeGetTheirFirstFinishAsTheirResult(String database) throws SQLException {
        List<String> changes = new ArrayList<>();
        changes.addAll(huntOfJanuary(1, 1, 3, "zz", "HINT", "aa", "ab", "TREASURE"));
        changes.addAll(huntOfJanuary(2, 2, 1, "TREASURE"));
        changes.addAll(huntOfJanuary(3, 3, 1, "q", "UNDO", "TREASURE"));
        changes.addAll(huntOfJanuary(4, 5, 1, "TREASURE"));
        changes.addAll(huntOfJanuary(5, 5, 1, "UNDO"));
        // The earlier release called this run practice, because an unfinished run of its puzzle came before it.
        changes.add("UPDATE runs SET is_practice = TRUE WHERE id LIKE 'P%2A'");

        open(6, database, changes, site -> {
            Visitor player = Server.visitorOf(site);
            player.cookies().put("arcade_player", COOKIE);
            Reply statistics = player.get("/stats");

            assertThat(statistics.html().select(".chart tr").eachText())
                    .containsExactly(
                            "4 Jan 1 try (par 3)",
                            "3 Jan Gave up",
                            "2 Jan 1 try (par 3)",
                            "1 Jan 3 tries (par 3), with 1 hint");
            assertThat(statistics.text("#longest-streak")).isEqualTo("2");
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"SQLite", "PostgreSQL"})
    void anOldActivityToPlayAGameThatReadsNoCommandBecomesAProgramToWrite(String database) throws SQLException {
        String change = "UPDATE activities SET game = 'birds', options = 'stage=1' WHERE class_code = 'WDTTN4NM'";

        open(5, database, List.of(change), site -> {
            Teacher teacher = Teacher.signedIn(Server.visitorOf(site), "/teacher/classes/WDTTN4NM");

            assertThat(teacher.table().text("#activities")).contains("Write Birds in a Tree, stage 1");
        });
    }

    /** Returns the statements that store, in format 6, a finished run of the hunt of a day in January 2026. */
    private static List<String> huntOfJanuary(int day, int dayPlayed, int score, String... entries) {
        Setup setup = new Puzzle(new Hunt(), LocalDate.of(2026, 1, day)).setup();
        String id = "P".repeat(20) + day + "A";
        long playedAt = TimeUtils.toMicros(Instant.parse("2026-01-0" + dayPlayed + "T23:59:00Z"));
        List<String> statements = new ArrayList<>();
        statements.add("""
                INSERT INTO runs (id, player_id, game, seed, options, played_options, turn, status, summary, undos, hints, last_activity, score, par)
                SELECT '%1$s', player_id, 'hunt', %2$d, '%3$s', '%3$s', %4$d, 'ended', 'Beat the troll', 0, 0, %5$d, %6$d, 3
                FROM runs WHERE game = 'birds'
                """.formatted(id, setup.seed(), setup.options().query(), entries.length, playedAt, score));
        for (int turn = 1; turn <= entries.length; turn++) {
            String entry = entries[turn - 1].replace("TREASURE", new Played(setup.start()).variable("treasures"));
            String values = entry.matches("UNDO|HINT") ? "'" + entry + "', ''" : "'COMMAND', '" + entry + "'";
            statements.add("INSERT INTO moves VALUES ('%s', %d, %s)".formatted(id, turn, values));
        }
        return statements;
    }

    private static void assertThePuzzleResultIsKept(String site) {
        Visitor player = Server.visitorOf(site);
        player.cookies().put("arcade_player", "C".repeat(21) + "A");
        Reply statistics = player.get("/stats");

        assertThat(statistics.text(".chart tr")).isEqualTo("31 Dec 2 tries (par 3), with 1 hint and a head start");
        assertThat(statistics.text("#longest-streak")).isEqualTo("1");
    }

    /** Writes a dump to a SQLite file in the folder, and makes these changes to it. */
    private static DataSource load(int format, Path folder, List<String> changes) throws SQLException {
        DataSource dump = new DriverManagerDataSource("jdbc:sqlite:" + folder.resolve("arcade.db"));
        try (Connection connection = dump.getConnection()) {
            ScriptUtils.executeSqlScript(
                    connection,
                    new EncodedResource(new ClassPathResource("formats/" + format + ".sql"), StandardCharsets.UTF_8));
        }
        changes.forEach(change -> JdbcClient.create(dump).sql(change).update());
        return dump;
    }

    /** Starts the application on a dump, after these changes to it. */
    private static void open(int format, String database, List<String> changes, Consumer<String> atItsAddress)
            throws SQLException {
        Path folder = Programs.scratchFolder();
        DataSource dump = load(format, folder, changes);
        String storage = database.equals("SQLite")
                ? "--arcade.data-dir=" + folder
                : "--spring.datasource.url=" + copyToPostgres(dump, format);
        try (ConfigurableApplicationContext application = SpringApplication.run(
                LabArcade.class,
                storage,
                "--server.address=127.0.0.1",
                "--server.port=0",
                "--arcade.warm-up=false",
                "--arcade.teacher-key=" + Teacher.KEY,
                "--arcade.retention-days=36500")) {
            atItsAddress.accept(
                    "http://127.0.0.1:" + application.getEnvironment().getProperty("local.server.port"));
        }
    }

    private static void assertTheTermOpens(String site) {
        Visitor teacher = Teacher.signedIn(Server.visitorOf(site), "").browser();
        String path = teacher.get("/teacher").attribute("a:containsOwn(Term)", "href");

        assertThat(teacher.get(path + "/activities.csv").body())
                .contains("done,Week 1,Week 2\r\n")
                .endsWith(",2,Done: 2 tries,\"Done: 15 of 15, late\"\r\n");
        assertThat(teacher.get(path).text("#activities")).contains("Week 1 Closed", "due Fri 18 Dec 2026, 17:00 CET");
    }

    private static void assertTheUnknownRulesAreKept(String site) {
        Visitor teacher = Teacher.signedIn(Server.visitorOf(site), "").browser();
        Reply table = teacher.get(teacher.get("/teacher").attribute("a:containsOwn(Undecided)", "href"));

        assertThat(table.text("td.progress")).isEqualTo("13 of 15 rules hold, 2 unknown");
        assertThat(teacher.get(table.attribute("tbody th a", "href")).text(".unknown"))
                .startsWith("Unknown: end-of-input, text.");
    }

    private static void assertTheRequirementsHoldAndThePastesAddUp(String site) {
        Visitor student = Server.visitorOf(site);
        student.cookies().put("arcade_player", "B".repeat(21) + "A");
        String refusal =
                student.postForm("/transcript/birds?stage=4", false, "x\n").body();

        assertThat(student.get("/seat").text("#send-command")).contains("birds.py stage=4 --skip text --send");
        assertThat(student.post("/check/birds", "stage", "4", "output", refusal).text("#sent"))
                .endsWith("you are done.");
    }

    private static void migrate(DataSource database, int format) {
        Flyway.configure()
                .dataSource(database)
                .placeholders(Map.of("ordered_by_key", ""))
                .target(String.valueOf(format))
                .load()
                .migrate();
    }

    /** Copies a dump's rows into a new PostgreSQL database of that format, and returns its URL. */
    private static String copyToPostgres(DataSource dump, int format) {
        String url = Postgres.shared().newDatabase();
        DataSource postgres = new DriverManagerDataSource(url);
        migrate(postgres, format);
        JdbcClient from = JdbcClient.create(dump);
        // Classes refer to colleagues, whose table is the later one.
        for (String table : from.sql(
                        "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'flyway%' ORDER BY name <> 'colleagues', rowid")
                .query(String.class)
                .list()) {
            SimpleJdbcInsert insert = new SimpleJdbcInsert(postgres).withTableName(table);
            from.sql("SELECT * FROM " + table).query().listOfRows().forEach(insert::execute);
        }
        return url;
    }

    private static void assertTheRunsOpenAndPlayOn(Visitor player) {
        List<String> runs =
                player.get("/").html().select("#recent li a:first-child").eachAttr("href");
        assertThat(runs).hasSize(4);
        assertThat(player.get("/").text("#recent")).doesNotContain("continued");
        assertThat(player.get(runs.get(0)).text("#log"))
                .contains("AI: é is not a letter", "Hint:")
                .endsWith("AI: No, my letter comes after M.");
        assertThat(player.get(runs.get(1)).text("#description"))
                .isEqualTo("You are at (1, -2). Treasures found: 1 of 5.");
        assertThat(player.get(runs.get(2)).text("#ending")).contains("Beat the troll in 2 tries.", "You used 1 undo.");
        assertThat(player.open(runs.get(3)).send("n").board()).contains("Minutes since the cat: 2");
    }

    private static void assertTheClassOpens(Visitor player, String site) {
        Visitor browser = Teacher.withClass(Server.visitorOf(site), "Newer").browser();
        Teacher teacher = new Teacher(browser, browser.get("/teacher").attribute("a:containsOwn(Año 1)", "href"));
        assertThat(teacher.table().text("tbody tr")).contains("Hand up", "Not started");
        assertThat(browser.get(teacher.classPath() + "/results.csv").body())
                .contains(",no,2,tries,3,,,\r\n", ",letters,1,clue=off,open,");
        assertThat(teacher.table().attribute("input[name=label]", "value")).isEqualTo("Desk 4");

        Reply seat = player.get("/seat");
        assertThat(teacher.seat(player).text("#alias")).isEqualTo(seat.text("#alias"));
        Visitor elsewhere = Server.visitorOf(site);
        assertThat(elsewhere
                        .follow(elsewhere.post("/return", "code", seat.text("#return-code")))
                        .attribute("#activity", "href"))
                .startsWith("/play/hunt?seed=7&size=8x8");
    }

    private static void assertTheDepartureHolds(String site) {
        Visitor teacher = Teacher.signedIn(Server.visitorOf(site), "").browser();
        Reply table = teacher.get(teacher.get("/teacher").attribute("a:containsOwn(Shared)", "href"));
        assertThat(table.text("tbody tr")).contains("continued from a replay");

        Visitor left = Server.visitorOf(site);
        left.cookies().put("arcade_left", "o5-5Oqodb6oTS16Bh9CZ4w");
        assertThat(left.get(table.attribute("tbody td a", "href")).status()).isEqualTo(403);
    }

    private static void assertTheColleaguesClassOpens(String site) {
        Visitor helper = Server.visitorOf(site);
        Reply classes = helper.follow(helper.post("/teacher/login", "key", "RX4W-T7PT-KK7P-X9RJ-K3X3-RD3F"));
        Reply table = helper.get(classes.attribute("a:containsOwn(Deutsch)", "href"));
        Reply student = helper.get(table.attribute("tbody td a", "href").replace("#finding", ""));

        assertThat(table.text("td.progress")).isEqualTo("1 of 15 rules hold; stuck on size");
        assertThat(helper.get(student.attribute(".runs a", "href")).text("#prompt"))
                .isEqualTo("Wo graben?");
    }
}
