/* If a student's program does not compile, the checker builds this correct sample to test its own support code. */
#include <conio.h>
#include <stdio.h>
#include <time.h>
#include <windows.h>

int main(void)
{
    char word[10];
    Sleep(1);
    return scanf_s("%9s", word, 10) + _getch();
}
