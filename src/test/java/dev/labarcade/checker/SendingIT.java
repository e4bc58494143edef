package dev.labarcade.checker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Programs;
import dev.labarcade.support.Reply;
import dev.labarcade.support.Server;
import dev.labarcade.support.Teacher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The command on a student's page, as it stands, against a real server. */
class SendingIT {

    @Test
    @Tag("slow")
    void theCommandFollowsTheWordingAndSendsAReportThatHoldsNoSource() throws IOException {
        Programs.need("python3");
        Path folder = Programs.scratchFolder();
        String model = Files.readString(Path.of("src/test/resources/programs/letters.py"))
                .replace("AI: Hello, human! Let us play.", "Hallo!");
        try (Server server = new Server().start()) {
            Teacher teacher = Teacher.withClass(server.visitor(), "CS1");
            Reply toPreview = teacher.browser()
                    .post(
                            teacher.classPath() + "/activities",
                            "game",
                            "letters",
                            "kind",
                            "write",
                            "language",
                            "py",
                            "messages",
                            "greeting = Hallo!");
            teacher.browser().submit(teacher.browser().follow(toPreview), "details[open] form");
            Reply seat = teacher.seat(server.visitor());
            Files.write(
                    folder.resolve("arcade-check.jar"),
                    server.visitor().get("/arcade-check.jar").bytes());
            String command =
                    seat.text("#send-command").replaceFirst("java", Programs.JAVA.toString()) + "; echo status $?";

            Files.writeString(folder.resolve("letters.c"), "int main(void) { return 0; }");
            assertThat(Programs.run(folder, "sh", "-c", "exec 2>&1; " + command.replace("letters.py", "letters.c")))
                    .endsWith("so a program in another language does not count.\nstatus 2\n");

            Files.writeString(folder.resolve("letters.py"), model);
            assertThat(Programs.run(folder, "sh", "-c", command))
                    .endsWith("Sent to your class, as " + seat.text("#alias") + ".\nstatus 0\n");
            assertThat(teacher.table().text("#done")).isEqualTo("1 of 1 done");

            for (String source : List.of("my_secret = = 1", "my_secret = 1 // 0")) {
                Files.writeString(folder.resolve("letters.py"), source);
                assertThat(Programs.run(folder, "sh", "-c", command))
                        .contains("my_secret", "Sent to your class")
                        .endsWith("status 1\n");
                assertThat(teacher.browser()
                                .get(teacher.pageOf(seat.text("#alias")))
                                .text("#finding"))
                        .contains(source.contains("= =") ? "Does not compile" : "0 of 15")
                        .doesNotContain("my_secret");
            }

            teacher.browser().post(teacher.pageOf(seat.text("#alias")) + "/remove");
            assertThat(Programs.run(folder, "sh", "-c", command))
                    .contains("0 of 15", "The report was not sent: This link is no student's.")
                    .endsWith("status 2\n");
        }
    }
}
