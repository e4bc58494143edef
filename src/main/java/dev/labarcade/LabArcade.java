package dev.labarcade;

import dev.labarcade.classroom.staff.TeacherKey;
import dev.labarcade.coursework.Courseworks;
import dev.labarcade.games.Games;
import dev.labarcade.system.Settings;
import dev.labarcade.system.storage.Backup;
import java.time.Clock;
import java.util.Set;
import org.springframework.boot.DefaultApplicationArguments;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication(proxyBeanMethods = false)
@ConfigurationPropertiesScan
public class LabArcade {

    public static void main(String[] args) {
        Set<String> options = new DefaultApplicationArguments(args).getOptionNames();
        if (options.contains(TeacherKey.RESET_OPTION) || options.contains(Backup.OPTION)) {
            // On no port, so that these chores can be done beside a running server.
            System.setProperty("server.port", "-1");
            System.setProperty(Settings.CHORE, "true");
            SpringApplication.run(LabArcade.class, args).close();
        } else {
            SpringApplication.run(LabArcade.class, args);
        }
    }

    @Bean
    Courseworks courseworks() {
        return Courseworks.standard();
    }

    @Bean
    Games games(Courseworks courseworks) {
        return courseworks.games();
    }

    @Bean
    Clock clock() {
        return Clock.systemUTC();
    }

    /** A chore leaves sweeping and tidying to the server that it runs beside. */
    @Configuration(proxyBeanMethods = false)
    @ConditionalOnBooleanProperty(name = Settings.CHORE, havingValue = false, matchIfMissing = true)
    @EnableScheduling
    static class Housekeeping {}
}
