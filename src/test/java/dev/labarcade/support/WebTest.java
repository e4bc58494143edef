package dev.labarcade.support;

import dev.labarcade.coursework.Courseworks;
import dev.labarcade.games.Games;
import dev.labarcade.games.counting.CountingCoursework;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.webmvc.test.autoconfigure.AutoConfigureMockMvc;
import org.springframework.boot.webmvc.test.autoconfigure.MockMvcPrint;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;
import org.springframework.test.context.bean.override.convention.TestBean;
import org.springframework.test.web.servlet.MockMvc;

/**
 * The base class for tests that run the whole application through MockMvc, on SQLite and with an extra game that exists
 * only in tests. The build runs the tests that are tagged "storage" a second time, with {@code
 * -Dtest.database=postgresql}.
 */
@SpringBootTest(properties = "arcade.teacher-key=" + Teacher.KEY)
@AutoConfigureMockMvc(print = MockMvcPrint.NONE)
public abstract class WebTest {

    private static final boolean ON_POSTGRES = "postgresql".equals(System.getProperty("test.database"));
    private static final AtomicInteger ADDRESSES = new AtomicInteger();

    @TestBean
    protected Courseworks courseworks;

    @Autowired
    protected Games games;

    @Autowired
    protected JdbcClient db;

    @Autowired
    private MockMvc mvc;

    protected MockWire wire;

    /** Each test uses its own client address, so that rate limits can stay on without one test affecting another. */
    private final String address = "test-address-" + ADDRESSES.incrementAndGet();

    static Courseworks courseworks() {
        return CountingCoursework.withTheOthers();
    }

    @BeforeAll
    static void needsItsDatabase() {
        if (ON_POSTGRES) {
            Postgres.assumeInstalled();
        }
    }

    @DynamicPropertySource
    static void freshDatabase(DynamicPropertyRegistry properties) {
        Map<String, String> settings = ON_POSTGRES
                ? Map.of("spring.datasource.url", Postgres.shared().newDatabase())
                : Map.of("arcade.data-dir", Programs.scratchFolder().toString());
        settings.forEach((name, value) -> properties.add(name, () -> value));
    }

    @BeforeEach
    protected void connect() {
        wire = new MockWire(mvc);
    }

    protected Visitor visitor() {
        return new Visitor(wire).with("X-Forwarded-For", address);
    }

    /** Returns the stored commands of the tab's run, with "UNDO" for each undo and "HINT" for each hint. */
    protected List<String> logOf(Tab tab) {
        return Stored.log(db, tab.runId());
    }

    protected int rowsIn(String table) {
        return db.sql("SELECT count(*) FROM " + table).query(Integer.class).single();
    }
}
