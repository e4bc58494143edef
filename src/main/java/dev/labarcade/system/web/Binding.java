package dev.labarcade.system.web;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.engine.Game;
import dev.labarcade.games.Games;
import dev.labarcade.system.Settings;
import dev.labarcade.system.storage.Wordings;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Arrays;
import java.util.List;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.context.annotation.Configuration;
import org.springframework.format.FormatterRegistry;
import org.springframework.util.LinkedMultiValueMap;
import org.springframework.util.MultiValueMap;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** How a request becomes the arguments of a controller. */
@Configuration(proxyBeanMethods = false)
class Binding implements WebMvcConfigurer {

    private final Games games;
    private final Wordings wordings;
    private final Settings settings;
    private final ObjectProvider<Argument<?>> ofFeatures;

    Binding(Games games, Wordings wordings, Settings settings, ObjectProvider<Argument<?>> ofFeatures) {
        this.games = games;
        this.wordings = wordings;
        this.settings = settings;
        this.ofFeatures = ofFeatures;
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(Argument.of(Game.class, this::gameOf));
        resolvers.add(Argument.of(SetupForm.class, this::setupOf));
        resolvers.add(
                Argument.of(Coursework.class, request -> games.courseworkOf(Argument.pathVariable(request, "gameId"))));
        resolvers.add(Argument.of(SiteAddress.class, request -> SiteAddress.of(request, settings)));
        ofFeatures.forEach(resolvers::add);
    }

    private Game<?> gameOf(HttpServletRequest request) {
        return games.named(Argument.pathVariable(request, "gameId"));
    }

    private SetupForm setupOf(HttpServletRequest request) {
        MultiValueMap<String, String> fields = new LinkedMultiValueMap<>();
        request.getParameterMap().forEach((name, values) -> fields.put(name, Arrays.asList(values)));
        return SetupForm.of(gameOf(request), fields, wordings);
    }

    /** A field that is repeated is refused, where Spring would join its values with commas. */
    @Override
    public void addFormatters(FormatterRegistry conversions) {
        conversions.addConverter(String[].class, String.class, values -> {
            throw new IllegalArgumentException("Several values for one field.");
        });
    }
}
