/* Stands in for windows.h, as far as console programs use it. Colours and sounds are left out, and nobody waits. */
#pragma once

/*
 * The macros below call this function. If they began with a bracket, the compiler would read a missing semicolon before
 * one of them as a call, and report the wrong error.
 */
static inline int windows_success(void) {
    return 1;
}

#ifdef _WIN32
#include_next <windows.h>
#else
#include <time.h>
typedef void *HANDLE;
typedef int BOOL;
typedef short SHORT;
typedef unsigned short WORD;
typedef unsigned UINT;
typedef unsigned long DWORD;
typedef struct {
    SHORT X, Y;
} COORD;
#define TRUE 1
#define FALSE 0
#define CP_UTF8 65001
#define STD_OUTPUT_HANDLE 0
#define GetStdHandle(which) ((HANDLE) 0)
#define GetTickCount() ((DWORD) time(NULL) * 1000)
#define SetConsoleTextAttribute(...) windows_success()
#define SetConsoleCursorPosition(...) windows_success()
#define SetConsoleTitle(...) windows_success()
#define SetConsoleTitleA(...) windows_success()
#define SetConsoleOutputCP(...) windows_success()
#define SetConsoleCP(...) windows_success()
#endif
#define Beep(...) windows_success()
#define Sleep(...) windows_success()
