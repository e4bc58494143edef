// The Troll's Treasure. Build it with: g++ -Wall -o hunt hunt.cpp
// Name: Model Solution

#include <cctype>
#include <cmath>
#include <cstdio>
#include <iostream>
#include <random>
#include <string>
#include <vector>

// The messages, for std::printf, and the art.
constexpr char TITLE[] = "The Troll's Treasure\n";
constexpr char STORY[] = "A troll has buried treasure in a field.\n";
constexpr char SIZE_PROMPT[] = "Field size (5 to 26, such as 10 or 12x8): ";
constexpr char BAD_SIZE[] = "The field must be from 5x5 to 26x26.\n";
constexpr char DIG_PROMPT[] = "Dig where (column then row, such as CD; q=quit)? ";
constexpr char OFF_THE_FIELD[] = "That is not on the field. Columns are A to %c, rows A to %c.\n";
constexpr char MISS[] = "No treasure at %s. Distance: %.2f\n";
constexpr char HIT[] = "You found a treasure at %s!\n";
constexpr char TREASURES_LEFT[] = "Treasures left: %d\n";
constexpr char WON[] = "You beat the troll in %d tries!\n";
constexpr char WON_AT_ONCE[] = "You beat the troll in 1 try!\n";
constexpr char ALREADY_DUG[] = "You already dug at %s.\n";
constexpr char FAREWELL[] = "The troll keeps the treasure.\n";

// Returns a number from 0 to n - 1. These dice do their sums in 64 bits.
int draw(std::minstd_rand &dice, int n)
{
    return static_cast<int>(dice() % n);
}

// Returns the value of the argument name=value, or the fallback if there is none.
std::string argument(int argc, char *argv[], const std::string &name, const std::string &fallback)
{
    for (int i = 1; i < argc; i++) {
        std::string word = argv[i];
        if (word.rfind(name + "=", 0) == 0) {
            return word.substr(name.size() + 1);
        }
    }
    return fallback;
}

// Reads the next line that is not blank, without the white space at its ends. Returns false if the input has run out.
bool readCommand(std::string &command)
{
    std::fflush(stdout);
    if (!std::getline(std::cin >> std::ws, command)) {
        return false;
    }
    command.erase(command.find_last_not_of(" \t\r\f\v") + 1);
    return true;
}

const int SMALLEST = 5;
const int LARGEST = 26;

struct Cell {
    int column;
    int row;
};

struct Hunt {
    int width = 0;
    int height = 0;
    int tries = 0;
    bool blocksRepeats = false;
    bool marksDistance = false;
    std::string marks[LARGEST][LARGEST];
    std::vector<Cell> buried;
};

// Passes over the spaces and tabs from this place on.
size_t skipSpaces(const std::string &text, size_t at)
{
    while (at < text.size() && (text[at] == ' ' || text[at] == '\t')) {
        at++;
    }
    return at;
}

// Reads the digits from this place on. Returns 0 if there are none, and never much more than the largest size.
int readNumber(const std::string &text, size_t &at)
{
    int number = 0;
    while (at < text.size() && std::isdigit(static_cast<unsigned char>(text[at]))) {
        number = std::min(1000, 10 * number + (text[at++] - '0'));
    }
    return number;
}

// Takes one number or two as the size. Returns whether that is a size.
bool parseSize(const std::string &text, Hunt &hunt)
{
    size_t at = 0;
    hunt.width = readNumber(text, at);
    hunt.height = hunt.width;
    if (at < text.size()) {
        at = skipSpaces(text, at);
        at = skipSpaces(text, at + (std::string("xX*,").find(text[at]) != std::string::npos ? 1 : 0));
        hunt.height = readNumber(text, at);
    }
    return at == text.size() && hunt.width >= SMALLEST && hunt.width <= LARGEST && hunt.height >= SMALLEST && hunt.height <= LARGEST;
}

// Takes two letters as a cell. Returns whether that is on the field.
bool parseCell(const std::string &text, const Hunt &hunt, Cell &cell)
{
    size_t at = skipSpaces(text, 1);
    at = skipSpaces(text, at + (at < text.size() && text[at] == ',' ? 1 : 0));
    if (at + 1 != text.size()) {
        return false;
    }
    cell = {std::toupper(text[0]) - 'A', std::toupper(text[at]) - 'A'};
    return cell.column >= 0 && cell.column < hunt.width && cell.row >= 0 && cell.row < hunt.height;
}

