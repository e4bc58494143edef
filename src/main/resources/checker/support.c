/* Linked into each C and C++ program that the checker builds. Its functions give way to the program's own definitions. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#include <unistd.h>

/* Returns the seed of the case that is being played. The checker puts it in the environment. */
static unsigned seed_of_the_case(void)
{
    const char *text = getenv("ARCADE_SEED");
    unsigned seed = 1;
    if (text != NULL) {
        sscanf(text, "%u", &seed);
    }
    return seed;
}

/* Turns off buffering, so that a crash loses no output, and seeds rand() for a program that never does. */
__attribute__((constructor)) static void prepare(void)
{
    setvbuf(stdout, NULL, _IONBF, 0);
    srand(seed_of_the_case());
}

/* Clearing the screen needs no shell, and nobody is there to press a key. */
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
/* Nobody waits in real time. */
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

/* The clock starts from the case's seed, so srand(time(NULL)) plays the same game each time that the case is run.
   Each call finds a new second, which ends a loop that waits for one. */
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
