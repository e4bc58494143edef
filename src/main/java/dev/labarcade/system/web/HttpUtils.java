package dev.labarcade.system.web;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpSession;
import java.io.IOException;
import java.io.OutputStream;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.view.RedirectView;

/** Helper methods for reading requests and building responses, which many controllers use. */
public final class HttpUtils {

    /** Use this as the {@code headers} condition of a request mapping that should accept only htmx requests. */
    public static final String BY_HTMX = "HX-Request=true";

    private static final Pattern WITH_PORT = Pattern.compile("^(?:\\[(.*)](?::\\d+)?|([^:]*):\\d+)$");

    private HttpUtils() {}

    public static boolean isHtmx(HttpServletRequest request) {
        return "true".equals(request.getHeader("HX-Request"));
    }

    /** Returns a 303 redirect to the given path, which starts at the root of the site. */
    public static ModelAndView seeOther(String path) {
        RedirectView redirect = new RedirectView(path, true, false, false);
        redirect.setExpandUriTemplateVariables(false);
        return new ModelAndView(redirect);
    }

    /**
     * Sends a 303 redirect from code that cannot return a view, such as a filter. Tomcat's {@code sendRedirect} is
     * avoided because it makes the location absolute for HTTP/1.0 requests.
     */
    public static void sendSeeOther(HttpServletResponse response, String location) {
        response.setStatus(HttpStatus.SEE_OTHER.value());
        response.setHeader(HttpHeaders.LOCATION, location);
    }

    /** Gives the page status 400 and returns the page. Use this to show a form again after invalid input. */
    public static ModelAndView badRequest(ModelAndView page) {
        page.setStatus(HttpStatus.BAD_REQUEST);
        return page;
    }

    /** Returns an empty 204 response, which tells htmx to leave the page as it is. */
    public static ModelAndView noContent() {
        return new ModelAndView((model, request, response) -> response.setStatus(HttpStatus.NO_CONTENT.value()));
    }

    /** Returns a response that makes htmx navigate to the given path, which starts at the root of the site. */
    public static ModelAndView redirectHtmx(String path) {
        return new ModelAndView((model, request, response) -> {
            response.setStatus(HttpStatus.NO_CONTENT.value());
            response.setHeader("HX-Redirect", request.getContextPath() + path);
        });
    }

    /**
     * Yields the CPU to other threads on Java 21 or later, where requests run on virtual threads. A virtual thread
     * keeps its CPU core until it blocks. If a client sends requests without a pause, the thread serving that client
     * might never block, and other requests would starve.
     */
    @SuppressWarnings("ThreadPriorityCheck")
    public static void letOthersRun() {
        if (Runtime.version().feature() >= 21) {
            Thread.yield();
        }
    }

    /** Writes each piece of text in UTF-8 as soon as it is produced, so that the whole text is never in memory. */
    public static void stream(Stream<String> text, OutputStream out) throws IOException {
        Iterator<String> pieces = text.iterator();
        while (pieces.hasNext()) {
            out.write(pieces.next().getBytes(StandardCharsets.UTF_8));
            letOthersRun();
        }
    }

    public static void end(HttpSession session) {
        try {
            session.invalidate();
        } catch (IllegalStateException endedAlready) {
            // Another request or the container has already invalidated the session.
        }
    }

    /** Returns the {@code Content-Disposition} value that makes a browser save the response as a file. */
    public static String attachment(String fileName) {
        return ContentDisposition.attachment().filename(fileName).build().toString();
    }

    /**
     * Returns the client's IP address, for use as a key in rate limits. All IPv6 addresses in one /64 network give the
     * same key, because a single client can use any address in its network.
     */
    public static String clientAddressOf(HttpServletRequest request) {
        // Remove the client's port, which some proxies append and which differs for each connection.
        String address = WITH_PORT.matcher(request.getRemoteAddr()).replaceFirst("$1$2");
        if (!address.contains(":")) {
            return address;
        }
        try {
            // The brackets make Java parse the text as an IPv6 address, so that no DNS lookup is made.
            InetAddress parsed = InetAddress.getAllByName("[" + address + "]")[0];
            return parsed instanceof Inet6Address ? HexFormat.of().formatHex(parsed.getAddress(), 0, 8) : address;
        } catch (UnknownHostException notAnAddress) {
            return address;
        }
    }
}
