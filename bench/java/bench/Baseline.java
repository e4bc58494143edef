package bench;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.MapSerializer;
import com.zaxxer.hikari.HikariDataSource;
import dev.labarcade.engine.Command;
import dev.labarcade.engine.Games;
import dev.labarcade.engine.Setup;
import dev.labarcade.games.birds.Birds;
import dev.labarcade.games.explorer.Explorer;
import dev.labarcade.games.hunt.Hunt;
import dev.labarcade.games.letters.Letters;
import dev.labarcade.play.ArcadeDialect;
import dev.labarcade.play.LiveRun;
import dev.labarcade.play.MoveFragment;
import dev.labarcade.play.PlayView;
import dev.labarcade.system.Tokens;
import dev.labarcade.system.web.Assets;
import jakarta.servlet.http.HttpSession;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
@Import({Assets.class, ArcadeDialect.class, MoveFragment.class, Baseline.StoredSessions.class})
public class Baseline {

    private final Games games = new Games(List.of(new Birds(), new Hunt(), new Explorer(), new Letters()));

    private final MoveFragment fragment;

    Baseline(MoveFragment fragment) {
        this.fragment = fragment;
    }

    public static void main(String[] args) {
        SpringApplication.run(Baseline.class, args);
        // Server.start() waits for these words.
        System.out.println("The baseline is ready at its port.");
    }

    @GetMapping("/play/{game}")
    ModelAndView open(@PathVariable String game, @RequestParam Map<String, String> query, HttpSession session) {
        LiveRun run = LiveRun.opening(Tokens.fresh(), Setup.parse(games.named(game), query, () -> 1));
        session.setAttribute(run.id(), run);
        return new ModelAndView("play/page", new PlayView(run, PlayView.NOTHING_SEEN, () -> "", null).model());
    }

    @PostMapping("/play/{game}")
    ModelAndView move(@RequestParam String run, @RequestParam String command, HttpSession session) {
        LiveRun before = (LiveRun) session.getAttribute(run);
        LiveRun after = before.after(Command.parse(command).orElseThrow());
        session.setAttribute(run, after.withRecentDialogue());
        return new ModelAndView(fragment, new PlayView(after, before.turn(), () -> "", null).model());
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
            return kryo;
        }
    }
}
