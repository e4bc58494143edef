package dev.labarcade.study;

import dev.labarcade.engine.Setup;
import dev.labarcade.system.web.FormFields;
import dev.labarcade.system.web.HttpSupport;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;

/** Answers with text, such as a transcript. */
public final class PlainTextResponse {

    public static final String ECHO = "echo";

    private PlainTextResponse() {}

    public static boolean wantsEcho(@Nullable String echo) {
        return FormFields.choice(ECHO, echo, "on", "off").equals("on");
    }

    /** The name starts with the game and the seed, so that the files of several runs can lie side by side. */
    public static void saveAs(Setup setup, String fileName, HttpServletResponse response) {
        response.setHeader(
                HttpHeaders.CONTENT_DISPOSITION,
                HttpSupport.attachment(setup.gameId() + "-seed-" + setup.seed() + "-" + fileName));
    }

    public static PrintWriter open(HttpServletResponse response) throws IOException {
        response.setContentType("text/plain;charset=UTF-8");
        return response.getWriter();
    }
}
