package simcraps_shim;

import java.lang.reflect.Method;
import java.util.function.Consumer;

/** A hash of the student's innermost calls. It is no lambda, as the first of those is slow to make. */
final class Site implements Consumer<Object> {
  private static final int FRAMES = 4;
  /** Only a StackWalker tells two calls on one line apart. Java 8 has none, and must compile this. */
  private static final Method WALKER = find("", "getInstance"), WALK = find("", "forEach", Consumer.class);
  private static final Method CLASS = find("$StackFrame", "getClassName"), LINE = find("$StackFrame", "getLineNumber");
  private static final Method POSITION = find("$StackFrame", "getByteCodeIndex");

  private long hash;
  private int frames;

  static String here() {
    Site site = new Site();
    if (WALKER != null) call(WALK, call(WALKER, null), site);
    else for (StackTraceElement frame : new Throwable().getStackTrace()) site.accept(frame);
    return Long.toHexString(site.hash);
  }

  static boolean isStudents(String type) {
    return !(type.startsWith("simcraps_shim.") || type.startsWith("java.") || type.startsWith("jdk.")
        || type.startsWith("javax.") || type.startsWith("sun."));
  }

  @Override
  public void accept(Object frame) {
    if (frames == FRAMES) return;
    String type = WALKER == null ? ((StackTraceElement) frame).getClassName() : (String) call(CLASS, frame);
    if (!isStudents(type)) return;
    int place = WALKER == null ? frame.hashCode() : (int) call(LINE, frame) << 16 | (int) call(POSITION, frame);
    hash = (hash * 1000003 + type.hashCode()) * 1000003 + place;
    frames++;
  }

  private static Method find(String inner, String name, Class<?>... parameters) {
    try {
      return Class.forName("java.lang.StackWalker" + inner).getMethod(name, parameters);
    } catch (ReflectiveOperationException isJava8) {
      return null;
    }
  }

  private static Object call(Method method, Object receiver, Object... values) {
    try {
      return method.invoke(receiver, values);
    } catch (ReflectiveOperationException failure) {
      throw (Error) failure.getCause(); // The stack or the heap is full.
    }
  }
}
