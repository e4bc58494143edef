// {{title}}. Build it with: g++ -Wall -o {{id}} {{id}}.cpp
{{header}}
#include <cctype>
#include <cmath>
#include <cstdio>
#include <iostream>
#include <random>
#include <string>

// The game's messages and ASCII art. Print a message with std::printf.
{{constants}}

// Returns a number from 0 to n - 1. These dice calculate with 64 bits.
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

// A short demonstration. Keep its first line, and replace the rest with your game.
int main(int argc, char *argv[])
{
    std::minstd_rand dice(std::stol(argument(argc, argv, "seed", "1")));
    std::string command;
    std::printf("draw(100) gives %d. Type a line: ", draw(dice, 100));
    if (readCommand(command)) {
        std::printf("You typed \"%s\".\n", command.c_str());
    }
    return 0;
}
