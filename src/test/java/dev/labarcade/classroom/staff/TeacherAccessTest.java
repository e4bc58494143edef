package dev.labarcade.classroom.staff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Programs;
import dev.labarcade.support.Reply;
import dev.labarcade.support.Teacher;
import dev.labarcade.support.Visitor;
import dev.labarcade.support.WebTest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

@Tag("storage")
class TeacherAccessTest extends WebTest {

    @Autowired
    @Qualifier("requestMappingHandlerMapping")
    private RequestMappingHandlerMapping mappings;

    private record Route(RequestMethod method, String path) {}

    /** Returns every route under /teacher except the sign-in, with the ids of a real class and student filled in. */
    private List<Route> routes(Teacher teacher, String studentPage) {
        String studentId = studentPage.substring(studentPage.lastIndexOf('/') + 1);
        String activity = teacher.act("/activities", "game", "birds")
                .attribute("#activities .button", "href")
                .replaceFirst(".*/", "");
        List<Route> routes = new ArrayList<>();
        mappings.getHandlerMethods()
                .keySet()
                .forEach(mapping -> mapping.getPatternValues().stream()
                        .filter(pattern -> pattern.startsWith("/teacher") && !pattern.equals(TeacherSecurity.LOGIN))
                        .map(pattern -> pattern.replace("{code}", teacher.code())
                                .replace("{id}", studentId)
                                .replace("{activity}", activity)
                                .replace("/last-step", "/last-step?game=birds")
                                .replace("{colleague}", "nobody"))
                        .forEach(path -> {
                            assertThat(mapping.getMethodsCondition().getMethods())
                                    .as(path)
                                    .isNotEmpty();
                            mapping.getMethodsCondition()
                                    .getMethods()
                                    .forEach(method -> routes.add(new Route(method, path)));
                        }));
        return routes;
    }

    @Test
    void aStrangerAndAStudentAreRefusedOnEveryRoute() {
        Teacher teacher = Teacher.withClass(visitor(), "Private");
        Visitor student = visitor();
        List<Route> routes =
                routes(teacher, teacher.pageOf(teacher.seat(student).text("#alias")));
        String before = teacher.table().text("main");

        assertThat(routes).hasSizeGreaterThan(12);
        for (Visitor intruder : List.of(visitor(), student)) {
            for (Route route : routes) {
                if (route.method() == RequestMethod.GET) {
                    assertThat(intruder.get(route.path()).header("Location"))
                            .as(route.path())
                            .isEqualTo(signInFor(route.path()));
                    assertThat(intruder.getByHtmx(route.path()).status()).isEqualTo(403);
                } else {
                    assertThat(intruder.post(route.path(), "name", "x").notice())
                            .as(route.path())
                            .contains("Only the teacher");
                }
            }
        }
        assertThat(teacher.table().text("main")).isEqualTo(before);
    }

    private static String signInFor(String page) {
        return page.equals("/teacher") ? "/teacher/login" : "/teacher/login?" + Visitor.form("then", page);
    }

    /** Issues a key to a new colleague, and returns a browser that has signed in with that key. */
    private Visitor colleague(Visitor installation, String name) {
        Visitor browser = visitor();
        String key = installation.post("/teacher/staff", "name", name).text("#key");
        browser.follow(browser.post("/teacher/login", "key", key.toLowerCase(Locale.ROOT)));
        return browser;
    }

    private static int statusOf(Visitor who, Route route) {
        return (route.method() == RequestMethod.GET
                        ? who.get(route.path())
                        : who.post(route.path(), "name", "Made", "game", "birds", "replaces", "an old version"))
                .status();
    }

    @Test
    void eachKindOfPersonReachesOnlyTheirOwnRoutes() {
        Visitor installation = Teacher.signedIn(visitor(), "").browser();
        Visitor owner = colleague(installation, "Owner");
        Visitor helper = colleague(installation, "Helper");
        Visitor other = colleague(installation, "Other");
        Teacher teacher = new Teacher(
                owner, owner.post("/teacher/classes", "name", "Theirs").header("Location"));
        teacher.act("/helpers", "helper", teacher.table().attribute("#helpers label:contains(Helper) input", "value"));
        List<Route> routes = routes(
                        teacher, teacher.pageOf(teacher.seat(visitor()).text("#alias")))
                .stream()
                .filter(route -> !route.path().equals(TeacherSecurity.LOGOUT))
                .sorted(Comparator.comparing((Route route) -> route.path().endsWith("/delete"))
                        .thenComparing(route -> route.path().endsWith("/remove"))
                        .thenComparing(route -> !route.path().contains("/activities/")))
                .toList();

        for (Route route : routes) {
            if (route.path().contains(teacher.code())) {
                boolean mayHelp = route.path()
                                .matches(".*/(" + teacher.code()
                                        + "|projector|students/[^/]+|label|lower-hand|return-code)")
                        || (route.method() == RequestMethod.GET && route.path().endsWith("/activities"));
                assertThat(List.of(statusOf(other, route), statusOf(installation, route)))
                        .as(route.path())
                        .containsOnly(404);
                assertThat(statusOf(helper, route)).as(route.path()).isIn(mayHelp ? List.of(200, 303) : List.of(403));
            } else if (route.path().startsWith(TeacherSecurity.STAFF)) {
                assertThat(Stream.of(owner, helper).map(who -> statusOf(who, route)))
                        .as(route.path())
                        .containsOnly(403);
            } else {
                assertThat(statusOf(other, route)).as(route.path()).isIn(200, 303);
            }
        }
        assertThat(helper.get("/teacher").text("main"))
                .contains("Theirs", "(you help)")
                .doesNotContain("Made");
        assertThat(helper.get(teacher.classPath()).has("#delete, #lock, #helpers, [name=game]"))
                .isFalse();
        assertThat(other.get("/teacher").text("main")).doesNotContain("Theirs");
        assertThat(routes)
                .filteredOn(route -> route.path().contains(teacher.code()))
                .allMatch(route -> statusOf(owner, route) < 400);
    }

