package dev.labarcade.system.web;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.HandlerMapping;

/** Declare a bean of this type to supply the value of every controller parameter whose class is {@code type}. */
public record ControllerArgumentProvider<T>(
        Class<T> type, BiFunction<HttpServletRequest, HttpServletResponse, T> resolver)
        implements HandlerMethodArgumentResolver {

    /** Creates a controller argument whose value is computed from the request alone, without the response. */
    public static <T> ControllerArgumentProvider<T> of(Class<T> type, Function<HttpServletRequest, T> resolver) {
        return new ControllerArgumentProvider<>(type, (request, response) -> resolver.apply(request));
    }

    /** Returns the value of the named path variable, such as {@code id} in the mapping {@code /runs/{id}}. */
    public static String pathVariable(HttpServletRequest request, String name) {
        Map<?, ?> variables = (Map<?, ?>) request.getAttribute(HandlerMapping.URI_TEMPLATE_VARIABLES_ATTRIBUTE);
        return String.valueOf(variables.get(name));
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return parameter.getParameterType() == type;
    }

    @Override
    public T resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer model,
            NativeWebRequest request,
            @Nullable WebDataBinderFactory binders) {
        return resolver.apply(
                Objects.requireNonNull(request.getNativeRequest(HttpServletRequest.class)),
                Objects.requireNonNull(request.getNativeResponse(HttpServletResponse.class)));
    }
}
