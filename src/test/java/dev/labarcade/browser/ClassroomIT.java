package dev.labarcade.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.DecodeHintType;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.FilePayload;
import dev.labarcade.checker.cli.ArcadeCheck;
import dev.labarcade.checker.cli.Terminal;
import dev.labarcade.coursework.Courseworks;
import dev.labarcade.support.Nginx;
import dev.labarcade.support.Played;
import dev.labarcade.support.Programs;
import dev.labarcade.support.Teacher;
import dev.labarcade.support.Visitor;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassroomIT extends BrowserTest {

    private static String scan(Locator picture) throws Exception {
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(picture.screenshot()));
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        RGBLuminanceSource source = new RGBLuminanceSource(image.getWidth(), image.getHeight(), pixels);
        // Without its rounded corners it is a pure code, which needs no search that could go wrong.
        int corner = image.getWidth() / 20;
        return new QRCodeReader()
                .decode(
                        new BinaryBitmap(new HybridBinarizer(source.crop(
                                corner, corner, image.getWidth() - 2 * corner, image.getHeight() - 2 * corner))),
                        Map.of(DecodeHintType.PURE_BARCODE, true))
                .getText();
    }

    /** From signing in to a student's replay, with the student arriving by the QR code. */
    private void teachALesson(String at) throws Exception {
        Page teacher = teacherWithClass(laptop().setIgnoreHTTPSErrors(true).setColorScheme(ColorScheme.DARK), at);
        go(teacher, "#projector");
        expect(teacher, "#notice").isEmpty();
        String link = scan(teacher.locator("#qr"));
        assertThat(link).isEqualTo(at + "/join/" + teacher.innerText("#code").replace("-", ""));
        go(teacher, "text=Back to the class table");

        Page student = open(phone().setIgnoreHTTPSErrors(true), link);
        student.click("#join");
        student.click("text=See all games");
        teacher.click("summary:has-text('Explorer')");
        teacher.click("details[open] button");
        skipAhead(student);
        go(student, "#activity");
        type(student, "ess", 3);
        student.click("#hand");

        expect(student, "#hand").hasText("Lower hand");
        skipAhead(teacher);
        expect(teacher, "tbody tr").containsText("Found 1 of 5");
        teacher.click("tbody .raised");
        expect(teacher, "tbody .raised").hasCount(0);
        skipAhead(student);
        expect(student, "#hand").hasText("Raise hand");
        student.reload();
        type(student, "q", 4);
        assertThat(student.inputValue("#challenge")).startsWith(at + "/play/explorer?seed=");
        assertThat(student.context().cookies()).hasSize(3).allSatisfy(cookie -> {
            assertThat(cookie.secure).isEqualTo(at.startsWith("https"));
            assertThat(cookie.path)
                    .isEqualTo(
                            URI.create(at).getPath().isEmpty()
                                    ? "/"
                                    : URI.create(at).getPath());
        });
        go(teacher, "tbody td a");
        teacher.click("#first");
        expect(teacher, "#position").containsText("Step 0 of 4");
        teacher.navigate(at + "/nowhere");
        expect(teacher, ".bar").hasCSS("display", "flex");
    }

    @Test
    void aLessonWorksOverPlainHttp() throws Exception {
        teachALesson(site);
    }

    @Test
    void aLessonWorksBehindTheDocumentedNginxWithTlsAndAPrefix() throws Exception {
        Path folder = Programs.scratchFolder();
        int port = Programs.freePort();
        Programs.run(
                folder,
                Programs.need("openssl"),
                "req",
                "-x509",
                "-newkey",
                "rsa:2048",
                "-nodes",
                "-subj",
                "/CN=school.test",
                "-keyout",
                "school.key",
                "-out",
                "school.pem");
        String documented = Played.find("(?s)```nginx\n(.*?)```", Files.readString(Path.of("docs/deployment.md")))
                .replace("listen 443", "listen 127.0.0.1:" + port)
                .replace("/etc/ssl", folder.toString())
                .replace(":8080", ":" + server.port());
        try (Nginx nginx = new Nginx(folder, documented, port)) {
            teachALesson("https://school.test:" + port + "/cs1/games");
            StringWriter said = new StringWriter();
            PrintWriter out = new PrintWriter(said, true);
            ArcadeCheck.run(
                    Courseworks.standard(),
                    List.of(
                            "hunt",
                            "--wording",
                            "https://127.0.0.1:" + port + "/cs1/games/learn/hunt/wording.txt",
                            "--",
                            "true"),
                    new Terminal(out, out, doing -> {}));
            assertThat(said.toString()).contains("self-signed");
        }
    }

    @Test
    void aRowKeepsItsPlaceItsFocusAndItsTextWhileItsLabelIsTyped() {
        Page page = teacherWithClass(laptop(), site);
        Teacher teacher = teacherOf(page);
        List<Visitor> students = Stream.generate(server::visitor).limit(30).toList();
        List<String> aliases = students.stream()
                .map(student -> teacher.seat(student).text("#alias"))
                .toList();
        page.navigate(page.url() + "?sort=activity");
        Locator label = page.locator("tbody input[name=label]").nth(20);
        String alias = page.locator("tbody th").nth(20).innerText();
        label.scrollIntoViewIfNeeded();
        label.pressSequentially("Half");
        double top = label.boundingBox().y;

        students.get(aliases.indexOf(alias)).open("/play/birds").send("n");
        teacher.browser()
                .post(teacher.pageOf(teacher.seat(server.visitor()).text("#alias")) + "/label", "label", "Late");
        String other = page.locator("tbody th").nth(3).innerText();
        teacher.browser().post(teacher.pageOf(other) + "/label", "label", "From elsewhere");
        teacher.act("/lock", "locked", "yes");
        skipAhead(page);
        expect(page, "#count").containsText("31 students");
        expect(page, "tbody tr >> nth=20").containsText(alias);

        expect(page, "tr:has-text('" + other + "') input[name=label]").hasValue("From elsewhere");
        assertThat(label.boundingBox().y).isCloseTo(top, within(1.0));
        page.keyboard().type("way\n");
        await().until(() -> teacher.table().has("input[value=Halfway]"));

        label.blur();
        skipAhead(page);
        expect(page, "tbody tr >> nth=0").containsText(alias);
    }

    @Test
    void afterLeavingBackGivesTheNextPersonNothing() {
        String code = teacherWithClass(laptop(), site).innerText("#code");
        Page page = open("/join/" + code);
        page.dblclick("#join");
        expect(page, "#return-code").isVisible();
        go(page, "#leave");
        expect(page, "#return-code").isVisible();
        go(page, "#confirm-leave");
        page.evaluate("history.back()");
        expect(page, "main").containsText("nothing to leave");
        page.evaluate("history.back()");
        expect(page, "h1").hasText("Join a class");
        expect(page, "main").containsText("no seat");
    }

    @ParameterizedTest
    @CsvSource({"platform.test, true", "arcade.test, false"})
    void inAFrameThatIsDeniedCookiesThePageSaysSoAndOffersANewTab(String host, boolean withheld) throws IOException {
        int port = Programs.freePort();
        String platform =
                "server { listen 127.0.0.1:%d; default_type text/html; return 200 '<iframe src=%s/play/explorer width=1000 height=600></iframe>'; }";
        try (Nginx nginx = new Nginx(Programs.scratchFolder(), platform.formatted(port, site), port)) {
            Page page = open("http://" + host + ":" + port + "/");
            FrameLocator frame = page.frameLocator("iframe");
            frame.locator("button[value=n]").click();
            PlaywrightAssertions.assertThat(frame.locator(withheld ? "#notice" : "#prompt"))
                    .containsText(withheld ? "new tab" : "(0, 1)");
            assertThat(frame.locator("#framed").isVisible()).isEqualTo(withheld);
            if (withheld) {
                Page tab = page.context()
                        .waitForPage(() -> frame.locator("#framed a").click());
                tab.waitForLoadState();
                type(tab, "n", 1);
            }
        }
    }

    @Test
    void aWordingIsUploadedAsNotepadSavesItAndTheTableAndProjectorFollowTheActivity() {
        Page teacher = teacherWithClass(laptop(), site);
        Page student = studentOf(teacherOf(teacher));
        teacher.press("summary:has-text('Troll')", "Enter");
        teacher.fill("details[open] [name=seed]", "7");
        teacher.fill("details[open] [name=size]", "5");
        teacher.press("details[open] summary:has-text('Your own wording')", "Enter");
        teacher.setInputFiles("details[open] [name=file]", new FilePayload("wording.txt", "text/plain", new byte[0]));
        go(teacher, "details[open] button.primary");
        expect(teacher, "main").containsText("The file with the wording is empty.");
        byte[] russian = "size-prompt = Размер поля?".getBytes(Charset.forName("windows-1251"));
        teacher.setInputFiles("details[open] [name=file]", new FilePayload("wording.txt", "text/plain", russian));
        go(teacher, "details[open] button.primary");
        expect(teacher, "#encoding").containsText("read as Windows-1252");
        teacher.setInputFiles(
                "details[open] [name=file]",
                new FilePayload(
                        "wording.txt",
                        "text/plain",
                        "dig-prompt = Wo gräbst du?\r\n".getBytes(StandardCharsets.UTF_16)));

        go(teacher, "details[open] button.primary");
        expect(teacher, "#preview").containsText("Wo gräbst du?");
        go(teacher, "details[open] button.primary");
        expect(teacher, "#done").hasText("0 of 1 done");
        Page projector = teacher.context().newPage();
        projector.navigate(teacher.url() + "/projector");
        skipAhead(student);
        go(student, "#activity");
        expect(student, "#prompt").hasText("Wo gräbst du?");
        type(student, "ce\n", 1);

        skipAhead(teacher);
        expect(teacher, "#done").hasText("1 of 1 done");
        expect(projector, "#spread").containsText("Under par");
        go(teacher, "#lock");
        skipAhead(teacher);
        expect(projector, "#locked").containsText("locked");
    }

    @Override
    protected boolean skipsAhead() {
        return true;
    }
}
