package dev.labarcade.play.web;

import dev.labarcade.games.Games;
import dev.labarcade.play.log.DamagedLogException;
import dev.labarcade.system.RequestRefusedException;
import dev.labarcade.system.errors.ErrorHandler;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.servlet.View;

/** Logs a warning and shows the player an error page when a stored run cannot be replayed. */
@ControllerAdvice
@Order(Ordered.HIGHEST_PRECEDENCE)
class DamagedRunHandler {

    private static final Logger log = LoggerFactory.getLogger(DamagedRunHandler.class);

    private final Games games;
    private final ErrorHandler errors;

    DamagedRunHandler(Games games, ErrorHandler errors) {
        this.games = games;
        this.errors = errors;
    }

    @ExceptionHandler
    View damaged(DamagedLogException damage) {
        log.warn("A stored run of {} cannot be replayed. {}", damage.gameId(), damage.getMessage());
        RequestRefusedException gone = new RequestRefusedException(
                HttpStatus.GONE,
                "This run cannot be replayed, because what is stored of it is damaged. Your other runs are not affected.");
        if (games.find(damage.gameId()).isEmpty()) {
            return errors.view(gone);
        }
        return errors.view(gone.withNextStep("Start a new game", "/play/" + damage.gameId() + "?new"));
    }
}
