package simcraps_shim;

import java.lang.reflect.*;
import java.net.URL;
import java.net.URLClassLoader;

/** Starts the class that it is given at the grader's terminal, and reports a crash. */
public final class Launcher extends Thread implements Thread.UncaughtExceptionHandler {
  private static final int FLUSH_EVERY_MS = 100;
  private static final int MOST_FRAMES = 12;
  /** What earlier runs hold on to must not be missed by the next. */
  private static final long MOST_BYTES_KEPT = 32 << 20;

  private static final Thread SETTLER = new Thread("settler") {
    @Override
    public void run() {
      Terminal.isExiting = true;
      Terminal.settle();
    }
  };

  /** Given up so that running out of memory can still be reported. */
  private static byte[] reserve = new byte[1 << 20];
  private static String mainClass;

  public Launcher(String name) {
    super("main");
    mainClass = name;
  }

  public static void main(String[] args) {
    new Launcher(args[0]).start();
  }

  @Override
  public void run() {
    System.setIn(Terminal.IN);
    System.setOut(Terminal.OUT);
    System.setErr(Terminal.OUT);
    setDefaultUncaughtExceptionHandler(this);
    Thread flusher = new Thread("flusher") {
      @Override
      public void run() {
        for (; ; Terminal.report()) java.util.concurrent.locks.LockSupport.parkNanos(FLUSH_EVERY_MS * 1000000L);
      }
    };
    flusher.setDaemon(true);
    flusher.start();
    Runtime.getRuntime().addShutdownHook(SETTLER);
    Terminal.tell("ready");
    try {
      Class<?> program = Class.forName(mainClass);
      Method main = mainOf(program);
      main.setAccessible(true);
      Object receiver = Modifier.isStatic(main.getModifiers()) ? null : instanceOf(program);
      if (main.getParameterCount() == 0) main.invoke(receiver);
      else main.invoke(receiver, (Object) new String[0]);
    } catch (ReflectiveOperationException failure) {
      uncaughtException(this, failure);
    }
    if (Boolean.getBoolean("simcraps.restarts")) Terminal.ask("exited");
  }

  /** Leaves this run's thread where it is for good, and starts one with fresh copies of all classes. */
  static void restart() throws ReflectiveOperationException, InterruptedException {
    Runtime runtime = Runtime.getRuntime();
    if (runtime.totalMemory() - runtime.freeMemory() > MOST_BYTES_KEPT) return;
    reserve = null;
    runtime.removeShutdownHook(SETTLER);
    URL[] classes = {Launcher.class.getProtectionDomain().getCodeSource().getLocation()};
    ClassLoader loader = new URLClassLoader(classes, ClassLoader.getSystemClassLoader().getParent());
    Thread next = (Thread) loader.loadClass(Launcher.class.getName()).getConstructor(String.class).newInstance(mainClass);
    next.start();
    next.join();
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
