/* Stands in for conio.h. Its functions are in visual-studio.h, which the compiler has already read. */
