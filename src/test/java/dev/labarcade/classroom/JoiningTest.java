package dev.labarcade.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Programs;
import dev.labarcade.support.Reply;
import dev.labarcade.support.Tab;
import dev.labarcade.support.Teacher;
import dev.labarcade.support.Visitor;
import dev.labarcade.support.WebTest;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.mock.web.MockHttpSession;

/** Tests joining a class, returning to a seat, and leaving. */
@Tag("storage")
class JoiningTest extends WebTest {

    private Teacher teacher;
    private Visitor student;

    @BeforeEach
    void aClassIsOpen() {
        teacher = Teacher.withClass(visitor(), "CS1");
        student = visitor();
    }

    private int seats() {
        return teacher.table().html().select("tbody tr").size();
    }

    @Test
    void aTypedCodeMayHaveAnyCaseAndStraySpacesOrDashes() {
        String typed =
                " " + String.join(" –", teacher.code().toLowerCase(Locale.ROOT).split(""));
        Reply page = student.follow(student.get("/join?" + Visitor.form("code", typed)));
        assertThat(page.text("main")).contains("Join CS1", "Your teacher can see");
        assertThat(student.get("/join/" + AccessCodes.grouped(teacher.code()).toLowerCase(Locale.ROOT))
                        .status())
                .isEqualTo(200);
    }

    @Test
    void joiningMakesAFreshPlayerAndEndsTheSession() {
        Tab before = student.open("/play/birds");
        before.send("n");
        MockHttpSession session = wire.sessionOf(student).orElseThrow();
        assertThat(student.get("/join/" + teacher.code()).text("#belongings"))
                .contains("saved games", "Leave this computer");

        Reply seat = teacher.seat(student);

        assertThat(seat.text("#alias")).matches("[A-Z][a-z]+ [A-Z][a-z]+");
        assertThat(session.isInvalid()).isTrue();
        assertThat(teacher.table().text("tbody tr")).contains("Not started");
        assertThat(before.send("n").status()).isEqualTo(404);
    }

    @Test
    void aDoubleClickOrALostReplyMakesOneSeatWithOneReturnCode() {
        String form = Visitor.form("_csrf", student.token());
        List<String> seen = Programs.atOnce(
                8,
                i -> student.follow(student.postForm("/join/" + teacher.code(), false, form))
                        .text("#alias, #return-code"));
        assertThat(Set.copyOf(seen)).hasSize(1);
        assertThat(seats()).isEqualTo(1);
    }

    @Test
    void aBrowserWithASeatIsFirstToldItsAliasAndOfferedToLeave() {
        String alias = teacher.seat(student).text("#alias");
        String otherClass = "/join/" + Teacher.withClass(visitor(), "CS2").code();
        for (String page : List.of("/join/" + teacher.code(), otherClass, "/return")) {
            assertThat(student.get(page).text("#belongings")).contains(alias, "Leave this computer");
        }
    }

    @Test
    void aReturnCodeBringsTheSeatToAnotherDeviceWhileTheFirstGoesOn() {
        Reply seat = teacher.seat(student);
        String code = seat.text("#return-code");
        Tab atSchool = student.open("/play/explorer");
        atSchool.send("n");

        Visitor home = visitor();
        assertThat(home.follow(home.post("/return", "code", code.toLowerCase(Locale.ROOT)))
                        .text("#alias"))
                .isEqualTo(seat.text("#alias"));

        assertThat(home.open("/play/explorer").send("n").text("#prompt")).startsWith("Position (0, 2)");
        assertThat(student.open("/play/explorer").send("e").text("#prompt")).startsWith("Position (1, 2)");
        assertThat(code).matches("([DFHJKMNPRTWX3479]{4}-?){4}");
        assertThat(db.sql("SELECT * FROM seats").query().listOfRows().toString())
                .doesNotContain(AccessCodes.normalise(code));
    }

    @Test
    void leavingGivesTheNextPersonNothingEvenWithTheOldCookies() {
        teacher.seat(student);
        Tab tab = student.open("/play/birds");
        tab.send("n");
        Map<String, String> old = Map.copyOf(student.cookies());

        assertThat(student.follow(student.post("/leave", "then", "//elsewhere.example"))
                        .has("#alias, #recent"))
                .isFalse();

        assertThat(student.cookies().get("arcade_player")).isNotEqualTo(old.get("arcade_player"));
        student.cookies().putAll(old);
        assertThat(wire.sessionOf(student)).isEmpty();
        assertThat(student.get("/seat").status()).isEqualTo(404);
        assertThat(tab.send("n").status()).isEqualTo(404);
        assertThat(seats()).isEqualTo(1);
    }

