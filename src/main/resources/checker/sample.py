# If a student's program does not compile, the checker compiles this correct sample to test that Python works.
print("sample")
