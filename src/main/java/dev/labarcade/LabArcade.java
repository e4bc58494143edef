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

/** Starts the web server, or runs one maintenance task (a backup, or a reset of the teacher key) and exits. */
@SpringBootApplication(proxyBeanMethods = false)
@ConfigurationPropertiesScan
public class LabArcade {

    public static void main(String[] args) {
        Set<String> options = new DefaultApplicationArguments(args).getOptionNames();
        if (options.contains(TeacherKey.RESET_OPTION) || options.contains(Backup.OPTION)) {
            // A maintenance task opens no port, so that the task can run while the server is running.
            System.setProperty("server.port", "-1");
            System.setProperty(Settings.MAINTENANCE_TASK, "true");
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

    /**
     * Enables the scheduled clean-up jobs. A process started for a maintenance task, such as a backup, leaves the jobs
     * off, because the server's own process already runs them.
     */
    @Configuration(proxyBeanMethods = false)
    @ConditionalOnBooleanProperty(name = Settings.MAINTENANCE_TASK, havingValue = false, matchIfMissing = true)
    @EnableScheduling
    static class Housekeeping {}
}
