package dev.labarcade.system.web;

import dev.labarcade.system.Settings;
import java.util.List;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.context.annotation.Configuration;
import org.springframework.format.FormatterRegistry;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Configures how Spring converts a request into the arguments of a controller method. */
@Configuration(proxyBeanMethods = false)
record BindingConfiguration(Settings settings, ObjectProvider<ControllerArgumentProvider<?>> argumentBeans)
        implements WebMvcConfigurer {

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(ControllerArgumentProvider.of(SiteAddress.class, request -> SiteAddress.of(request, settings)));
        argumentBeans.forEach(resolvers::add);
    }

    /**
     * Makes binding fail when a single-valued field is sent more than once. By default, Spring would join the values
     * with commas.
     */
    @Override
    public void addFormatters(FormatterRegistry conversions) {
        conversions.addConverter(String[].class, String.class, values -> {
            throw new IllegalArgumentException("Several values for one field.");
        });
    }
}
