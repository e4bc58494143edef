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

/** Small things that many controllers need. */
public final class HttpSupport {

    /** For a mapping that takes only the requests of htmx. */
    public static final String BY_HTMX = "HX-Request=true";

    private static final Pattern WITH_PORT = Pattern.compile("^(?:\\[(.*)](?::\\d+)?|([^:]*):\\d+)$");

    private HttpSupport() {}

    public static boolean isHtmx(HttpServletRequest request) {
        return "true".equals(request.getHeader("HX-Request"));
    }

    /** The answer to a form: 303 to a path from the root of the site. */
    public static ModelAndView seeOther(String path) {
        RedirectView redirect = new RedirectView(path, true, false, false);
        redirect.setExpandUriTemplateVariables(false);
        return new ModelAndView(redirect);
    }

    /** Sends a 303 from a filter. Tomcat's {@code sendRedirect} would make the address absolute for HTTP/1.0. */
    public static void sendSeeOther(HttpServletResponse response, String location) {
        response.setStatus(HttpStatus.SEE_OTHER.value());
        response.setHeader(HttpHeaders.LOCATION, location);
    }

    /** The answer to a form with a wrong value: its page again. */
    public static ModelAndView badRequest(ModelAndView page) {
        page.setStatus(HttpStatus.BAD_REQUEST);
        return page;
    }

    /** The answer to htmx when there is nothing to swap. */
    public static ModelAndView noContent() {
        return new ModelAndView((model, request, response) -> response.setStatus(HttpStatus.NO_CONTENT.value()));
    }

    /** The answer that has htmx open another page, given by its path from the root of the site. */
    public static ModelAndView redirectHtmx(String path) {
        return new ModelAndView((model, request, response) -> {
            response.setStatus(HttpStatus.NO_CONTENT.value());
            response.setHeader("HX-Redirect", request.getContextPath() + path);
        });
    }

    /** A virtual thread runs until it waits, and one whose client never pauses would keep its core for good. */
    @SuppressWarnings("ThreadPriorityCheck")
    public static void letOthersRun() {
        if (Runtime.version().feature() >= 21) {
            Thread.yield();
        }
    }

    /** Sends a long text in UTF-8 while it is being made. */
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
            // Something else got there first.
        }
    }

    /** The header that has a browser save the answer as a file. */
    public static String attachment(String fileName) {
        return ContentDisposition.attachment().filename(fileName).build().toString();
    }

    /** The client's address as a key for limits. One IPv6 network counts as one address, as it would behind NAT. */
    public static String addressOf(HttpServletRequest request) {
        // Some proxies add the client's port, which differs from connection to connection.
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
