package dev.labarcade.classroom.staff;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Objects;
import java.util.Optional;

/**
 * A person who is signed in to the teacher's pages: a colleague, or the holder of the main {@link TeacherKey}.
 *
 * @param id the colleague's id, or empty for the holder of the main key
 */
public record StaffMember(String id, String name) {

    static final StaffMember INSTALLATION = new StaffMember("", "");

    public boolean hasInstallationKey() {
        return id.isEmpty();
    }

    /** Stores this member in a request attribute, which {@link #of} reads. */
    void attachTo(HttpServletRequest request) {
        request.setAttribute(StaffMember.class.getName(), this);
    }

    public static Optional<StaffMember> signedIn(HttpServletRequest request, StaffSessionRepository signIns) {
        return SignInCookie.sentWith(request).stream()
                .flatMap(cookie -> signIns.memberOf(cookie).stream())
                .findFirst();
    }

    /**
     * Returns the member of staff who made a request to a teacher's page. The member is read from a request attribute
     * that {@link TeacherSecurity} has set.
     */
    public static StaffMember of(HttpServletRequest request) {
        return (StaffMember) Objects.requireNonNull(request.getAttribute(StaffMember.class.getName()));
    }
}
