package dev.labarcade.support;

import dev.labarcade.system.Tokens;
import jakarta.servlet.http.Cookie;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.http.MediaType;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.mock.web.MockHttpServletResponse;
import org.springframework.mock.web.MockHttpSession;
import org.springframework.test.web.servlet.MockMvc;
import org.springframework.test.web.servlet.MvcResult;
import org.springframework.test.web.servlet.request.MockHttpServletRequestBuilder;
import org.springframework.test.web.servlet.request.MockMvcRequestBuilders;
import org.springframework.util.StringUtils;

/** Sends requests through MockMvc, and tracks sessions by cookie as a servlet container would. */
public final class MockWire implements Visitor.Wire {

    private final MockMvc mvc;
    private final Map<String, MockHttpSession> sessions = new ConcurrentHashMap<>();

    public MockWire(MockMvc mvc) {
        this.mvc = mvc;
    }

    /** Returns the visitor's session, or empty if there is no valid session. */
    public Optional<MockHttpSession> sessionOf(Visitor visitor) {
        return session(visitor.cookies());
    }

    private Optional<MockHttpSession> session(Map<String, String> cookies) {
        return Optional.ofNullable(cookies.get("arcade_session"))
                .map(sessions::get)
                .filter(session -> !session.isInvalid());
    }

    @Override
    public Reply send(String method, String path, Map<String, String> headers, byte[] body) {
        MockHttpServletRequestBuilder request = MockMvcRequestBuilders.request(
                        HttpMethod.valueOf(method), URI.create(path))
                .with(built -> withBody(built, body));
        headers.forEach(request::header);
        Map<String, String> cookies =
                Visitor.fields(headers.getOrDefault("Cookie", "").replace("; ", "&"));
        cookies.forEach((name, value) -> request.cookie(new Cookie(name, value)));
        session(cookies).ifPresent(request::session);
        // MockMvc does not process X-Forwarded-For, so set the remote address as Tomcat would.
        request.remoteAddress(headers.getOrDefault("X-Forwarded-For", "127.0.0.1"));
        try {
            return reply(mvc.perform(request).andReturn());
        } catch (Exception e) {
            throw new AssertionError(method + " " + path, e);
        }
    }

    /**
     * Sets the body and form parameters directly on the request. If the form were passed to the request builder,
     * MockMvc would decode the form twice and lose a percent sign.
     */
    private static MockHttpServletRequest withBody(MockHttpServletRequest request, byte[] body) {
        request.setContent(body);
        if (MediaType.APPLICATION_FORM_URLENCODED_VALUE.equals(request.getContentType())) {
            for (String field : StringUtils.tokenizeToStringArray(new String(body, StandardCharsets.UTF_8), "&")) {
                String[] parts = (field.contains("=") ? field : field + "=").split("=", 2);
                request.addParameter(parts[0], URLDecoder.decode(parts[1], StandardCharsets.UTF_8));
            }
        }
        return request;
    }

    private Reply reply(MvcResult result) {
        MockHttpServletResponse response = result.getResponse();
        HttpHeaders headers = new HttpHeaders();
        response.getHeaderNames().forEach(name -> headers.addAll(name, response.getHeaders(name)));
        if (result.getRequest().getSession(false) instanceof MockHttpSession session
                && !sessions.containsValue(session)) {
            String id = Tokens.fresh();
            sessions.put(id, session);
            headers.add("Set-Cookie", "arcade_session=" + id + "; HttpOnly");
        }
        return new Reply(response.getStatus(), headers, response.getContentAsByteArray());
    }
}
