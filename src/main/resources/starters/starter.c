// {{title}}. Build it with: gcc -Wall -o {{id}} {{id}}.c -lm
{{header}}
#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LINE_SIZE 100

/* The game's messages and ASCII art. Print a message with printf. */
{{constants}}

/* Returns a number from 0 to n - 1. *state starts as the seed, and needs all its 64 bits. */
int draw(long long *state, int n)
{
    *state = *state * 48271 % 2147483647;
    return (int) (*state % n);
}

/* Returns the value of the argument name=value, or the fallback if there is none. */
const char *argument(int argc, char *argv[], const char *name, const char *fallback)
{
    size_t length = strlen(name);
    for (int i = 1; i < argc; i++) {
        if (strncmp(argv[i], name, length) == 0 && argv[i][length] == '=') {
            return argv[i] + length + 1;
        }
    }
    return fallback;
}

/* Reads the next line that is not blank, without the white space at its ends. Returns 0 if the input has run out. */
int read_command(char command[LINE_SIZE])
{
    fflush(stdout);
    if (scanf(" %99[^\n]", command) != 1) {
        return 0;
    }
    size_t length = strlen(command);
    while (length > 0 && isspace((unsigned char) command[length - 1])) {
        command[--length] = '\0';
    }
    return 1;
}

/* A short demonstration. Keep its first line, and replace the rest with your game. */
int main(int argc, char *argv[])
{
    long long dice = atoll(argument(argc, argv, "seed", "1"));
    char command[LINE_SIZE];
    printf("draw(100) gives %d. Type a line: ", draw(&dice, 100));
    if (read_command(command)) {
        printf("You typed \"%s\".\n", command);
    }
    return 0;
}
