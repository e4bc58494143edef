package dev.labarcade.system.web;

import dev.labarcade.system.Tokens;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.http.CacheControl;
import org.springframework.stereotype.Component;
import org.springframework.util.DigestUtils;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.springframework.web.servlet.resource.ResourceUrlProvider;
import org.springframework.web.servlet.resource.VersionResourceResolver;
import org.thymeleaf.spring6.view.ThymeleafViewResolver;

/**
 * Serves the static files under paths that contain a version, so that browsers can cache the files indefinitely.
 *
 * <p>All of the site's own files share one version, a hash of their contents. Relative imports need this: when
 * {@code /assets/VERSION/outbox.js} imports {@code ./page.js}, the browser requests page.js with the same VERSION.
 */
@Component
public class Assets implements WebMvcConfigurer {

    private static final CacheControl CACHE_FOR_A_YEAR =
            CacheControl.maxAge(Duration.ofDays(365)).cachePublic().immutable();

    private final ObjectProvider<ResourceUrlProvider> urlProvider;

    /** Makes this object available to every template as the variable {@code assets}. */
    Assets(ThymeleafViewResolver views, ObjectProvider<ResourceUrlProvider> urlProvider) {
        this.urlProvider = urlProvider;
        views.addStaticVariable("assets", this);
    }

    /** Returns the versioned path, from the root of the site, of the named file in the {@code assets} folder. */
    public String of(String name) {
        return versioned("/assets/" + name);
    }

    public String htmx() {
        return versioned("/webjars/htmx.org/dist/htmx.min.js");
    }

    private String versioned(String path) {
        return Objects.requireNonNull(urlProvider.getObject().getForLookupPath(path), path);
    }

    @Override
    public void addResourceHandlers(ResourceHandlerRegistry registry) {
        registry.addResourceHandler("/assets/**")
                .addResourceLocations("classpath:/assets/")
                .setCacheControl(CACHE_FOR_A_YEAR)
                .resourceChain(true)
                .addResolver(new VersionResourceResolver().addFixedVersionStrategy(fingerprint(), "/**"));
        registry.addResourceHandler("/webjars/**")
                .addResourceLocations("classpath:/META-INF/resources/webjars/")
                .setCacheControl(CACHE_FOR_A_YEAR)
                .resourceChain(true);
    }

    private static String fingerprint() {
        try {
            SortedSet<String> contents = new TreeSet<>();
            for (Resource file : new PathMatchingResourcePatternResolver().getResources("classpath:/assets/*.*")) {
                contents.add(DigestUtils.md5DigestAsHex(file.getContentAsByteArray()));
            }
            return Tokens.derived(String.join("", contents));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
