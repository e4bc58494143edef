package dev.labarcade.classroom.teacher;

import dev.labarcade.classroom.results.ClassTable;
import dev.labarcade.classroom.results.Overview;
import dev.labarcade.classroom.results.Standings;
import dev.labarcade.classroom.results.TableOrder;
import dev.labarcade.classroom.seat.Activities;
import dev.labarcade.classroom.seat.Activity;
import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.classroom.staff.Colleagues;
import dev.labarcade.games.Games;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.ModelAndView;

/** Puts the page of a class together. */
@Component
class ClassPage {

    private final Activities activities;
    private final Standings standings;
    private final Colleagues colleagues;
    private final Helpers helpers;
    private final Games games;

    ClassPage(Activities activities, Standings standings, Colleagues colleagues, Helpers helpers, Games games) {
        this.activities = activities;
        this.standings = standings;
        this.colleagues = colleagues;
        this.helpers = helpers;
        this.games = games;
    }

    /** The part that keeps itself up to date. */
    ModelAndView table(Classroom classroom, TableOrder order) {
        return table(classroom, order, activities.of(classroom));
    }

    private ModelAndView table(Classroom classroom, TableOrder order, Optional<Activity> activity) {
        List<ClassTable.Row> rows = standings.of(classroom, activity);
        return new ModelAndView(
                        "classroom/table",
                        Map.of("classroom", classroom, "order", order, "table", ClassTable.of(rows, order)))
                .addObject("activity", activity.orElse(null))
                .addObject(
                        "overview", activity.map(set -> Overview.of(set, rows)).orElse(null));
    }

    Optional<Overview> overview(Classroom classroom) {
        Optional<Activity> activity = activities.of(classroom);
        return activity.map(set -> Overview.of(set, standings.of(classroom, activity)));
    }

    ModelAndView whole(WatchedClass watched, TableOrder order) {
        Classroom classroom = watched.classroom();
        Optional<Activity> activity = activities.of(classroom);
        return new ModelAndView(
                        "classroom/class", table(classroom, order, activity).getModel())
                .addObject("isOwner", watched.isOwner())
                .addObject(
                        "forms",
                        games.all().stream()
                                .map(game -> ActivityForm.of(game, activity))
                                .toList())
                .addObject("games", games)
                .addObject(
                        "colleagues",
                        colleagues.all().stream()
                                .filter(other -> !other.id().equals(classroom.ownerId()))
                                .toList())
                .addObject("helpers", helpers.of(classroom));
    }
}
