package dev.labarcade.classroom.seat;

import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Generates students' aliases, such as "Brave Otter". No word in the lists refers to looks, intelligence, skin or
 * origin, or is used as an insult, so no alias can be rude.
 */
final class AliasGenerator {

    private static final List<String> QUALITIES = List.of("""
            Agile Bold Brave Breezy Bright Brisk Calm Cheerful Cosmic Curious Daring Dashing Eager Epic Fearless
            Friendly Gallant Gentle Gleaming Graceful Happy Helpful Heroic Honest Hopeful Jolly Joyful Keen Kind Lively
            Loyal Lucky Lunar Magic Mellow Merry Mighty Nimble Noble Patient Peaceful Plucky Polite Radiant Serene Solar
            Steady Stellar Sunny Swift
            """.strip().split("\\s+"));
    private static final List<String> ANIMALS = List.of("""
            Alpaca Antelope Axolotl Badger Bison Caribou Cheetah Condor Cricket Dolphin Dragonfly Eagle Egret Falcon
            Finch Firefly Flamingo Gazelle Gecko Hedgehog Heron Ibis Iguana Jaguar Kestrel Kingfisher Koala Lark Leopard
            Llama Lynx Marmot Meerkat Narwhal Ocelot Octopus Orca Osprey Otter Owl Pelican Penguin Puffin Quokka Reindeer
            Robin Seahorse Sparrow Toucan Wren
            """.strip().split("\\s+"));

    private AliasGenerator() {}

    static String random() {
        return pick(QUALITIES) + " " + pick(ANIMALS);
    }

    private static String pick(List<String> words) {
        return words.get(ThreadLocalRandom.current().nextInt(words.size()));
    }
}
