/* Replaces the parts of windows.h that console programs use. The calls for colours, sounds and sleeping do nothing. */
#pragma once

/*
 * The macros below expand to a call of this function. If a macro expanded to an expression in parentheses instead, and
 * the statement before it lacked a semicolon, the compiler would see a function call and report the wrong error.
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
