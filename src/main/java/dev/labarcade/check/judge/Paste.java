package dev.labarcade.check.judge;

import dev.labarcade.coursework.checks.Case;
import dev.labarcade.coursework.checks.Difference;
import dev.labarcade.coursework.checks.Item;
import dev.labarcade.coursework.checks.Reading;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.Printed;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.text.BadInput;
import dev.labarcade.engine.text.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Judges one game that a student has played in a console and copied, with whatever else the console showed. */
public final class Paste {

    public static final int MAX_CHARACTERS = 200_000;
    public static final int MAX_COMMANDS = 500;

    /** One game tries these only by accident. */
    private static final Set<Rule> NOT_TRIED = Set.of(Rule.INPUT, Rule.END_OF_INPUT);

    /** The first text after a prompt, on its line or a later one. */
    private static final Pattern TYPED = Pattern.compile("\\s*+(\\S[^\\n]*+)\\n?");

    /** Dev-C++ rules off its last words with a line, which would pass for a game's art. */
    private static final Pattern RULED_FOOTER = Pattern.compile("(?m)^-++\\nProcess exited ");

    private final Judge judge;
    private final boolean hasSeed;

    /** @param hasSeed whether the program was started with the setup's seed; if not, any dice will do */
    public Paste(Judge judge, boolean hasSeed) {
        this.judge = judge;
        this.hasSeed = hasSeed;
    }

    /**
     * The report on a paste.
     *
     * @param piped the lines of input, where they are not in the paste; else none
     * @throws BadInput if the paste cannot be judged
     */
    public Report judge(String pasted, List<String> piped) {
        if (pasted.length() > MAX_CHARACTERS) {
            throw new BadInput("That is too long: paste at most 200,000 characters. A shorter game will do.");
        }
        String text = OutputReader.tidy(pasted).replace('\r', '\n').replace('\u00A0', ' ');
        Reading session =
                judge.read(fromTheStart(judge.read(RULED_FOOTER.matcher(text).replaceFirst(""))));
        List<String> lines = new ArrayList<>(piped);
        String output = piped.isEmpty() ? withoutCommands(session, lines) : session.text();
        if (Run.ofLines(judge.setup(), lines).commands().size() > MAX_COMMANDS) {
            throw new BadInput("That game has more than " + MAX_COMMANDS + " commands. A shorter one will do.");
        }
        Trial trial = new Trial(
                new Case(Case.Aim.RULES, judge.setup().seed(), lines),
                lines,
                new Output(output, Output.Ending.PASTED, ""));
        requireTheOpening(trial);

        Diagnosis diagnosis = new Diagnosis(judge, List.of(trial), !hasSeed);
        if (!hasSeed && diagnosis.needsOurDice()) {
            throw new BadInput(
                    "This game has too many ways to go for us to try them all. Give the seed that your program was started with.");
        }
        Set<Rule> kept = new HashSet<>(diagnosis.kept());
        kept.removeAll(NOT_TRIED);
        List<Finding> findings = diagnosis.shortestFindings().keySet().stream()
                .filter(finding -> hasSeed || finding.kind() != Finding.Kind.DICE)
                .toList();
        return Report.of(judge.setup(), judge.rules(), kept, findings, diagnosis.needsOurDice());
    }

    /** Cuts off a shell's prompt: the game starts with the first message that starts a line, or its board if it opens with none. */
    private String fromTheStart(Reading paste) {
        boolean opensWithArt = judge.setup().start().printed().stream()
                .noneMatch(printed ->
                        printed instanceof Printed.Said && !printed.text().isEmpty());
        for (Item item : paste.items()) {
            int line = paste.text().lastIndexOf('\n', item.start()) + 1;
            if (!item.isStray()
                    && (opensWithArt || !item.isBoard())
                    && paste.text().substring(line, item.start()).isBlank()) {
                // An empty first line of ours is easily left out of a copy.
                return (judge.setup().start().output().startsWith("\n") ? "\n" : "")
                        + paste.text().substring(line);
            }
        }
        throw new BadInput(
                "None of this game's messages is in what you pasted. Check that this is the page of the right game, and copy all that your program printed.");
    }

    /** The output as it would be if the input were piped. Adds each command that followed a prompt to the lines. */
    private String withoutCommands(Reading session, List<String> lines) {
        List<Reading.Edit> edits = new ArrayList<>();
        List<Item> items = session.items();
        int lastMessage = items.stream()
                .filter(item -> !item.isStray() && !item.isBoard())
                .mapToInt(Item::start)
                .max()
                .orElse(0);
        for (int i = 0; i < items.size(); i++) {
            Item prompt = items.get(i);
            if (!prompt.isPrompt()) {
                continue;
            }
            Matcher typed = TYPED.matcher(session.text())
                    .region(prompt.end(), session.text().length());
            if (!typed.lookingAt() || prompt.start() == lastMessage) {
                edits.add(new Reading.Edit(prompt.end(), session.text().length(), " "));
                break;
            }
            if (i + 1 < items.size() && items.get(i + 1).start() < typed.end() && isOutput(items.get(i + 1))) {
                throw new BadInput("There is no command after the prompt \"" + Text.excerpt(prompt.text())
                        + "\". If the input was piped, put its lines in the field for commands.");
            }
            lines.add(typed.group(1));
            // Only a command that touches its prompt shows that the space is missing.
            edits.add(new Reading.Edit(prompt.end(), typed.end(), typed.start(1) == prompt.end() ? "" : " "));
        }
        return session.edited(edits);
    }

    /** A command such as {@code 10} can look like a line of art, but only a short one. */
    private static boolean isOutput(Item item) {
        return !item.isStray()
                && (!item.isBoard()
                        || item.text().lines().findFirst().orElse("").strip().length() > 8);
    }

    /** After the screen is cleared, a paste starts with some later step, which differs from the opening in several ways. */
    private void requireTheOpening(Trial trial) {
        Comparison opening = judge.verdict(
                        new Trial(trial.tried(), List.of(), trial.output()),
                        trial.tried().seed(),
                        Luck.FREE,
                        false)
                .alignment()
                .steps()
                .get(0);
        if (opening.differences().size() > 1 || opening.differences().stream().anyMatch(Paste::hasCountedOn)) {
            throw new BadInput(
                    "What you pasted lacks the start of the game. Copy it from the first line on. If your program clears the screen, switch that off for this check.");
        }
    }

    /** Whether a number is too far above its first value for a slip. */
    private static boolean hasCountedOn(Difference difference) {
        Item ours = difference.ours();
        Item theirs = difference.theirs();
        return ours != null
                && theirs != null
                && difference.wrongValues().stream()
                        .anyMatch(name -> theirs.number(name).orElse(0)
                                > ours.number(name).orElse(0) + 1);
    }
}
