package dev.labarcade.study;

import dev.labarcade.engine.Setup;
import dev.labarcade.system.web.FormFields;
import dev.labarcade.system.web.HttpUtils;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;

/** Helps controllers to send a plain-text response, such as a transcript. */
public final class PlainTextResponse {

    public static final String ECHO = "echo";

    private PlainTextResponse() {}

    public static boolean wantsEcho(@Nullable String echo) {
        return FormFields.choice(ECHO, echo, "on", "off").equals("on");
    }

    /**
     * Tells the browser to save the response as a file. The file's name is prefixed with the game and the seed, so that
     * files from different runs can be kept in one folder.
     */
    public static void saveAs(Setup setup, String fileName, HttpServletResponse response) {
        response.setHeader(
                HttpHeaders.CONTENT_DISPOSITION,
                HttpUtils.attachment(setup.gameId() + "-seed-" + setup.seed() + "-" + fileName));
    }

    public static PrintWriter open(HttpServletResponse response) throws IOException {
        response.setContentType("text/plain;charset=UTF-8");
        return response.getWriter();
    }
}
