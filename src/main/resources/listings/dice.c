/* Returns a number from 0 to n - 1. *state starts as the seed. */
int draw(long long *state, int n)
{
    *state = *state * 48271 % 2147483647;
    return (int) (*state % n);
}
