package dev.labarcade.classroom.staff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Reply;
import dev.labarcade.support.Teacher;
import dev.labarcade.support.Visitor;
import dev.labarcade.support.WebTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

class TeacherAccessTest extends WebTest {

    @Autowired
    @Qualifier("requestMappingHandlerMapping")
    private RequestMappingHandlerMapping mappings;

    private record Route(RequestMethod method, String path) {}

    /** Every route under /teacher but the sign-in, filled in with a real class and student. */
    private List<Route> routes(Teacher teacher, String studentPage) {
        String studentId = studentPage.substring(studentPage.lastIndexOf('/') + 1);
        List<Route> routes = new ArrayList<>();
        mappings.getHandlerMethods()
                .keySet()
                .forEach(mapping -> mapping.getPatternValues().stream()
                        .filter(pattern -> pattern.startsWith("/teacher") && !pattern.equals(TeacherSecurity.LOGIN))
                        .map(pattern ->
                                pattern.replace("{code}", teacher.code()).replace("{id}", studentId))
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
                            .isEqualTo("/teacher/login");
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
}
