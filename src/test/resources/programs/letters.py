# Guess My Letter. Run it with: python3 letters.py seed=1
# Student id: 0
#
# Start time: 9:00
# End time: 10:30
# This program is all my own work: [x] yes  [ ] no
#
# Pseudocode:
#   greet the player
#   until they stop: pick a letter, answer guesses until the right one, and ask for another round
# End of the pseudocode.

import sys

# The messages, for show, and the art.
TITLE = "Guess My Letter\n"
GREETING = "AI: Hello, human! Let us play.\n"
ROUND = "AI: Round %d. ...%s...\n"
PICKED = "AI: I have picked a secret letter.\n"
GUESS_PROMPT = "Turn %d. Your guess? "
WRONG = "AI: No, my letter comes %s %c.\n"
SIDE_BEFORE = "before"
SIDE_AFTER = "after"
DIGIT = "AI: %d is a digit. I only think of letters.\n"
SYMBOL = "AI: %s is not a letter from A to Z, nor a digit.\n"
TOO_LONG = "AI: One character at a time, please.\n"
RIGHT = "AI: Yes, it was %c! You took %d turns!\n"
RIGHT_AT_ONCE = "AI: Yes, it was %c! You took 1 turn!\n"
INSULT = "AI: Do take your time. The alphabet is going nowhere.\n"
AGAIN_PROMPT = "Play again (y/n)? "
YES_OR_NO = "AI: Please answer y or n.\n"
FAREWELL = "AI: Thanks for playing %d rounds with me!\n"
FAREWELL_AFTER_ONE = "AI: Thanks for playing 1 round with me!\n"


class Dice:
    """The dice, which start from a seed."""

    def __init__(self, seed):
        """Starts the dice."""
        self.state = seed

    def draw(self, n):
        """Returns a number from 0 to n - 1."""
        self.state = self.state * 48271 % 2147483647
        return self.state % n


def argument(name, fallback):
    """Returns the value of the argument name=value, or the fallback if there is none."""
    for word in sys.argv[1:]:
        if word.startswith(name + "="):
            return word[len(name) + 1:]
    return fallback


def show(message, *values):
    """Prints a message with its values, and adds no newline of its own."""
    print(message % values, end="", flush=True)


def read_command():
    """Returns the next line that is not blank, without the white space at its ends, or None if the input has run out."""
    for line in sys.stdin:
        if line.strip():
            return line.strip()
    return None


def open_round(number, dice, clue):
    """Picks the secret, prints the round's opening, and returns the secret."""
    secret = chr(ord("A") + dice.draw(26))
    alphabet = "abcdefghijklmnopqrstuvwxyz"
    show(ROUND, number, alphabet.replace(secret.lower(), secret) if clue else alphabet)
    show(PICKED)
    return secret


def answer(guess, secret, turn):
    """Replies to a single character, and returns whether it is the secret."""
    letter = guess.upper()
    if "0" <= guess <= "9":
        show(DIGIT, int(guess))
    elif not "A" <= letter <= "Z":
        show(SYMBOL, guess)
    elif letter != secret:
        show(WRONG, SIDE_BEFORE if secret < letter else SIDE_AFTER, letter)
    elif turn == 1:
        show(RIGHT_AT_ONCE, letter)
    else:
        show(RIGHT, letter, turn)
    return letter == secret


def play_round(secret):
    """Takes guesses until the right one. Returns False if the input runs out first."""
    turn = 1
    while True:
        show(GUESS_PROMPT, turn)
        guess = read_command()
        if guess is None:
            return False
        if len(guess) > 1:
            show(TOO_LONG)
            continue
        won = answer(guess, secret, turn)
        if turn > 25:
            show(INSULT)
        if won:
            return True
        turn += 1


def plays_again(rounds):
    """Asks until the player says yes or no, and says farewell after a no."""
    while True:
        show(AGAIN_PROMPT)
        command = read_command()
        if command is None:
            return False
        if command.lower() in ("y", "yes"):
            return True
        if command.lower() in ("n", "no"):
            show(FAREWELL_AFTER_ONE if rounds == 1 else FAREWELL % rounds)
            return False
        show(YES_OR_NO)


def main():
    """Opens the game, and plays rounds."""
    dice = Dice(int(argument("seed", "1")))
    clue = argument("clue", "on") == "on"
    show(TITLE)
    show(GREETING)
    number = 1
    while play_round(open_round(number, dice, clue)) and plays_again(number):
        number += 1


if __name__ == "__main__":
    main()
