package dev.labarcade.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Programs;
import dev.labarcade.support.Reply;
import dev.labarcade.support.Tab;
import dev.labarcade.support.Visitor;
import dev.labarcade.support.WebTest;
import dev.labarcade.system.Tokens;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Tests the security headers, the cookies and the rate limits. */
class SafetyTest extends WebTest {

    @Test
    void theContentPolicyAllowsNothingUnsafeAndNoOtherHost() {
        Reply page = visitor().get("/play/birds");
        assertThat(page.header("Content-Security-Policy"))
                .startsWith("default-src 'self';")
                .doesNotContain("unsafe", "http", "*", "frame-ancestors");
        assertThat(page.header("X-Frame-Options")).isNull();
        assertThat(page.header("Cache-Control")).contains("no-store");
    }

    @Test
    void aPostWithAnotherBrowsersTokenChangesNothing() {
        Visitor player = visitor();
        Tab tab = player.open("/play/birds");
        tab.send("n");
        String form = Visitor.form("_csrf", visitor().token(), "command", "n");
        assertThat(player.postForm("/play/birds", true, form).status()).isEqualTo(403);
        assertThat(logOf(tab)).hasSize(1);
    }

    @Test
    void aTokenInACookieNamedXsrfTokenIsNotAccepted() {
        Visitor player = visitor();
        Tab tab = player.open("/play/birds");
        player.cookies().put("XSRF-TOKEN", player.cookies().remove("arcade_csrf"));

        assertThat(tab.send("n").status()).isEqualTo(403);
        assertThat(logOf(tab)).isEmpty();

        Reply reopened = player.get("/play/birds");
        assertThat(reopened.headers().get("Set-Cookie")).noneMatch(cookie -> cookie.contains("XSRF"));
        assertThat(new Tab(player, reopened).send("n").status()).isEqualTo(200);
    }

    @Test
    void theCookieItselfIsNotStored() {
        Visitor player = visitor();
        player.open("/play/birds").send("n");
        String cookie = player.cookies().get("arcade_player");
        assertThat(db.sql("SELECT cookie_hash FROM devices").query(String.class).list())
                .contains(Tokens.hash(cookie))
                .doesNotContain(cookie);
    }

    @Test
    void aNoisyPlayerIsToldToWaitAndBlocksNobodyElse() {
        Tab quiet = visitor().open("/play/birds");
        quiet.send("n");
        Tab noisy = visitor().open("/play/birds");

        Reply refused = firstRefusal(190, () -> noisy.send("n".repeat(50).split("")));

        assertThat(refused.notice()).contains("Too many commands from one player");
        assertThat(logOf(noisy)).hasSize(noisy.turn());
        assertThat(quiet.send("n").status()).isEqualTo(200);
    }

    @Test
    void longCommandsFromManyPlayersUseUpTheirAddressesBytes() {
        String[] longest = new String[50];
        Arrays.fill(longest, Character.toString(0x1F426).repeat(40));
        List<Tab> tabs = Stream.generate(() -> visitor().open("/play/explorer"))
                .limit(100)
                .toList();
        AtomicInteger posts = new AtomicInteger();

        Reply refused = firstRefusal(
                4_000, () -> tabs.get(posts.getAndIncrement() % tabs.size()).send(longest));

        assertThat(refused.notice()).contains("Too many commands from one address");
    }

    @Test
    void aPlayerCannotStartRunsWithoutEnd() {
        Visitor player = visitor();
        String form = Visitor.form("_csrf", player.token(), "command", "q");
        assertThat(firstRefusal(1_000, () -> player.postForm("/play/birds", true, form))
                        .notice())
                .contains("Too many new games");
    }

    @Test
    void aFloodOfNewPlayersFromOneAddressSparesThoseWhoAreThere() {
        Tab existing = visitor().open("/play/birds");
        existing.send("n");
        Visitor flood = visitor();
        String form = Visitor.form("_csrf", flood.token(), "command", "q");

        Reply refused = firstRefusal(20_000, () -> {
            flood.cookies().keySet().retainAll(Set.of("arcade_csrf"));
            return flood.postForm("/play/birds", false, form);
        });

        assertThat(refused.notice()).contains("Too many new players from one address");
        assertThat(existing.send("n").status()).isEqualTo(200);
    }

    @Test
    void threeHundredStudentsBehindOneAddressMeetNoLimit() {
        List<Integer> statuses = Programs.atOnce(30, group -> statusesOfTenStudents()).stream()
                .flatMap(List::stream)
                .toList();
        assertThat(statuses).hasSize(1_200).containsOnly(200);
    }

    private List<Integer> statusesOfTenStudents() {
        List<Integer> statuses = new ArrayList<>();
        for (int student = 0; student < 10; student++) {
            Visitor browser = visitor();
            Tab tab = browser.open("/play/birds");
            statuses.add(tab.send("n").status());
            statuses.add(tab.send("n").status());
            statuses.add(browser.get("/runs/" + tab.runId()).status());
            statuses.add(browser.postForm("/transcript/birds", false, "n").status());
        }
        return statuses;
    }

    private static Reply firstRefusal(int atMost, Supplier<Reply> request) {
        Reply refused = Stream.generate(request)
                .limit(atMost)
                .filter(reply -> reply.status() >= 400)
                .findFirst()
                .orElseThrow();
        assertThat(refused.status()).isEqualTo(429);
        assertThat(refused.header("Retry-After")).matches("[1-9][0-9]*");
        return refused;
    }
}
