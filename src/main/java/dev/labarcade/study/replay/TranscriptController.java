package dev.labarcade.study.replay;

import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.engine.text.TextUtils;
import dev.labarcade.engine.text.Wording;
import dev.labarcade.play.setup.SetupForm;
import dev.labarcade.play.setup.WordingRepository;
import dev.labarcade.study.PlainTextResponse;
import dev.labarcade.system.RequestRefusedException;
import dev.labarcade.system.errors.RequestBodyFilter;
import dev.labarcade.system.web.ApiPathPrefix;
import dev.labarcade.system.web.FormFields;
import dev.labarcade.system.web.HttpUtils;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.context.annotation.Bean;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.util.LinkedMultiValueMap;
import org.springframework.util.MultiValueMap;
import org.springframework.util.StringUtils;
import org.springframework.web.bind.annotation.PostMapping;

/**
 * Responds to a posted file of commands with the text that the console game would print. Nothing is stored, and no
 * cookies are needed.
 */
@Controller
class TranscriptController {

    private final WordingRepository wordings;
    private final TranscriptStreamer transcriptSender;

    TranscriptController(WordingRepository wordings, TranscriptStreamer transcriptSender) {
        this.transcriptSender = transcriptSender;
        this.wordings = wordings;
    }

    @Bean
    static ApiPathPrefix transcriptRoute() {
        return new ApiPathPrefix("/transcript");
    }

    @PostMapping("/transcript/{gameId}")
    void transcript(Game<?> game, HttpServletRequest request, HttpServletResponse response) throws IOException {
        MultiValueMap<String, String> query = queryOf(request);
        refuseUnknownParameters(query, game);
        Setup setup = SetupForm.of(game, query, wordings).setup(() -> Dice.MIN_SEED);
        boolean echo = PlainTextResponse.wantsEcho(
                FormFields.single(query, PlainTextResponse.ECHO).orElse(null));
        byte[] body = request.getInputStream().readNBytes(RequestBodyFilter.MAX_BODY_BYTES + 1);
        if (body.length > RequestBodyFilter.MAX_BODY_BYTES) {
            throw RequestRefusedException.of(HttpStatus.CONTENT_TOO_LARGE);
        }
        transcriptSender.send(
                new Run(setup, CommandFileParser.read(body)), echo, HttpUtils.clientAddressOf(request), response);
    }

    /**
     * Parses the query string. Does not use {@code getParameterMap}, because that method consumes the request body when
     * the request has the content type of an HTML form.
     */
    private static MultiValueMap<String, String> queryOf(HttpServletRequest request) {
        MultiValueMap<String, String> query = new LinkedMultiValueMap<>();
        try {
            for (String pair : StringUtils.tokenizeToStringArray(request.getQueryString(), "&")) {
                String[] parts = pair.split("=", 2);
                query.add(
                        URLDecoder.decode(parts[0], StandardCharsets.UTF_8),
                        parts.length > 1 ? URLDecoder.decode(parts[1], StandardCharsets.UTF_8) : "");
            }
        } catch (IllegalArgumentException e) {
            throw new BadInputException(FormFields.BAD_ENCODING);
        }
        return query;
    }

    /**
     * Refuses parameters that the game does not have. Otherwise a misspelt option would be ignored, and the caller
     * would get the wrong transcript without any warning.
     */
    private static void refuseUnknownParameters(MultiValueMap<String, String> query, Game<?> game) {
        List<String> known = Stream.concat(
                        Setup.names(game).stream(), Stream.of(Wording.PARAMETER, PlainTextResponse.ECHO))
                .toList();
        for (String name : query.keySet()) {
            if (!known.contains(name)) {
                throw new BadInputException("There is no parameter \"" + TextUtils.excerpt(name)
                        + "\". This game takes " + String.join(", ", known) + ".");
            }
        }
    }
}
