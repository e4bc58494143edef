package dev.labarcade.study;

import dev.labarcade.engine.BadInput;
import dev.labarcade.engine.Command;
import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Games;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.Text;
import dev.labarcade.engine.Transcript;
import dev.labarcade.system.limits.Limits;
import dev.labarcade.system.limits.WorkGate;
import dev.labarcade.system.web.Causes;
import dev.labarcade.system.web.Fields;
import dev.labarcade.system.web.Http;
import dev.labarcade.system.web.RequestGuard;
import dev.labarcade.system.web.ScriptRoute;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;

/** Gives the console's output for a file of commands. It stores nothing, and knows no player. */
@Controller
class TranscriptController {

    private final Games games;
    private final WorkGate gate;

    TranscriptController(Games games, Limits limits) {
        this.games = games;
        this.gate = limits.gate("transcripts from one address", 60_000);
    }

    @Bean
    static ScriptRoute transcripts() {
        return new ScriptRoute("/transcript");
    }

    @PostMapping("/transcript/{gameId}")
    void transcript(@PathVariable String gameId, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        Game<?> game = games.named(gameId);
        Fields query = Fields.ofQuery(request);
        refuseUnknown(query, game);
        Setup setup = query.setup(game, () -> Dice.MIN_SEED);
        boolean echo = PlainText.wantsEcho(query);
        try (WorkGate.Meter meter = gate.enter(Http.addressOf(request))) {
            byte[] body = request.getInputStream().readNBytes(RequestGuard.MAX_BODY_BYTES + 1);
            meter.countCharacters(body.length);
            if (body.length > RequestGuard.MAX_BODY_BYTES) {
                throw Causes.tooLarge();
            }
            List<Command> commands = InputFile.read(body);
            meter.countEntries(commands.size());
            PlainText.stream(new Transcript(setup, commands, echo), response, meter);
        }
    }

    /** A misspelt option would otherwise give the transcript of another game, with no sign of it. */
    private static void refuseUnknown(Fields query, Game<?> game) {
        List<String> known = Stream.concat(Setup.names(game).stream(), Stream.of(PlainText.ECHO))
                .toList();
        for (String name : query.values().keySet()) {
            if (!known.contains(name)) {
                throw new BadInput("There is no parameter \"" + Text.excerpt(name) + "\". This game takes "
                        + String.join(", ", known) + ".");
            }
        }
    }
}
