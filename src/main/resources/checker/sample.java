// The checker builds this program when a student's does not compile, to see that its own support code does.
class Sample {
    public static void main(String[] arguments) throws InterruptedException {
        Thread.sleep(1);
    }
}
