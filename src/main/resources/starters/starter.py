# {{title}}. Run it with: python3 {{id}}.py seed=1
{{header}}
import sys

# The game's messages and ASCII art. Print a message with the function show below.
{{constants}}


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


def main():
    """A short demonstration. Keep its first line, and replace the rest with your game."""
    dice = Dice(int(argument("seed", "1")))
    show("draw(100) gives %d. Type a line: ", dice.draw(100))
    command = read_command()
    if command is not None:
        show('You typed "%s".\n', command)


if __name__ == "__main__":
    main()
