package simcraps_shim;

import java.lang.reflect.*;

/** Starts the class that it is given at the grader's terminal, and reports a crash. */
public final class Launcher implements Thread.UncaughtExceptionHandler, Runnable {
  private static final int FLUSH_EVERY_MS = 100;
  private static final int MOST_FRAMES = 12;

  /** Given up so that running out of memory can still be reported. */
  private static byte[] reserve = new byte[1 << 20];

  public static void main(String[] args) throws Throwable {
    System.setIn(Terminal.IN);
    System.setOut(Terminal.OUT);
    System.setErr(Terminal.OUT);
    Thread.setDefaultUncaughtExceptionHandler(new Launcher());
    Thread flusher = new Thread(null, new Launcher(), "flusher");
    flusher.setDaemon(true);
    flusher.start();
    Runtime.getRuntime().addShutdownHook(new Thread("settler") {
      @Override
      public void run() {
        Terminal.isExiting = true;
        Terminal.settle();
      }
    });
    Terminal.tell("ready");

    Class<?> program = Class.forName(args[0]);
    Method main = mainOf(program);
    main.setAccessible(true);
    Object receiver = Modifier.isStatic(main.getModifiers()) ? null : instanceOf(program);
    if (main.getParameterCount() == 0) main.invoke(receiver);
    else main.invoke(receiver, (Object) new String[0]);
  }

  @Override
  public void run() {
    for (; ; Terminal.report()) java.util.concurrent.locks.LockSupport.parkNanos(FLUSH_EVERY_MS * 1000000L);
  }

  private static Method mainOf(Class<?> program) throws NoSuchMethodException {
    try {
      return program.getDeclaredMethod("main", String[].class);
    } catch (NoSuchMethodException takesNoArguments) {
      return program.getDeclaredMethod("main");
    }
  }

  private static Object instanceOf(Class<?> program) throws ReflectiveOperationException {
    Constructor<?> constructor = program.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }

  @Override
  public void uncaughtException(Thread thread, Throwable error) {
    reserve = null;
    while (isWrapping(error)) error = error.getCause();
    if (error.getClass().getName().equals("java.awt.HeadlessException")) {
      Terminal.tellLast("unsupported\nThe program opens a window, and the grader can only use the console.");
    }
    String place = "";
    StringBuilder trace = new StringBuilder(error.toString());
    int frames = 0;
    for (StackTraceElement frame : error.getStackTrace()) {
      if (!Site.isStudents(frame.getClassName())) continue;
      if (frames == 0) place = frame.getFileName() + ":" + frame.getLineNumber();
      if (++frames <= MOST_FRAMES) trace.append("\n\tat ").append(frame);
    }
    Terminal.tellLast("crash\n" + place + "\n" + error.toString().split("\n")[0] + "\n" + trace);
  }

  private static boolean isWrapping(Throwable error) {
    return error.getCause() != null
        && (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError);
  }
}
