package dev.labarcade.survival;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Reply;
import dev.labarcade.support.Server;
import dev.labarcade.support.Teacher;
import dev.labarcade.support.Visitor;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.support.EncodedResource;
import org.springframework.jdbc.datasource.init.ScriptUtils;

/** What was stored in any released format opens whole. Never edit a dump to make this test pass. */
class StoredFormatsIT {

    private static final String COOKIE = "AAAAAAAAAAAAAAAAAAAAAA";

    private static Server startOn(String dump) throws IOException, SQLException {
        Server server = new Server().with("ARCADE_RETENTION_DAYS", "36500");
        Files.createDirectories(server.dataFolder());
        try (Connection connection = server.database().getConnection()) {
            ScriptUtils.executeSqlScript(
                    connection, new EncodedResource(new ClassPathResource("formats/" + dump), StandardCharsets.UTF_8));
        }
        return server.start();
    }

    private static Visitor storedPlayer(Server server) {
        Visitor player = server.visitor();
        player.cookies().put("arcade_player", COOKIE);
        return player;
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.sql", "2.sql", "3.sql"})
    void everyRunOpensAsItWasAndPlaysOn(String dump) throws Exception {
        try (Server server = startOn(dump)) {
            Visitor player = storedPlayer(server);
            List<String> runs =
                    player.get("/").html().select("#recent li a:first-child").eachAttr("href");
            assertThat(runs).hasSize(4);

            assertThat(player.get(runs.get(0)).text("#log"))
                    .contains("AI: é is not a letter", "Hint:")
                    .endsWith("AI: No, my letter comes after M.");
            assertThat(player.get(runs.get(1)).text("#description"))
                    .isEqualTo("You are at (1, -2). Treasures found: 1 of 5.");
            assertThat(player.get(runs.get(2)).text("#ending"))
                    .contains("Beat the troll in 2 tries.", "1 undo and 0 hints");
            assertThat(player.open(runs.get(3)).send("n").board()).contains("Minutes since the cat: 2");
        }
    }

    @Test
    void aClassOpensWithItsSeatsLabelsAndActivity() throws Exception {
        try (Server server = startOn("2.sql")) {
            Visitor teacher = Teacher.withClass(server.visitor(), "Newer").browser();
            Reply table = teacher.get(teacher.get("/teacher").attribute("a:containsOwn(Año 1)", "href"));
            assertThat(table.text("tbody tr")).contains("Hand up", "Guess My Letter");
            assertThat(table.attribute("input[name=label]", "value")).isEqualTo("Desk 4");

            String returnCode = storedPlayer(server).get("/seat").text("#return-code");
            Visitor elsewhere = server.visitor();
            assertThat(elsewhere
                            .follow(elsewhere.post("/return", "code", returnCode))
                            .attribute("#activity", "href"))
                    .startsWith("/play/hunt?seed=7&size=8x8");
        }
    }
}
