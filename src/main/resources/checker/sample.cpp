// If a student's program does not compile, the checker builds this correct sample to test its own support code.
#include <conio.h>
#include <ctime>
#include <iostream>
#include <windows.h>

int main()
{
    char word[10];
    Sleep(1);
    strcpy_s(word, "sample");
    std::cout << word << _getch();
}
