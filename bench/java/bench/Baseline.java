package bench;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.MapSerializer;
import com.zaxxer.hikari.HikariDataSource;
import dev.labarcade.engine.Command;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.Wording;
import dev.labarcade.games.Games;
import dev.labarcade.play.run.Outcome;
import dev.labarcade.play.run.SessionRun;
import dev.labarcade.play.web.PlayView;
import dev.labarcade.system.Tokens;
import dev.labarcade.system.web.Assets;
import dev.labarcade.system.web.SetupForm;
import dev.labarcade.system.web.SiteAddress;
import jakarta.servlet.http.HttpSession;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.sql.DataSource;
import org.objenesis.strategy.StdInstantiatorStrategy;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.boot.servlet.autoconfigure.HttpEncodingAutoConfiguration;
import org.springframework.boot.thymeleaf.autoconfigure.ThymeleafAutoConfiguration;
import org.springframework.boot.tomcat.autoconfigure.servlet.TomcatServletWebServerAutoConfiguration;
import org.springframework.boot.webmvc.autoconfigure.DispatcherServletAutoConfiguration;
import org.springframework.boot.webmvc.autoconfigure.WebMvcAutoConfiguration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.core.convert.ConversionService;
import org.springframework.core.convert.support.GenericConversionService;
import org.springframework.core.env.Environment;
import org.springframework.core.io.ClassPathResource;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.init.ResourceDatabasePopulator;
import org.springframework.session.jdbc.config.annotation.web.http.EnableJdbcHttpSession;
import org.springframework.stereotype.Controller;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/**
 * The textbook application: the product's rules, templates and compression, with the state in the session and no
 * database or security. That is baseline A. With {@code BASELINE_SESSIONS} naming a file, it is baseline B.
 */
@Controller
@ImportAutoConfiguration({
    TomcatServletWebServerAutoConfiguration.class,
    DispatcherServletAutoConfiguration.class,
    WebMvcAutoConfiguration.class,
    HttpEncodingAutoConfiguration.class,
    ThymeleafAutoConfiguration.class
})
@Import({Assets.class, Baseline.StoredSessions.class})
public class Baseline {

    private static final SiteAddress SITE = new SiteAddress("");

    private static final Games GAMES = Games.standard();

    public static void main(String[] args) {
        SpringApplication.run(Baseline.class, args);
        // Server.start() waits for these words.
        System.out.println("The baseline is ready at its port.");
    }

    @GetMapping("/play/{game}")
    ModelAndView open(@PathVariable String game, @RequestParam Map<String, String> query, HttpSession session) {
        SessionRun run = SessionRun.opening(Tokens.fresh(), Setup.parse(GAMES.named(game), query, () -> 1));
        session.setAttribute(run.id(), run);
        return new ModelAndView(
                "play/page",
                Map.of(
                        "play",
                        PlayView.whole(run, null, SITE, null),
                        "setup",
                        run.setup(),
                        "newGame",
                        SetupForm.of(run.setup())));
    }

    @PostMapping("/play/{game}")
    ModelAndView move(@RequestParam String run, @RequestParam String command, HttpSession session) {
        SessionRun before = (SessionRun) session.getAttribute(run);
        SessionRun after = before.after(Command.parse(command).orElseThrow());
        session.setAttribute(run, after.withRecentDialogue());
        Outcome played = new Outcome(Outcome.Kind.PLAYED, after, Optional.of(before));
        return new ModelAndView("play/move", "play", PlayView.after(played, Optional.of(before.turn()), null, SITE));
    }

    /** Spring Session JDBC on SQLite, set up to its advantage: no sync for each commit, and a fast serializer. */
    @ConditionalOnProperty("baseline.sessions")
    @EnableJdbcHttpSession
    static class StoredSessions {

        private static final ThreadLocal<Kryo> KRYO = ThreadLocal.withInitial(StoredSessions::kryo);

        @Bean
        DataSource dataSource(Environment environment) {
            String file = environment.getRequiredProperty("baseline.sessions");
            HikariDataSource pool = new HikariDataSource();
            pool.setJdbcUrl("jdbc:sqlite:" + file + "?journal_mode=WAL&synchronous=NORMAL");
            pool.setMaximumPoolSize(1);
            new ResourceDatabasePopulator(new ClassPathResource("org/springframework/session/jdbc/schema-sqlite.sql"))
                    .execute(pool);
            return pool;
        }

        @Bean
        PlatformTransactionManager transactionManager(DataSource dataSource) {
            return new DataSourceTransactionManager(dataSource);
        }

        /** The games' states are not {@code Serializable}. */
        @Bean
        ConversionService springSessionConversionService() {
            GenericConversionService conversions = new GenericConversionService();
            conversions.addConverter(Object.class, byte[].class, value -> {
                Output bytes = new Output(2_048, -1);
                KRYO.get().writeClassAndObject(bytes, value);
                return bytes.toBytes();
            });
            conversions.addConverter(
                    byte[].class, Object.class, bytes -> KRYO.get().readClassAndObject(new Input(bytes)));
            return conversions;
        }

        private static Kryo kryo() {
            Kryo kryo = new Kryo();
            kryo.setRegistrationRequired(false);
            kryo.setInstantiatorStrategy(new StdInstantiatorStrategy());
            kryo.register(
                    Collections.unmodifiableMap(new HashMap<>()).getClass(), new MapSerializer<Map<Object, Object>>() {
                        @Override
                        protected Map<Object, Object> create(
                                Kryo unused, Input input, Class<? extends Map<Object, Object>> type, int size) {
                            return new LinkedHashMap<>();
                        }
                    });
            kryo.register(LinkedHashMap.class);
            // A wording is the same for every run, so it is stored as a number.
            List<Wording> wordings = GAMES.all().stream().map(Game::wording).toList();
            kryo.register(Wording.class, new Serializer<Wording>() {
                @Override
                public void write(Kryo unused, Output output, Wording wording) {
                    output.writeByte(wordings.indexOf(wording));
                }

                @Override
                public Wording read(Kryo unused, Input input, Class<? extends Wording> type) {
                    return wordings.get(input.readByte());
                }
            });
            return kryo;
        }
    }
}
