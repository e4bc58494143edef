# The checker compiles this program when a student's does not compile, to see that Python itself works.
print("sample")