// Asks, and returns false if the player quits or the input has run out.
bool ask(const char *prompt, std::string &command)
{
    std::printf("%s", prompt);
    if (!readCommand(command)) {
        return false;
    }
    if (command == "q" || command == "Q") {
        std::printf(FAREWELL);
        return false;
    }
    return true;
}

// Asks for the size until there is one. Returns false if the game ends first.
bool askForSize(Hunt &hunt)
{
    std::string command;
    while (ask(SIZE_PROMPT, command)) {
        if (parseSize(command, hunt)) {
            return true;
        }
        std::printf(BAD_SIZE);
    }
    return false;
}

// Returns the distance to the nearest treasure that is still buried.
double nearest(const Hunt &hunt, Cell cell)
{
    double least = 1000;
    for (Cell treasure : hunt.buried) {
        int across = treasure.column - cell.column;
        int down = treasure.row - cell.row;
        least = std::min(least, std::sqrt(across * across + down * down));
    }
    return least;
}

// Buries each treasure in a cell of its own.
void bury(Hunt &hunt, std::minstd_rand &dice, size_t count)
{
    while (hunt.buried.size() < count) {
        int number = draw(dice, hunt.width * hunt.height);
        Cell cell = {number % hunt.width, number / hunt.width};
        if (nearest(hunt, cell) > 0) {
            hunt.buried.push_back(cell);
        }
    }
}

// Prints the field under its column letters.
void printField(const Hunt &hunt)
{
    int cellWidth = hunt.marksDistance ? 3 : 2;
    std::printf(" ");
    for (int column = 0; column < hunt.width; column++) {
        std::printf("%*c", cellWidth, 'A' + column);
    }
    for (int row = 0; row < hunt.height; row++) {
        std::printf("\n%c", 'A' + row);
        for (int column = 0; column < hunt.width; column++) {
            const std::string &mark = hunt.marks[row][column];
            std::printf("%*s", cellWidth, mark.empty() ? "." : mark.c_str());
        }
    }
    std::printf("\n");
}

// Takes a treasure out of the ground, and says how that leaves the game.
void collect(Hunt &hunt, Cell cell, const char *name)
{
    for (size_t i = 0; i < hunt.buried.size(); i++) {
        if (hunt.buried[i].column == cell.column && hunt.buried[i].row == cell.row) {
            hunt.buried.erase(hunt.buried.begin() + i);
        }
    }
    std::printf(HIT, name);
    if (!hunt.buried.empty()) {
        std::printf(TREASURES_LEFT, static_cast<int>(hunt.buried.size()));
    } else if (hunt.tries == 1) {
        std::printf(WON_AT_ONCE);
    } else {
        std::printf(WON, hunt.tries);
    }
}

// Makes one try.
void dig(Hunt &hunt, Cell cell, const char *name)
{
    double distance = nearest(hunt, cell);
    std::string &mark = hunt.marks[cell.row][cell.column];
    hunt.tries++;
    if (distance == 0) {
        mark = "$";
    } else if (mark != "$") {
        mark = hunt.marksDistance ? std::to_string(std::lround(distance)) : "X";
    }
    printField(hunt);
    if (distance == 0) {
        collect(hunt, cell, name);
    } else {
        std::printf(MISS, name, distance);
    }
}

// Takes digs until the game ends.
void play(Hunt &hunt)
{
    std::string command;
    while (!hunt.buried.empty() && ask(DIG_PROMPT, command)) {
        Cell cell;
        if (!parseCell(command, hunt, cell)) {
            std::printf(OFF_THE_FIELD, 'A' + hunt.width - 1, 'A' + hunt.height - 1);
            continue;
        }
        const char name[] = {static_cast<char>('A' + cell.column), static_cast<char>('A' + cell.row), '\0'};
        if (hunt.blocksRepeats && !hunt.marks[cell.row][cell.column].empty()) {
            std::printf(ALREADY_DUG, name);
        } else {
            dig(hunt, cell, name);
        }
    }
}

// Opens the game, and plays it.
int main(int argc, char *argv[])
{
    std::minstd_rand dice(std::stol(argument(argc, argv, "seed", "1")));
    Hunt hunt;
    hunt.blocksRepeats = argument(argc, argv, "repeats", "block") == "block";
    hunt.marksDistance = argument(argc, argv, "marks", "x") == "distance";
    std::printf(TITLE);
    std::printf(STORY);
    if (parseSize(argument(argc, argv, "size", ""), hunt) || askForSize(hunt)) {
        bury(hunt, dice, std::stoi(argument(argc, argv, "treasures", "1")));
        printField(hunt);
        play(hunt);
    }
    return 0;
}
