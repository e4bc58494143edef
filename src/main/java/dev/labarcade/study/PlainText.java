package dev.labarcade.study;

import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.system.limits.WorkGate;
import dev.labarcade.system.web.Fields;
import dev.labarcade.system.web.Http;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;

/** Answers with text, such as a transcript. */
final class PlainText {

    static final String ECHO = "echo";

    private PlainText() {}

    static boolean wantsEcho(@Nullable String echo) {
        return Fields.choice(ECHO, echo, "on", "off").equals("on");
    }

    /** Sends the transcript as it is made. The status can then not change, so all checks must come first. */
    static void stream(Run run, boolean echo, HttpServletResponse response, WorkGate.Meter meter) throws IOException {
        PrintWriter out = open(response);
        run.writeTranscript(echo, text -> {
            meter.countCharacters(text.length());
            out.write(text);
        });
    }

    /** The name starts with the game and the seed, so that the files of several runs can lie side by side. */
    static void saveAs(Setup setup, String fileName, HttpServletResponse response) {
        response.setHeader(
                HttpHeaders.CONTENT_DISPOSITION,
                Http.attachment(setup.gameId() + "-seed-" + setup.seed() + "-" + fileName));
    }

    static PrintWriter open(HttpServletResponse response) throws IOException {
        response.setContentType("text/plain;charset=UTF-8");
        return response.getWriter();
    }
}
