package dev.labarcade.study.assignment;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.Courseworks;
import dev.labarcade.coursework.Weights;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.ClasspathResources;
import dev.labarcade.engine.text.WordingFile;
import dev.labarcade.judge.Judge;
import dev.labarcade.play.RandomSeeds;
import dev.labarcade.play.setup.SetupForm;
import dev.labarcade.system.web.HttpUtils;
import dev.labarcade.system.web.SiteAddress;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Controller;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** Serves the command-line checker, both as a jar and as an autograder zip for Gradescope. */
@Controller
class CheckerDownloads {

    static final String JAR_NAME = "arcade-check.jar";

    /**
     * The checker's jar, kept in memory because a whole class downloads it at the same time. The jar's last field, the
     * zip comment, is cut off. Each download appends a new comment that tells the checker this site's URL.
     */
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
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, HttpUtils.attachment(JAR_NAME));
        response.getOutputStream().write(jar);
        response.getOutputStream().write(comment);
    }

    /**
     * Serves the Gradescope autograder as a zip. The zip holds a randomly chosen seed, from which the checker generates
     * its test cases. So all students are marked on the same cases, but not on the cases that they practised with.
     */
    @GetMapping("/learn/{gameId}/autograder.zip")
    void autograder(
            Coursework coursework,
            SetupForm form,
            @RequestParam MultiValueMap<String, String> fields,
            @RequestParam(defaultValue = "") String weights,
            SiteAddress site,
            HttpServletResponse response)
            throws IOException {
        ProgrammingTask task = ProgrammingTask.of(coursework, form, fields);
        Setup setup = task.setup();
        String arguments = autograderArguments(task, weights);
        try (ZipWriter zip = new ZipWriter(ZipWriter.download(setup.gameId() + "-autograder.zip", response))) {
            zip.addScript("setup.sh", ClasspathResources.read("autograder/setup.sh"));
            zip.addScript(
                    "run_autograder",
                    ClasspathResources.read("autograder/run_autograder").replace("GAME", arguments));
            zip.add("wording.txt", WordingFile.write(setup.wording()));
            zip.add(JAR_NAME, jar, commentFor(site));
        }
    }

    private String autograderArguments(ProgrammingTask task, String weights) {
        Judge judge = new Judge(task.coursework(), task.setup());
        String validWeights = Weights.parse(weights, judge.ids(), Judge.idsInAnyOf(courseworks.all()))
                .text();
        List<String> arguments = new ArrayList<>();
        arguments.add(task.setup().gameId());
        arguments.addAll(task.markingArguments());
        arguments.add("--wording wording.txt");
        arguments.add("--cases " + RandomSeeds.random());
        if (!validWeights.isEmpty()) {
            arguments.add("--weights " + validWeights);
        }
        return String.join(" ", arguments);
    }

    /**
     * Returns the bytes of a zip comment that holds this site's URL: a two-byte length, and then the text. The checker
     * reads the URL from its own jar, so that its reports can link to replays on this site.
     */
    private static byte[] commentFor(SiteAddress site) {
        byte[] address = site.url().getBytes(StandardCharsets.UTF_8);
        return ByteBuffer.allocate(Short.BYTES + address.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putShort((short) address.length)
                .put(address)
                .array();
    }
}
