package dev.labarcade.system.web;

import dev.labarcade.system.Tokens;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.HexFormat;
import java.util.SortedSet;
import java.util.TreeSet;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.http.CacheControl;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.thymeleaf.spring6.view.ThymeleafViewResolver;
import org.webjars.WebJarVersionLocator;

/**
 * Serves the static files, to be cached for good. They share one folder, named after all their contents, so that a
 * script can import its neighbours and any change gives every file a new address.
 */
@Component
public class Assets implements WebMvcConfigurer {

    private static final CacheControl FOR_GOOD =
            CacheControl.maxAge(Duration.ofDays(365)).cachePublic().immutable();

    private final String folder = "/assets/" + fingerprint() + "/";
    private final String htmx = "/webjars/" + new WebJarVersionLocator().path("htmx.org", "dist/htmx.min.js");

    /** Every template gets this as the variable {@code assets}. */
    Assets(ThymeleafViewResolver views) {
        views.addStaticVariable("assets", this);
    }

    /** The path of one of our files, from the root of the site. */
    public String of(String name) {
        return folder + name;
    }

    public String htmx() {
        return htmx;
    }

    @Override
    public void addResourceHandlers(ResourceHandlerRegistry registry) {
        registry.addResourceHandler(folder + "*")
                .addResourceLocations("classpath:/assets/")
                .setCacheControl(FOR_GOOD);
        registry.addResourceHandler("/webjars/**")
                .addResourceLocations("classpath:/META-INF/resources/webjars/")
                .setCacheControl(FOR_GOOD);
    }

    private static String fingerprint() {
        try {
            SortedSet<String> contents = new TreeSet<>();
            for (Resource file : new PathMatchingResourcePatternResolver().getResources("classpath:/assets/*.*")) {
                contents.add(file.getContentAsString(StandardCharsets.UTF_8));
            }
            return HexFormat.of().formatHex(Tokens.digest(String.join("", contents)), 0, 6);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
