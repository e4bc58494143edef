/* This file is linked into each C and C++ program that the checker builds. Its replacements for library functions are
   weak symbols, so a student's own function of the same name takes precedence. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#include <unistd.h>

/* Returns the seed of the current test case, which the checker passes in an environment variable. */
static unsigned seed_of_the_case(void)
{
    const char *text = getenv("ARCADE_SEED");
    unsigned seed = 1;
    if (text != NULL) {
        sscanf(text, "%u", &seed);
    }
    return seed;
}

/* Turns off buffering, so that a crash loses no output, and seeds rand() in case the program never calls srand(). */
__attribute__((constructor)) static void prepare(void)
{
    setvbuf(stdout, NULL, _IONBF, 0);
    srand(seed_of_the_case());
}

/* Replaces system(). It prints a form feed to clear the screen, and skips commands that wait or set up the console,
   because there is no user to press a key. Any other command is run. */
#ifndef _WIN32
__attribute__((weak))
#endif
int system(const char *command)
{
    static const char *const needless[] = {"cls", "clear", "pause", "sleep", "timeout", "color", "chcp", "title", "mode"};
    for (unsigned i = 0; command != NULL && i < sizeof needless / sizeof *needless; i++) {
        if (strncasecmp(command, needless[i], strlen(needless[i])) == 0 && strchr(command, '&') == NULL) {
            return fputs(i < 2 ? "\f" : "", stdout) < 0;
        }
    }
    return command == NULL || pclose(popen(command, "w"));
}

#ifndef _WIN32
/* The three sleep functions return at once, so that a check does not wait. */
__attribute__((weak)) unsigned sleep(unsigned seconds)
{
    return 0;
}

__attribute__((weak)) int usleep(useconds_t microseconds)
{
    return 0;
}

__attribute__((weak)) int nanosleep(const struct timespec *length, struct timespec *left)
{
    return 0;
}

/* Replaces time() with a clock that starts from the test case's seed, so that srand(time(NULL)) gives the same game on
   every run of the case. Each call advances the clock by a second, so a loop that waits for the clock ends quickly. */
__attribute__((weak)) time_t time(time_t *result)
{
    static time_t now;
    if (now == 0) {
        now = 1000000000 + seed_of_the_case() % 1000000000;
    }
    now++;
    return result == NULL ? now : (*result = now);
}
#endif
