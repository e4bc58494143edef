// If a student's program does not compile, the checker builds this correct sample to test its own support code.
class Sample {
    public static void main(String[] arguments) throws InterruptedException {
        Thread.sleep(1);
    }
}
