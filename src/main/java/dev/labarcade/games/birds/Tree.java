package dev.labarcade.games.birds;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The tree's eight perches, numbered from 1 in reading order. */
public record Tree(List<Perch> perches) {

    public static final int PERCHES = 8;
    public static final Tree EMPTY = Tree.of("--------");

    /**
     * Creates a tree from eight characters, one for each perch: L or R for a bird looking left or right, - for no bird.
     */
    public static Tree of(String letters) {
        return new Tree(letters.chars().mapToObj(Perch::of).toList());
    }

    public Perch perch(int number) {
        return perches.get(number - 1);
    }

    Tree landOn(int number) {
        return perch(number) == Perch.EMPTY ? with(number, Perch.LOOKING_LEFT) : this;
    }

    Tree leave(int number) {
        return with(number, Perch.EMPTY);
    }

    Tree turnHeads() {
        return new Tree(perches.stream().map(Perch::turned).toList());
    }

    public Tree with(int number, Perch perch) {
        List<Perch> changed = new ArrayList<>(perches);
        changed.set(number - 1, perch);
        return new Tree(List.copyOf(changed));
    }

    public int birds() {
        return PERCHES - Collections.frequency(perches, Perch.EMPTY);
    }

    /** Returns the numbers of all the perches that are in the given state. */
    List<Integer> numbersOf(Perch kind) {
        return IntStream.rangeClosed(1, PERCHES)
                .filter(number -> perch(number) == kind)
                .boxed()
                .toList();
    }

    String letters() {
        return perches.stream().map(perch -> String.valueOf(perch.letter())).collect(Collectors.joining());
    }
}
