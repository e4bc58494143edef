package dev.labarcade.study.assignment;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.Courseworks;
import dev.labarcade.coursework.Weights;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.Resources;
import dev.labarcade.engine.text.WordingFile;
import dev.labarcade.judge.Judge;
import dev.labarcade.play.Seeds;
import dev.labarcade.play.setup.SetupForm;
import dev.labarcade.system.web.HttpSupport;
import dev.labarcade.system.web.SiteAddress;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Controller;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** Hands out the checker: as a jar, and packed for Gradescope. */
@Controller
class CheckerDownloads {

    static final String JAR_NAME = "arcade-check.jar";

    /** Read once, since a whole class fetches it at the same time. It lacks its last field, the comment. */
    private final byte[] jar;

    private final Courseworks courseworks;

    CheckerDownloads(Courseworks courseworks) throws IOException {
        this.courseworks = courseworks;
        byte[] whole = new ClassPathResource("downloads/" + JAR_NAME).getContentAsByteArray();
        this.jar = Arrays.copyOf(whole, whole.length - Short.BYTES);
    }

    @GetMapping("/" + JAR_NAME)
    void checker(SiteAddress site, HttpServletResponse response) throws IOException {
        byte[] comment = commentFor(site);
        response.setContentType("application/java-archive");
        response.setContentLength(jar.length + comment.length);
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, HttpSupport.attachment(JAR_NAME));
        response.getOutputStream().write(jar);
        response.getOutputStream().write(comment);
    }

    /** Its set of cases is the same for all students, and not the one that they practise on. */
    @GetMapping("/learn/{gameId}/autograder.zip")
    void autograder(
            Coursework coursework,
            SetupForm form,
            @RequestParam MultiValueMap<String, String> fields,
            @RequestParam(defaultValue = "") String weights,
            SiteAddress site,
            HttpServletResponse response)
            throws IOException {
        WritingTask task = WritingTask.of(coursework, form, fields);
        Setup setup = task.setup();
        String weighed = Weights.parse(weights, new Judge(coursework, setup).ids(), Judge.idsInAnyOf(courseworks.all()))
                .text();
        String arguments = Stream.concat(Stream.of(setup.gameId()), task.markingArguments().stream())
                .collect(Collectors.joining(
                        " ",
                        "",
                        " --wording wording.txt --cases " + Seeds.random()
                                + (weighed.isEmpty() ? "" : " --weights " + weighed)));
        try (ZipWriter zip = new ZipWriter(ZipWriter.download(setup.gameId() + "-autograder.zip", response))) {
            zip.addScript("setup.sh", Resources.read("autograder/setup.sh"));
            zip.addScript(
                    "run_autograder",
                    Resources.read("autograder/run_autograder").replace("GAME", arguments));
            zip.add("wording.txt", WordingFile.write(setup.wording()));
            zip.add(JAR_NAME, jar, commentFor(site));
        }
    }

    /** The site's address goes into the jar's comment, so that findings can link to replays. */
    private static byte[] commentFor(SiteAddress site) {
        byte[] address = site.url().getBytes(StandardCharsets.UTF_8);
        return ByteBuffer.allocate(Short.BYTES + address.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putShort((short) address.length)
                .put(address)
                .array();
    }
}