    @Test
    void aWrongLockedOrDeletedCodeSaysWhichItIs() {
        String returnCode = teacher.seat(student).text("#return-code");
        String join = "/join/" + teacher.code();
        assertThat(visitor().get("/join/HHHH").notice()).contains("No class has this code");
        assertThat(visitor().post("/return", "code", "HHHH").notice()).contains("not a return code");

        teacher.act("/lock", "locked", "yes");
        assertThat(visitor().get(join).notice()).contains("locked");
        assertThat(visitor().post(join).status()).isEqualTo(403);
        assertThat(student.post(join).status()).isEqualTo(303);
        assertThat(visitor().post("/return", "code", returnCode).status()).isEqualTo(303);

        teacher.act("/lock", "locked", "no");
        assertThat(visitor().get(join).status()).isEqualTo(200);

        teacher.act("/delete");
        assertThat(visitor().post(join).notice()).contains("deleted");
    }

    @Test
    void threeHundredJoinFromOneAddressOneInTenMistypingFirst() {
        List<List<String>> groups = Programs.atOnce(
                30,
                group -> IntStream.range(0, 10)
                        .mapToObj(i -> {
                            Visitor browser = visitor();
                            if (i == 0) {
                                assertThat(browser.get("/join/" + teacher.code().substring(1))
                                                .status())
                                        .isEqualTo(404);
                            }
                            return teacher.seat(browser).text("#alias");
                        })
                        .toList());
        assertThat(groups.stream().flatMap(List::stream)).hasSize(300).doesNotHaveDuplicates();
    }

    @Test
    void oneStudentsWrongCodesDoNotKeepOutTheOthers() {
        Visitor guesser = visitor();
        assertThat(Stream.generate(() -> guesser.get("/join/HHHHHHHH").status()).limit(700))
                .contains(429);
        assertThat(guesser.get("/join/" + teacher.code()).status()).isEqualTo(429);
        String returnCode = teacher.seat(student).text("#return-code");

        // Each guess now comes from a new browser, until the network address has used up its guesses.
        assertThat(Stream.generate(() -> visitor().get("/join/HHHHHHHH").status())
                        .limit(5_000)
                        .anyMatch(status -> status == 429))
                .isTrue();

        Teacher next = Teacher.withClass(visitor(), "The next lesson");
        next.browser().get(next.classPath() + "/projector");
        assertThat(next.seat(visitor()).has("#alias")).isTrue();
        assertThat(teacher.seat(visitor()).has("#alias")).isTrue();
        assertThat(visitor().post("/return", "code", returnCode).status()).isEqualTo(303);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/join/CODE/", "/join/CODE.", "/Join/CODE", "/join/(CODE)"})
    void aJoinLinkWorksAsPeopleCopyIt(String address) {
        Reply reply = student.get(address.replace("CODE", teacher.code()));

        assertThat((reply.status() == 303 ? student.follow(reply) : reply).text("h1"))
                .isEqualTo("Join CS1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"https://school.example/games/join/CODE", "Go to school.example/Join/CODE/?from=mail.", "CODE."})
    void eitherFieldTakesAClassCodeOrAWholeLink(String pasted) {
        for (String form : List.of("/join", "/return")) {
            assertThat(student.post(form, "code", pasted.replace("CODE", teacher.code()))
                            .header("Location"))
                    .isEqualTo("/join/" + teacher.code());
        }
    }

    @Test
    void aReturnCodeTypedAtJoinBringsTheSeatAndStaysOutOfTheAddress() {
        Reply seat = teacher.seat(student);
        String code = seat.text("#return-code");
        Visitor home = visitor();
        assertThat(home.get("/join").attribute("main form", "method")).isEqualTo("post");

        assertThat(home.follow(home.post("/join", "code", code)).text("#alias")).isEqualTo(seat.text("#alias"));
        assertThat(visitor().post("/join", "code", code.substring(1)).header("Location"))
                .isNull();

        Visitor withGames = visitor();
        withGames.open("/play/birds").send("n");
        Reply warned = withGames.post("/join", "code", code);
        assertThat(warned.text("#belongings")).contains("saved games");
        assertThat(warned.attribute("form[action=/return] [name=code]", "value"))
                .isEqualTo(code);
    }

    @Test
    void joiningAnotherClassAndThenTheFirstAgainGivesTheFirstSeatBack() {
        String alias = teacher.seat(student).text("#alias");
        student.post("/seat/hand", "hand", "up");
        Teacher.withClass(visitor(), "CS2").seat(student);
        assertThat(teacher.table().text("#count")).isEqualTo("1 student, 0 hands up");
        teacher.act("/lock", "locked", "yes");

        assertThat(student.get("/join/" + teacher.code()).text("#join")).isEqualTo("Go on as " + alias);
        assertThat(teacher.seat(student).text("#alias")).isEqualTo(alias);
        assertThat(seats()).isEqualTo(1);
    }
}
