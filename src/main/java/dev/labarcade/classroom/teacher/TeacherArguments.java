package dev.labarcade.classroom.teacher;

import dev.labarcade.classroom.results.ClassTableOptions;
import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.classroom.seat.Classrooms;
import dev.labarcade.classroom.seat.Seat;
import dev.labarcade.classroom.seat.Seats;
import dev.labarcade.classroom.staff.StaffMember;
import dev.labarcade.system.Refusal;
import dev.labarcade.system.web.Argument;
import jakarta.servlet.http.HttpServletRequest;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** What the addresses of the teacher's pages name. */
@Configuration(proxyBeanMethods = false)
class TeacherArguments {

    private final Classrooms classrooms;
    private final ClassHelpers helpers;

    TeacherArguments(Classrooms classrooms, ClassHelpers helpers) {
        this.classrooms = classrooms;
        this.helpers = helpers;
    }

    private ViewableClass classOf(HttpServletRequest request) {
        return helpers.admit(StaffMember.of(request), classrooms.named(Argument.pathVariable(request, "code")));
    }

    @Bean
    Argument<ViewableClass> watchedClassArgument() {
        return Argument.of(ViewableClass.class, this::classOf);
    }

    @Bean
    Argument<Classroom> ownClassArgument() {
        return Argument.of(Classroom.class, request -> classOf(request).asOwner());
    }

    @Bean
    Argument<Seat> seatArgument(Seats seats) {
        return Argument.of(Seat.class, request -> {
            Classroom classroom = classOf(request).classroom();
            return seats.find(classroom, Argument.pathVariable(request, "id"))
                    .orElseThrow(() -> Refusal.notFound("This student is not in the class.")
                            .withWayOn("See the class", classroom.teacherPath()));
        });
    }

    @Bean
    Argument<ClassTableOptions> orderArgument() {
        return Argument.of(
                ClassTableOptions.class,
                request -> ClassTableOptions.of(
                        request.getParameter("activity"),
                        request.getParameter("sort"),
                        request.getParameterMap().containsKey("reversed")));
    }
}
