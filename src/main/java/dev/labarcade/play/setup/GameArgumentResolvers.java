package dev.labarcade.play.setup;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.Courseworks;
import dev.labarcade.engine.Game;
import dev.labarcade.system.web.ControllerArgumentProvider;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Arrays;
import java.util.List;
import org.springframework.context.annotation.Configuration;
import org.springframework.util.LinkedMultiValueMap;
import org.springframework.util.MultiValueMap;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/**
 * Supplies controller methods with their {@link Game}, {@link Coursework} and {@link SetupForm} arguments. The game
 * comes from the path variable {@code gameId}, and the form from the request parameters.
 */
@Configuration(proxyBeanMethods = false)
class GameArgumentResolvers implements WebMvcConfigurer {
    private final Courseworks courseworks;
    private final WordingRepository wordings;

    GameArgumentResolvers(Courseworks courseworks, WordingRepository wordings) {
        this.courseworks = courseworks;
        this.wordings = wordings;
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(ControllerArgumentProvider.of(Game.class, this::gameOf));
        resolvers.add(ControllerArgumentProvider.of(SetupForm.class, this::setupOf));
        resolvers.add(ControllerArgumentProvider.of(
                Coursework.class,
                request -> courseworks.of(ControllerArgumentProvider.pathVariable(request, "gameId"))));
    }

    private Game<?> gameOf(HttpServletRequest request) {
        return courseworks.games().named(ControllerArgumentProvider.pathVariable(request, "gameId"));
    }

    private SetupForm setupOf(HttpServletRequest request) {
        MultiValueMap<String, String> fields = new LinkedMultiValueMap<>();
        request.getParameterMap().forEach((name, values) -> fields.put(name, Arrays.asList(values)));
        return SetupForm.of(gameOf(request), fields, wordings);
    }
}
