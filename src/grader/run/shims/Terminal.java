package simcraps_shim;

import java.io.*;
import java.nio.charset.StandardCharsets;

/** The channel to the grader. It also stands in for System.console() and for sleeping. */
public final class Terminal {
  private static final int REMEMBERED = 4096;
  static final PrintStream OUT = openOutput();
  static final InputStream IN = new Keyboard();
  private static final BufferedReader REPLIES = utf8(new FileInputStream(FileDescriptor.in));
  private static final Terminal CONSOLE = new Terminal();

  /** The latest requests and replies, in rings. */
  private static final String[] KINDS = new String[REMEMBERED];
  private static final long[] SIZES = new long[REMEMBERED], NUMBERS = new long[REMEMBERED];
  /** The period is 0 unless the draws from `start` to before `end` are being repeated. */
  private static long draws, period, start, end, reported;
  private static Thread roller;
  /** The program's own shutdown hooks may still print. */
  static volatile boolean isExiting;

  private final BufferedReader reader = utf8(IN);

  /** Ends any repeat, and sends all that is held back. */
  static synchronized void settle() {
    if (period > 0) OUT.print("\0simcraps\0repeated " + (draws - start) + "\n");
    period = 0;
    OUT.flush();
  }

  static synchronized void tell(String message) {
    if (period > 0) settle();
    OUT.print("\0simcraps\0" + message + "\n");
    OUT.flush();
  }

  /** A program that hangs still shows what it printed, and a slow one is not taken to hang. */
  static synchronized void report() {
    if (period > 0 && draws > reported) OUT.print("\0simcraps\0repeating\n");
    reported = draws;
    OUT.flush();
  }

  static void tellLast(String message) {
    tell(message);
    Runtime.getRuntime().halt(1);
  }

  /** A fraction has no size, and is given as the bits of a double. */
  static synchronized long draw(String kind, long size) {
    if (roller == null) roller = Thread.currentThread();
    if (roller != Thread.currentThread()) {
      tellLast("unsupported\nThe program rolls dice in more than one thread, which the grader cannot follow.");
    }
    int now = (int) (draws % REMEMBERED), then = (int) ((draws - period) % REMEMBERED);
    if (period > 0 && draws < end && then >= 0 && kind.equals(KINDS[then]) && size == SIZES[then]) {
      NUMBERS[now] = NUMBERS[then];
    } else {
      String[] reply = ask(kind + (size > 0 ? " " + size : "") + " " + Site.here()).split(" ");
      if (reply.length > 1) {
        period = Long.parseLong(reply[1]);
        start = draws;
        end = draws + Long.parseLong(reply[2]);
        return draw(kind, size);
      }
      NUMBERS[now] = size > 0 ? Long.parseLong(reply[0]) : Double.doubleToLongBits(Double.parseDouble(reply[0]));
    }
    KINDS[now] = kind;
    SIZES[now] = size;
    draws++;
    return NUMBERS[now];
  }

  static synchronized String ask(String request) {
    tell(request);
    try {
      String reply = REPLIES.readLine();
      if ("\0again".equals(reply)) Launcher.restart();
      else if (reply != null) return reply;
    } catch (Exception cannotGoOn) {
      // The same as no reply.
    }
    Runtime.getRuntime().halt(0);
    return null;
  }

  private static BufferedReader utf8(InputStream bytes) {
    return new BufferedReader(new InputStreamReader(bytes, StandardCharsets.UTF_8));
  }

  private static PrintStream openOutput() {
    try {
      return new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)), false, "UTF-8") {
        @Override
        public void write(byte[] bytes, int offset, int length) {
          super.write(bytes, offset, length);
          if (isExiting) flush();
        }

        @Override
        public void close() {} // The channel outlives a program's use of it.
      };
    } catch (UnsupportedEncodingException impossible) {
      throw new AssertionError(impossible);
    }
  }

  /** Gives one line a read, as a terminal does, so that no Scanner takes another's answer. */
  private static final class Keyboard extends InputStream {
    private ByteArrayInputStream line = new ByteArrayInputStream(new byte[0]);
    private boolean isClosed;

    private InputStream line() throws IOException {
      if (isClosed) throw new IOException("Stream closed");
      if (line.available() == 0) {
        line = new ByteArrayInputStream((ask("line") + "\n").getBytes(StandardCharsets.UTF_8));
      }
      return line;
    }

    @Override
    public int read() throws IOException {
      return line().read();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      return length == 0 ? 0 : line().read(bytes, offset, length);
    }

    @Override
    public int available() {
      return line.available();
    }

    @Override
    public void close() {
      isClosed = true;
    }
  }

  public static void sleep(long time) throws InterruptedException {}

  public static void sleep(long millis, int nanos) throws InterruptedException {}

  public static void sleep(java.time.Duration time) throws InterruptedException {}

  public static Terminal console() {
    return CONSOLE;
  }

  public String readLine() {
    return ask("line");
  }

  public String readLine(String format, Object... values) {
    return printf(format, values).readLine();
  }

  public char[] readPassword() {
    return readLine().toCharArray();
  }

  public char[] readPassword(String format, Object... values) {
    return readLine(format, values).toCharArray();
  }

  public Terminal printf(String format, Object... values) {
    OUT.printf(format, values);
    return this;
  }

  public Terminal format(String format, Object... values) {
    return printf(format, values);
  }

  public Reader reader() {
    return reader;
  }

  public PrintWriter writer() {
    return new PrintWriter(OUT, true);
  }

  public void flush() {}
}
