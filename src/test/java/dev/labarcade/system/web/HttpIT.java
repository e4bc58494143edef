package dev.labarcade.system.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Reply;
import dev.labarcade.support.Server;
import dev.labarcade.support.Tab;
import dev.labarcade.support.Teacher;
import dev.labarcade.support.Visitor;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.web.util.HtmlUtils;

/** Tests the HTTP behaviour that needs a real servlet container and cannot be seen through MockMvc. */
class HttpIT {

    private static final String FORM = "Content-Type: application/x-www-form-urlencoded\r\n";

    /** A character that takes four bytes in UTF-8, and twelve bytes when URL-encoded. */
    private static final String BIRD = Character.toString(0x1F426);

    @AutoClose
    private static final Server SERVER = new Server();

    @BeforeAll
    static void start() {
        SERVER.start();
    }

    /** Sends the request exactly as written, even if it is malformed, and returns the whole response. */
    private static String raw(String line, String headers, String body) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), SERVER.port())) {
            String length = headers.contains("chunked") ? "" : "Content-Length: " + body.length() + "\r\n";
            String request = line + " HTTP/1.1\r\nHost: x\r\nConnection: close\r\n" + headers + length + "\r\n" + body;
            socket.getOutputStream().write(request.getBytes(StandardCharsets.ISO_8859_1));
            return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    static Stream<Arguments> brokenRequests() {
        String chunked = "Transfer-Encoding: chunked\r\n";
        String large = "96000\r\n" + "n".repeat(0x96000) + "\r\n0\r\n\r\n";
        return Stream.of(
                Arguments.of("GET /play/birds?seed=%zz", "", "", 400, "not well encoded"),
                Arguments.of("GET /play/birds?seed=%ff", "", "", 400, "UTF-8"),
                Arguments.of("GET /play/birds?seed={1}", "", "", 400, "seed must be"),
                Arguments.of("GET /play/hunt?size=5×5", "", "", 400, "percent-encoded"),
                Arguments.of("GET /play/%zz", "", "", 400, "percent-encoded"),
                Arguments.of("GET /../x", "", "", 400, "could not be read"),
                Arguments.of("GET /play/birds;x=1", "", "", 400, "could not be read"),
                Arguments.of("GET /?" + "x".repeat(33_000), "", "", 414, "at most 32 KB"),
                Arguments.of("GET //play", "", "", 400, "could not be read"),
                Arguments.of("GET /join/%00", "", "", 400, "could not be read"),
                Arguments.of("GET /", "X-Long: " + "x".repeat(33_000) + "\r\n", "", 400, "at most 32 KB"),
                Arguments.of("GET /assets/none.css", "", "", 404, "no page"),
                Arguments.of("GET /WEB-INF/web.xml", "", "", 404, "no page"),
                Arguments.of("TRACE /", "", "", 405, "GET, HEAD and POST"),
                Arguments.of("POST /play/birds", FORM, "command=%E9", 400, "UTF-8"),
                Arguments.of("POST /play/birds", FORM, "command=n&".repeat(2_000), 400, "at most 1,000 fields"),
                Arguments.of("POST /play/birds", FORM + chunked, large, 413, "512 KB"),
                Arguments.of("POST /play/birds", "Content-Type: ;;/\r\n", "n", 403, "_csrf"));
    }

    @ParameterizedTest(name = "{index}: {4}")
    @MethodSource("brokenRequests")
    void aBrokenRequestGetsTheSitesOwnPage(String line, String headers, String body, int status, String cause)
            throws IOException {
        assertThat(raw(line, headers, body))
                .startsWith("HTTP/1.1 " + status)
                .contains(cause, "site.css")
                .doesNotContain("Tomcat", "Exception");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "application/x-www-form-urlencoded",
                "multipart/form-data",
                "text/plain; charset=none",
                "nonsense"
            })
    void aTranscriptsBodyIsReadUnderAnyContentType(String type) throws IOException {
        assertThat(raw(
                        "POST /transcript/letters?seed=1",
                        "Content-Type: " + type + "\r\nAccept: image/png\r\n",
                        "%\np\n"))
                .startsWith("HTTP/1.1 200")
                .contains("% is not a letter", "You took 2 turns!");
    }

    @Test
    void aTranscriptIsRefusedInPlainTextWhereverItFails() throws IOException {
        String large = "96000\r\n" + "\n".repeat(0x96000) + "\r\n0\r\n\r\n";
        assertThat(raw("POST /transcript/birds", "Transfer-Encoding: chunked\r\n", large))
                .startsWith("HTTP/1.1 413")
                .contains("text/plain");
        assertThat(raw("POST /transcript/birds?seed=%zz", "", ""))
                .startsWith("HTTP/1.1 400")
                .contains("text/plain");
        assertThat(raw("POST /transcript/birds?size=5|5", "", ""))
                .startsWith("HTTP/1.1 400")
                .contains("text/plain");
    }

    /** HTTP/1.0 is tested because nginx uses that version for proxied requests by default. */
    @ParameterizedTest
    @CsvSource({"/teacher, /teacher/login", "/Play/Birds, /play/birds"})
    void aRedirectIsRelativeInHttp10Too(String path, String location) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), SERVER.port())) {
            socket.getOutputStream().write(("GET " + path + " HTTP/1.0\r\n\r\n").getBytes(StandardCharsets.UTF_8));
            assertThat(new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                    .startsWith("HTTP/1.1 303")
                    .contains("\r\nLocation: " + location);
        }
    }

    /** The ways in which a client may send a form. */
    enum Encoding {
        URL_ENCODED,
        URL_ENCODED_IN_CHUNKS,
        MULTIPART,
        MULTIPART_IN_CHUNKS
    }

    /** Posts the fields, given as alternating names and values, with a valid CSRF token. Returns the whole response. */
    private static String postForm(String path, Encoding encoding, String... fields) throws IOException {
        Visitor visitor = SERVER.visitor();
        List<String> all = new ArrayList<>(List.of("_csrf", visitor.token()));
        all.addAll(List.of(fields));
        String headers = "Cookie: arcade_csrf=" + visitor.cookies().get("arcade_csrf") + "\r\n";
        String body;
        if (encoding == Encoding.MULTIPART || encoding == Encoding.MULTIPART_IN_CHUNKS) {
            headers += "Content-Type: multipart/form-data; boundary=boundary\r\n";
            body = multipart(all);
        } else {
            headers += FORM;
            body = Visitor.form(all.toArray(String[]::new));
        }
        if (encoding == Encoding.URL_ENCODED_IN_CHUNKS || encoding == Encoding.MULTIPART_IN_CHUNKS) {
            headers += "Transfer-Encoding: chunked\r\n";
            body = Integer.toHexString(body.length()) + "\r\n" + body + "\r\n0\r\n\r\n";
        }
        // The response is chunked too, so remove the lines that give the chunk sizes.
        return raw("POST " + path, headers, body).replaceAll("\r\n[0-9a-f]+\r\n", "");
    }

    /** Returns a UTF-8 multipart body as a string with one character per byte, which is what {@link #raw} expects. */
    private static String multipart(List<String> fields) {
        StringBuilder body = new StringBuilder();
        for (int i = 0; i < fields.size(); i += 2) {
            body.append("--boundary\r\nContent-Disposition: form-data; name=\"%s\"\r\n\r\n%s\r\n"
                    .formatted(fields.get(i), fields.get(i + 1)));
        }
        body.append("--boundary--\r\n");
        return new String(body.toString().getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
    }

    static Stream<Arguments> longPastes() {
        List<Arguments> pastes = new ArrayList<>();
        pastes.add(Arguments.of(Encoding.URL_ENCODED, "鳥", 60_000));
        pastes.add(Arguments.of(Encoding.URL_ENCODED, "\r\n", 200_000));
        pastes.add(Arguments.of(Encoding.URL_ENCODED, BIRD, 200_000));
        for (Encoding encoding : Encoding.values()) {
            pastes.add(Arguments.of(encoding, BIRD, 240_000));
        }
        return pastes.stream();
    }

    @ParameterizedTest(name = "{index}: {2} characters, {0}")
    @MethodSource("longPastes")
    void aLongPasteComesBackInItsForm(Encoding encoding, String character, int count) throws IOException {
        String output = "<" + character.repeat(count - 2) + ">";
        String commands = (BIRD.repeat(40) + "\r\n").repeat(500);

        String response = postForm("/check/birds", encoding, "output", output, "commands", commands);

        assertThat(response.substring(0, 12)).isIn("HTTP/1.1 200", "HTTP/1.1 400");
        assertThat(response.contains(HtmlUtils.htmlEscape(output, "UTF-8")))
                .as("the paste is kept")
                .isTrue();
        assertThat(response.contains(commands)).as("the commands are kept").isTrue();
    }

    @ParameterizedTest
    @EnumSource
    void aPasteThatIsFarTooLongIsRefusedWithTheLimitInCharacters(Encoding encoding) throws IOException {
        for (String output : List.of(BIRD.repeat(800_000), "x".repeat(600_000))) {
            assertThat(postForm("/check/birds", encoding, "output", output))
                    .startsWith("HTTP/1.1 413")
                    .contains("at most 200,000 characters", "site.css");
        }
    }

    @ParameterizedTest
    @EnumSource
    void otherRoutesDoNotGetThePastesLimit(Encoding encoding) throws IOException {
        assertThat(postForm("/join", encoding, "code", "x".repeat(512 * 1024)))
                .startsWith("HTTP/1.1 413")
                .contains("at most 512 KB");
        assertThat(postForm("/join", encoding, "code", "x", "padding", "x".repeat(511 * 1024)))
                .doesNotStartWith("HTTP/1.1 413");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/WEB-INF/x", "/play/birds", "/error", "/teacher/login"})
    void anotherSitesPostCannotReplaceTheCookies(String path) throws IOException {
        assertThat(raw("POST " + path, FORM, "command=n"))
                .startsWith("HTTP/1.1 40")
                .doesNotContain("Set-Cookie");
    }

    private static List<String> cookiesAfterAMove(Visitor player) {
        Reply page = player.get("/play/birds");
        Reply move = new Tab(player, page).submit("command", "n");
        assertThat(page.body() + move.header("Location")).doesNotContainIgnoringCase("jsessionid", "arcade_session");
        return Stream.of(page, move)
                .flatMap(reply -> reply.headers().getOrEmpty("Set-Cookie").stream())
                .toList();
    }

    @Test
    void cookiesAreHttpOnlyAndSameSiteAndSecureOnlyOverHttps() {
        assertThat(cookiesAfterAMove(SERVER.visitor()))
                .hasSize(3)
                .allSatisfy(cookie ->
                        assertThat(cookie).contains("HttpOnly", "SameSite=Lax").doesNotContain("Secure"));
        assertThat(cookiesAfterAMove(SERVER.visitor().with("X-Forwarded-Proto", "https")))
                .hasSize(3)
                .allMatch(cookie -> cookie.contains("Secure"));
    }

    @Test
    void underAContextPathAndWithNoTrustedProxyForwardedHeadersCountForNothing() {
        try (Server server = new Server()
                .with("ARCADE_TRUSTED_PROXIES", "192.0.2.1/32")
                .with("SERVER_SERVLET_CONTEXT_PATH", "/games")
                .start()) {
            Visitor liar = server.visitor().with("X-Forwarded-Proto", "https").with("X-Forwarded-Prefix", "/other");
            Reply page = liar.get("/games/play/birds");
            assertThat(page.headers().getOrEmpty("Set-Cookie"))
                    .isNotEmpty()
                    .allMatch(cookie -> cookie.contains("Path=/games;") && !cookie.contains("Secure"));
            assertThat(page.html().select("[href], [src], [action]"))
                    .allSatisfy(link -> assertThat(link.attr("href") + link.attr("src") + link.attr("action"))
                            .matches("|/games/.*"));
            assertThat(liar.follow(new Tab(liar, page).submit("command", "n")).turn())
                    .isEqualTo(1);

            Stream<Integer> guesses = IntStream.range(0, 5_000)
                    .mapToObj(i -> server.visitor()
                            .with("X-Forwarded-For", "192.0.2." + i % 250)
                            .get("/games/join/HHHH")
                            .status());
            assertThat(guesses.anyMatch(status -> status == 429)).isTrue();
        }
    }

    @Test
    void staticFilesAreCompressedVersionedAndCachedForGood() {
        for (Element file : SERVER.visitor().get("/play/birds").html().select("script[src], link[rel=stylesheet]")) {
            String path = file.attr("src") + file.attr("href");
            Reply reply = SERVER.visitor().with("Accept-Encoding", "gzip").get(path);
            assertThat(path).matches("/assets/[\\w-]{22}/.*|/webjars/htmx.org/2[.0-9]+/.*");
            assertThat(reply.header("Content-Encoding"))
                    .as(path)
                    .isEqualTo(path.endsWith("/noscript.css") ? null : "gzip");
            assertThat(reply.header("Cache-Control")).isEqualTo("max-age=31536000, public, immutable");
            assertThat(reply.header("Set-Cookie")).isNull();
        }
    }

    static Stream<String> cookiesOfAPortal() {
        return Stream.of(
                "XSRF-TOKEN=3f2b9c1e-7a55-4c1d-9e0b-5d6f7a8b9c0d; JSESSIONID=1",
                "arcade_csrf=x; arcade_player=x; arcade_teacher=x; arcade_session=x; arcade_left=x",
                "XSRF-TOKEN=%1$s; arcade_csrf=%1$s; arcade_player=%1$s; arcade_teacher=%1$s; arcade_left=%1$s"
                        .formatted("B".repeat(22)),
                "prefs={\"a\": [1, 2]}",
                IntStream.range(0, 7)
                        .mapToObj(i -> "big" + i + "=" + "x".repeat(3_900))
                        .collect(Collectors.joining("; ")));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("cookiesOfAPortal")
    void otherSoftwaresCookiesAheadOfOursChangeNothing(String cookies) {
        Teacher teacher = Teacher.withClass(SERVER.visitor(), "Portal");
        Visitor student = SERVER.visitor();
        String alias = teacher.seat(student).text("#alias");
        Tab tab = student.open("/play/birds");
        teacher.browser().with("Cookie", cookies);
        student.with("Cookie", cookies);

        assertThat(tab.send("n").status()).isEqualTo(200);
        assertThat(student.open(tab.path()).send("n").turn()).isEqualTo(2);
        assertThat(teacher.seat(student).text("#alias")).isEqualTo(alias);
        assertThat(teacher.act("/lock").text("tbody tr")).contains(alias, "in the tree");
        assertThat(student.cookies().keySet()).allMatch(name -> name.startsWith("arcade_"));
        student.post("/leave");
        assertThat(student.get("/runs/" + tab.runId()).status()).isEqualTo(403);
    }

    @Test
    void pastTheLimitOnHeadersCookiesAreNamedAsTheLikelyCause() throws IOException {
        assertThat(raw("GET /", "Cookie: big=" + "x".repeat(33_000) + "\r\n", ""))
                .startsWith("HTTP/1.1 400")
                .contains("too many cookies");
    }

    @AfterAll
    static void nothingThatAnyoneSentIsInTheLog() {
        assertThat(SERVER.log()).hasLineCount(1);
    }
}
