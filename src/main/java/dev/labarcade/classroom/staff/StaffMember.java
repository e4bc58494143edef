package dev.labarcade.classroom.staff;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Objects;
import java.util.Optional;

/**
 * Who is signed in: a colleague, or whoever has the installation's key.
 *
 * @param id empty for the installation's key
 */
public record StaffMember(String id, String name) {

    static final StaffMember INSTALLATION = new StaffMember("", "");

    public boolean hasInstallationKey() {
        return id.isEmpty();
    }

    /** Returns whether anyone is signed in, and notes them on the request. */
    static boolean admit(HttpServletRequest request, SignIns signIns) {
        Optional<StaffMember> member = signedIn(request, signIns);
        member.ifPresent(found -> request.setAttribute(StaffMember.class.getName(), found));
        return member.isPresent();
    }

    public static Optional<StaffMember> signedIn(HttpServletRequest request, SignIns signIns) {
        return SignInCookie.sentWith(request).stream()
                .flatMap(cookie -> signIns.memberOf(cookie).stream())
                .findFirst();
    }

    /** Who made a request to a teacher's page. */
    public static StaffMember of(HttpServletRequest request) {
        return (StaffMember) Objects.requireNonNull(request.getAttribute(StaffMember.class.getName()));
    }
}
