#include <random>

// Returns a number from 0 to n - 1. Make the dice once: std::minstd_rand dice(seed);
int draw(std::minstd_rand &dice, int n)
{
    return static_cast<int>(dice() % n);
}
