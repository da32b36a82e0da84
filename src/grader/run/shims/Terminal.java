package simcraps_shim;

import java.io.*;
import java.nio.charset.StandardCharsets;

/** The channel to the grader. It also stands in for System.console() and for sleeping. */
public final class Terminal {
  static final PrintStream OUT = openOutput();
  static final InputStream IN = new Keyboard();
  private static final BufferedReader REPLIES = utf8(new FileInputStream(FileDescriptor.in));
  private static final Terminal CONSOLE = new Terminal();

  private final BufferedReader reader = utf8(IN);

  static void tell(String message) {
    OUT.print("\0simcraps\0" + message + "\n");
  }

  static synchronized String ask(String request) {
    tell(request);
    try {
      String reply = REPLIES.readLine();
      if (reply != null) return reply;
    } catch (IOException graderIsGone) {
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
      return new PrintStream(new FileOutputStream(FileDescriptor.out), true, "UTF-8") {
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