    @Test
    void revokingSignsOutAtOnceAndLosesNoClass() {
        Visitor installation = Teacher.signedIn(visitor(), "").browser();
        Visitor leaver = colleague(installation, "Leaver");
        String classPath =
                leaver.post("/teacher/classes", "name", "Left behind").header("Location");

        installation.submit(installation.get("/teacher/staff"), "details:contains(Leaver) form[action$=revoke]");

        assertThat(leaver.get(classPath).header("Location")).isEqualTo(signInFor(classPath));
        assertThat(installation.get(classPath).has("#delete")).isTrue();
    }

    @Test
    void aKeyIsShownOnceAndALostOneIsReplacedOnce() {
        Visitor installation = Teacher.signedIn(visitor(), "").browser();
        Visitor forgetful = colleague(installation, "Forgetful");
        Reply again = installation.post("/teacher/staff", "name", "Forgetful");
        String form = "details:contains(Forgetful) form[action$=key]";

        String key = installation.submit(again, form).text("#key");

        assertThat(again.has("#key")).isFalse();
        assertThat(installation.submit(again, form).text("#key")).isEqualTo(key);
        assertThat(installation.submit(again, form, "once", "").notice()).contains("Nothing was changed");
        assertThat(forgetful.get("/teacher").status()).isEqualTo(303);
        assertThat(forgetful
                        .follow(forgetful.post("/teacher/login", "key", key))
                        .text("h1"))
                .contains("Forgetful");
    }

    @Test
    void noTeachersPageCanBeFramedOrCachedAndEachCanSignOut() {
        Teacher teacher = Teacher.withClass(visitor(), "Private");
        for (Route route :
                routes(teacher, teacher.pageOf(teacher.seat(visitor()).text("#alias")))) {
            if (route.method() == RequestMethod.GET) {
                Reply page = teacher.browser().get(route.path());
                assertThat(page.header("Content-Security-Policy")).contains("frame-ancestors 'none'");
                assertThat(page.header("X-Frame-Options")).isEqualTo("DENY");
                assertThat(page.header("Cache-Control")).contains("no-store");
                assertThat(page.has("#sign-out")).isEqualTo(!route.path().endsWith(".csv"));
            }
        }
    }

    @Test
    void signingOutEndsTheSignInOnTheServerToo() {
        Visitor browser = Teacher.withClass(visitor(), "Brief").browser();
        Map<String, String> cookies = Map.copyOf(browser.cookies());
        browser.post("/teacher/logout");
        browser.cookies().putAll(cookies);
        assertThat(browser.get("/teacher").status()).isEqualTo(303);
    }

    @Test
    void wrongKeysAreLimitedWithoutLockingTheTeacherOut() {
        Visitor guesser = visitor();
        List<Integer> statuses = Stream.generate(
                        () -> guesser.post("/teacher/login", "key", "wrong").status())
                .limit(20)
                .toList();
        assertThat(statuses).startsWith(403).endsWith(429);
        assertThat(visitor().post("/teacher/login", "key", Teacher.KEY).status())
                .isEqualTo(303);

        assertThat(Stream.generate(() ->
                                visitor().post("/teacher/login", "key", "wrong").status())
                        .limit(300)
                        .anyMatch(status -> status == 429))
                .isTrue();
        assertThat(visitor()
                        .with("X-Forwarded-For", "elsewhere")
                        .post("/teacher/login", "key", Teacher.KEY)
                        .status())
                .isEqualTo(303);
    }

    @Test
    void aFormThatIsSentTwiceShowsTheSameKey() {
        Visitor installation = Teacher.signedIn(visitor(), "").browser();
        Reply page = installation.get("/teacher/staff");

        List<String> keys = Programs.atOnce(
                2,
                i -> installation
                        .submit(page, "form:has(#issue)", "name", "Hasty")
                        .text("#key"));

        assertThat(keys.get(0)).isEqualTo(keys.get(1));
        assertThat(visitor().post("/teacher/login", "key", keys.get(0)).status())
                .isEqualTo(303);
    }
}
