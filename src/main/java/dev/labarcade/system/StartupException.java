package dev.labarcade.system;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.diagnostics.AbstractFailureAnalyzer;
import org.springframework.boot.diagnostics.FailureAnalysis;
import org.springframework.boot.diagnostics.FailureAnalysisReporter;
import org.springframework.boot.web.server.WebServerException;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;

/**
 * Thrown when the server cannot start for a reason that its administrator can fix. The message is one line, and says
 * what to do.
 */
public final class StartupException extends RuntimeException {

    public StartupException(String message) {
        super(message);
    }

    /**
     * Reports a {@link StartupException} by showing only the exception's message. This analyzer must run before Spring
     * Boot's own analyzers, because those would also print the value of the faulty setting, which may be a secret.
     */
    @Order(Ordered.HIGHEST_PRECEDENCE)
    static final class Analyzer extends AbstractFailureAnalyzer<StartupException> {

        @Override
        protected FailureAnalysis analyze(Throwable failure, StartupException problem) {
            return new FailureAnalysis(problem.getMessage(), null, problem);
        }
    }

    /** Explains what to do when Tomcat fails to start because Java's temporary folder is not writable. */
    static final class TemporaryFolderAnalyzer extends AbstractFailureAnalyzer<WebServerException> {
        @Override
        protected @Nullable FailureAnalysis analyze(Throwable failure, WebServerException problem) {
            if (!String.valueOf(problem.getMessage()).contains("tmpdir")) {
                return null;
            }
            String message = "The temporary folder " + System.getProperty("java.io.tmpdir")
                    + " is not writable. Mount one there, or start Java with -Djava.io.tmpdir=FOLDER.";
            return new FailureAnalysis(message, null, problem);
        }
    }

    /** Prints the reason for a failed start as one line on standard error. */
    static final class Reporter implements FailureAnalysisReporter {

        @Override
        public void report(FailureAnalysis analysis) {
            String message = analysis.getDescription() + " " + Objects.toString(analysis.getAction(), "");
            System.err.println("Lab Arcade cannot start: " + message.strip().replaceAll("\\s*\\R\\s*", " "));
        }
    }
}
