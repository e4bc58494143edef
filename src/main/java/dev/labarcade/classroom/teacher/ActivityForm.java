package dev.labarcade.classroom.teacher;

import dev.labarcade.classroom.NameValidator;
import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.activity.ActivityGame;
import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.Courseworks;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Option;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.engine.text.TextUtils;
import dev.labarcade.engine.text.Wording;
import dev.labarcade.engine.text.WordingFile;
import dev.labarcade.judge.Judge;
import dev.labarcade.judge.WordingValidator;
import dev.labarcade.play.RandomSeeds;
import dev.labarcade.play.setup.SetupForm;
import dev.labarcade.play.setup.WordingRepository;
import dev.labarcade.study.assignment.Requirements;
import dev.labarcade.study.assignment.StarterLanguage;
import dev.labarcade.system.TimeUtils;
import dev.labarcade.system.Tokens;
import dev.labarcade.system.web.FormFields;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeParseException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.util.MultiValueMap;

/**
 * The values in the form for one activity. The texts are kept as they were typed, so they may be invalid.
 *
 * @param zone the time zone of the due time, or empty for the server's zone
 * @param wording the teacher's replacements for the game's messages, or empty to use the built-in messages
 */
public record ActivityForm(
        SetupForm setup,
        boolean seedEach,
        boolean isWritten,
        Requirements requirements,
        String title,
        String due,
        String zone,
        String instructions,
        String wording) {

    private static final int MAX_INSTRUCTIONS = 1_000;

    /**
     * Returns the form for a new activity. An activity asks students either to play a game or to program it. Options
     * whose default depends on that choice are left empty, because the teacher has not chosen yet.
     */
    static ActivityForm blank(Coursework coursework) {
        Game<?> game = coursework.game();
        Map<String, String> leftEmpty = new HashMap<>();
        for (Option option : game.options()) {
            String required = coursework.required().get(option.name());
            if (required != null && !required.equals(option.fallback())) {
                leftEmpty.put(option.name(), "");
            }
        }
        return new ActivityForm(
                new SetupForm(game, leftEmpty, game.wording()), false, false, Requirements.USUAL, "", "", "", "", "");
    }

    /**
     * Returns the form for editing an activity. The seed is filled in, so that editing another field does not choose a
     * new seed.
     */
    static ActivityForm of(Activity activity) {
        Wording words = activity.setup().wording();
        ZonedDateTime due = activity.due();
        return new ActivityForm(
                SetupForm.of(activity.setup()),
                activity.requiredGame().seedEach(),
                activity.isWritten(),
                activity.requiredGame().requirements(),
                activity.ownTitle(),
                due == null ? "" : due.toLocalDateTime().toString(),
                due == null ? "" : due.getZone().getId(),
                activity.instructions(),
                words.id().isEmpty() ? "" : WordingFile.write(words));
    }

    /**
     * Reads a submitted form.
     *
     * @param upload the text of an uploaded file of custom game messages. It overrides the field {@code messages}.
     * @param old the activity that is being edited, if any. Its stored messages are reused if the form submits the same
     *     messages.
     */
    static ActivityForm of(
            SetupForm setup, MultiValueMap<String, String> fields, Optional<String> upload, Optional<Activity> old) {
        UnaryOperator<String> field = name -> FormFields.single(fields, name).orElse("");
        String text = upload.orElseGet(() -> field.apply("messages"));
        Wording stored = setup.wording();
        if (old.isPresent()) {
            Setup before = old.get().setup();
            if (before.game().equals(setup.game()) && isTextOf(before.wording(), text)) {
                stored = before.wording();
            }
        }
        return new ActivityForm(
                new SetupForm(setup.game(), setup.typed(), stored),
                FormFields.choice("seeds", field.apply("seeds"), "same", "each").equals("each"),
                FormFields.choice("kind", field.apply("kind"), "play", "write").equals("write"),
                Requirements.read(fields),
                field.apply("title"),
                TextUtils.tidy(field.apply("due")),
                TextUtils.tidy(field.apply("zone")),
                TextUtils.tidy(field.apply("instructions")).replaceAll("\r\n?", "\n"),
                text);
    }

    private static boolean isTextOf(Wording stored, String text) {
        return text.replace("\r\n", "\n")
                .strip()
                .equals(WordingFile.write(stored).strip());
    }

    /** Returns the id for the activity that this form creates. Submitting the same form again gives the same id. */
    String id(Classroom classroom, String once) {
        // The activity's id is a hash of the form, and must be the same for both requests of a double click. The first
        // request may save the teacher's custom game messages (the wording), which changes the wording's id. So if
        // there is a custom wording, leave its id out of the hash and use its text.
        String fields = query(wording.isBlank() ? setup.wording().id() : "");
        return Tokens.derived(classroom.code() + once + fields + wording);
    }

    /**
     * Returns the form's values as a query string. If the teacher has customised the game's messages, the query holds
     * only an id for them. Save the messages with {@link WordingRepository#store} first, so that the next request can
     * look up that id.
     */
    String query() {
        return query(setup.wording().id());
    }

    private String query(String wordingId) {
        Map<String, String> fields = new TreeMap<>(setup.typed());
        fields.putAll(requirements.fields());
        fields.put("game", setup.game().about().id());
        fields.put(Wording.PARAMETER, wordingId);
        fields.put("seeds", seedEach ? "each" : "same");
        fields.put("kind", isWritten ? "write" : "play");
        fields.put("title", title);
        fields.put("due", due);
        fields.put("zone", zone);
        fields.put("instructions", instructions);
        return fields.entrySet().stream()
                .map(field -> field.getKey() + "=" + URLEncoder.encode(field.getValue(), StandardCharsets.UTF_8))
                .collect(Collectors.joining("&"));
    }

    /**
     * Returns the activity that the form describes, with its status set to open.
     *
     * @throws BadInputException if a field is invalid
     */
    Activity activity(String id, Coursework coursework, Instant now) {
        Optional<String> error = setup.firstError();
        if (error.isPresent()) {
            throw new BadInputException(error.get());
        }
        boolean hasControlCharacter =
                instructions.chars().anyMatch(c -> Character.isISOControl(c) && c != '\n' && c != '\t');
        if (TextUtils.length(instructions) > MAX_INSTRUCTIONS || hasControlCharacter) {
            throw new BadInputException("The instructions must be plain text, of at most 1,000 characters.");
        }
        ActivityGame requiredGame = requiredGame(coursework);
        return new Activity(
                id,
                requiredGame,
                NameValidator.read("title", title),
                requiredGame.name(coursework),
                instructions,
                dueTime(),
                Activity.Status.OPEN,
                now,
                0);
    }

    /** Returns what the activity requires: the game, its options, and whether students must play it or program it. */
    private ActivityGame requiredGame(Coursework coursework) {
        Wording words = wording.isBlank() || isTextOf(setup.wording(), wording)
                ? setup.wording()
                : WordingRepository.withId(setup.game(), WordingValidator.readNew(coursework, wording));
        Setup played = setup.setup(RandomSeeds::random).withWording(words);
        // Some versions of a game cannot be played: the simplest Birds in a Tree just prints one picture and ends. Such
        // a version becomes a programming activity, even if the teacher selected "play".
        if (!isWritten && !played.start().state().isOver()) {
            return new ActivityGame(played, seedEach, false, Requirements.USUAL, Set.of());
        }
        Setup written = setup.taskOf(coursework).withWording(words).withSeed(played.seed());
        return new ActivityGame(written, seedEach, true, requirements.fittedTo(coursework, written), Set.of());
    }

    public List<StarterLanguage> languages() {
        return List.of(StarterLanguage.values());
    }

    /** Returns the rules for all variants of the game, not only for the options that are chosen in this form. */
    public List<Rule> rules(Courseworks courseworks) {
        return Judge.rulesOfAnyForm(courseworks.of(setup.game().about().id()));
    }

    private @Nullable ZonedDateTime dueTime() {
        if (due.isEmpty()) {
            return null;
        }
        try {
            return LocalDateTime.parse(due.replace(' ', 'T'))
                    .atZone(zone.isEmpty() ? TimeUtils.SERVER_ZONE : ZoneId.of(zone));
        } catch (DateTimeParseException noTime) {
            throw BadInputException.of("due", due, "a date and a time, such as 2027-01-31T17:00");
        } catch (DateTimeException noZone) {
            throw BadInputException.of("zone", zone, "the name of a time zone, such as Europe/Berlin");
        }
    }

    /**
     * Returns a copy of this form in which each blank option takes its value from the game's daily puzzle, so that
     * all students play the same puzzle. If an option such as the board size stayed blank, the game would ask each
     * student to choose a value.
     */
    ActivityForm withPromptedOptionsFixed() {
        // These students do not all play the same puzzle: they write a program, or each gets a different random seed.
        if (isWritten || seedEach) {
            return this;
        }
        Map<String, String> typed = new HashMap<>(setup.typed());
        Map<String, String> daily = setup.game().dailyOptions().orElse(Map.of());
        for (Option option : setup.game().options()) {
            if (option.read(typed.getOrDefault(option.name(), "")).isEmpty()) {
                typed.put(option.name(), daily.getOrDefault(option.name(), ""));
            }
        }
        return new ActivityForm(
                new SetupForm(setup.game(), typed, setup.wording()),
                false,
                false,
                requirements,
                title,
                due,
                zone,
                instructions,
                wording);
    }
}
