/* Birds in a Tree. Build it with: gcc -Wall -o birds birds.c -lm */

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LINE_SIZE 100

/* The messages, for printf, and the art. */
#define TITLE "Birds in a Tree\n"
#define MINUTES "Minutes since the cat: %d\n"
#define PROMPT "Command (n=next, c=cat, q=quit): "
#define REFUSAL "Please type n, c or q.\n"
#define FAREWELL "The birds wave goodbye.\n"
#define EARLY_PROMPT "Command (n=next, q=quit): "
#define EARLY_REFUSAL "Please type n or q.\n"
#define BIRD_LOOKING_LEFT "<o)"
#define BIRD_LOOKING_RIGHT "(o>"
#define CAT "" \
    "|_|  /\\_/\\   /|\n" \
    " |  (=^.^=)  ||\n" \
    " o--/ \\v/ \\--o\n" \
    "   (__m_m__)~~\n"
#define TREE "" \
    "                .,&&&&&&&&&&&&,.\n" \
    "          .,&&&&&&&&&&&&&&&&&&&&&&&&,.\n" \
    "      .&&&&&&&&&''&&&&&&&&&&&&''&&&&&&&&&.\n" \
    "    ,&&&&&''          '&&'          ''&&&&&,\n" \
    "  ,&&&&'                                '&&&&,\n" \
    " ,&&&'    &---------        ---------&    '&&&,\n" \
    " &&&'               \\      /               '&&&\n" \
    "&&&'                 \\____/                 '&&&\n" \
    "&&& &-------------__  |  |  __-------------& &&&\n" \
    "&&&,                \\_|  |_/                ,&&&\n" \
    "'&&&,                 |  |                 ,&&&'\n" \
    " '&&&&, &---------____|  |____---------& ,&&&&'\n" \
    "   '&&&&&,.           |  |           .,&&&&&'\n" \
    "      ''&&&&&'        |  |        '&&&&&''\n" \
    "                      |  |\n" \
    "                      |()|\n" \
    "     *                |  |\n" \
    "  ,, v    ,,         /    \\\n" \
    "^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n"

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

#define PERCHES 8
#define TREE_LINES 19
#define TREE_WIDTH 60

struct garden {
    int stage;
    char perches[PERCHES + 1];
    int minutes;
    int cat_is_here;
    int cat_was_here;
    long long dice;
};

/* Step 1, as far as the stage has come. */
struct garden start(int argc, char *argv[])
{
    struct garden garden = {atoi(argument(argc, argv, "stage", "10")), "--------", 0, 0, 0, 1};
    garden.dice = atoll(argument(argc, argv, "seed", "1"));
    if (garden.stage >= 2 && garden.stage <= 5) {
        memcpy(garden.perches, argument(argc, argv, "birds", "LRLRLRLR"), garden.stage == 2 ? 1 : PERCHES);
    }
    garden.cat_is_here = garden.stage == 7 || (garden.stage == 8 && strcmp(argument(argc, argv, "cat", "off"), "on") == 0);
    if (garden.stage == 10) {
        garden.minutes = 1;
        garden.cat_was_here = 1;
    }
    return garden;
}

/* Step 5. */
void move_birds(struct garden *garden)
{
    int landing = draw(&garden->dice, PERCHES);
    int leaving = draw(&garden->dice, PERCHES);
    if (garden->perches[landing] == '-') {
        garden->perches[landing] = 'L';
    }
    garden->perches[leaving] = '-';
    for (int i = 0; i < PERCHES; i++) {
        if (garden->perches[i] != '-') {
            garden->perches[i] = garden->perches[i] == 'L' ? 'R' : 'L';
        }
    }
    if (garden->stage == 10 && garden->cat_was_here) {
        memset(garden->perches, '-', PERCHES);
    }
}

/* Writes art over the picture, but for its spaces. */
void paint(char picture[TREE_LINES][TREE_WIDTH], int line, int left, const char *art)
{
    for (int column = left; *art != '\0'; art++, column++) {
        if (*art == '\n') {
            line++;
            column = left - 1;
        } else if (*art != ' ') {
            picture[line][column] = *art;
        }
    }
}

/* Prints the picture without the spaces at the ends of its lines. */
void print_picture(char picture[TREE_LINES][TREE_WIDTH])
{
    for (int line = 0; line < TREE_LINES; line++) {
        int length = TREE_WIDTH;
        while (length > 0 && picture[line][length - 1] == ' ') {
            length--;
        }
        printf("%.*s\n", length, picture[line]);
    }
}

/* Step 6. */
void print_tree(const struct garden *garden)
{
    const int lines[PERCHES] = {4, 4, 7, 7, 7, 7, 10, 10};
    const int columns[PERCHES] = {13, 32, 6, 14, 31, 39, 11, 34};
    char picture[TREE_LINES][TREE_WIDTH];
    memset(picture, ' ', sizeof picture);
    paint(picture, 0, 0, TREE);
    for (int i = 0; i < PERCHES; i++) {
        if (garden->perches[i] != '-') {
            paint(picture, lines[i], columns[i], garden->perches[i] == 'L' ? BIRD_LOOKING_LEFT : BIRD_LOOKING_RIGHT);
        }
    }
    if (garden->cat_is_here) {
        paint(picture, 14, 31, CAT);
    }
    print_picture(picture);
}

/* Steps 2 to 6. */
void show_frame(struct garden *garden)
{
    printf("\n");
    printf(TITLE);
    if (garden->stage >= 5) {
        printf(MINUTES, garden->minutes);
    }
    if (garden->stage >= 6) {
        move_birds(garden);
    }
    print_tree(garden);
}

/* Steps 7 and 8. Returns n, c or q, or 0 if the input has run out. */
char ask(int knows_the_cat)
{
    char command[LINE_SIZE];
    while (1) {
        printf(knows_the_cat ? PROMPT : EARLY_PROMPT);
        if (!read_command(command)) {
            return 0;
        }
        char letter = (char) tolower((unsigned char) command[0]);
        if (strlen(command) == 1 && strchr(knows_the_cat ? "ncq" : "nq", letter)) {
            return letter;
        }
        printf(knows_the_cat ? REFUSAL : EARLY_REFUSAL);
    }
}

/* Steps 9 and 10. */
void next_minute(struct garden *garden, int cat_called)
{
    garden->minutes = cat_called ? 0 : garden->minutes + 1;
    garden->cat_was_here = garden->cat_is_here;
    if (garden->stage >= 9) {
        garden->cat_is_here = cat_called;
    }
}

/* Shows frames until the player quits. */
int main(int argc, char *argv[])
{
    struct garden garden = start(argc, argv);
    show_frame(&garden);
    while (garden.stage >= 4) {
        char command = ask(garden.stage >= 9);
        if (command == 'q') {
            printf(FAREWELL);
        }
        if (command == 'q' || command == 0) {
            break;
        }
        next_minute(&garden, command == 'c');
        show_frame(&garden);
    }
    return 0;
}
