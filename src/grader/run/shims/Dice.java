package simcraps_shim;

import java.security.NoSuchAlgorithmException;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Stands in for all of Java's generators, and asks the grader for each number. Nothing is marked as
 * an override, since what Random has depends on the version of Java.
 */
public class Dice extends Random {
  private static final Dice SHARED = new Dice();
  private static final boolean IS_SIGNED = Boolean.getBoolean("simcraps.signed");

  /** False while Random's constructor sets a seed of its own choice. */
  private boolean isMade = true;

  public Dice() {}

  public Dice(long seed) { Terminal.tell("seed " + seed); }

  public Dice(byte[] seed) {}

  public static double random() { return Double.longBitsToDouble(Terminal.draw("fraction", 0)); }

  public static Dice current() { return SHARED; }

  public static Dice getDefault() { return SHARED; }

  public static Dice of(String algorithm) { return SHARED; }

  public static Dice getInstance(String algorithm) throws NoSuchAlgorithmException { return SHARED; }

  public static Dice getInstanceStrong() throws NoSuchAlgorithmException { return SHARED; }

  private static long bits(int count) { return Terminal.draw("bits", count); }

  private static long below(long bound) {
    if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
    return Terminal.draw("below", bound);
  }

  public Dice split() { return this; }

  public void setSeed(long seed) { if (isMade) Terminal.tell("seed " + seed); }

  public void setSeed(byte[] seed) {}

  protected int next(int count) { return (int) bits(Math.min(count, 31)); }

  public int nextInt() { return signed((int) bits(31)); }

  public int nextInt(int bound) { return (int) below(bound); }

  public int nextInt(int origin, int bound) { return (int) (origin + below((long) bound - origin)); }

  /**
   * Some of the numbers that stand for a 4 are negative: Math.abs and floorMod still make a 4 of
   * them, and a bare remainder does not. A mask would not either, so the grader says when it is safe.
   */
  private static int signed(int number) {
    boolean isHigh = number / (double) (1L << 31) > 3.6 / 6;
    return IS_SIGNED && isHigh && number % 6 == 3 ? -number : number;
  }

  public long nextLong() { return bits(63); }

  public long nextLong(long bound) { return below(bound); }

  public long nextLong(long origin, long bound) { return origin + below(bound - origin); }

  public double nextDouble() { return random(); }

  public double nextDouble(double bound) { return random() * bound; }

  public double nextDouble(double origin, double bound) { return origin + random() * (bound - origin); }

  public float nextFloat() { return Math.min((float) random(), Math.nextDown(1f)); }

  public IntStream ints() { return IntStream.generate(this::nextInt); }

  public IntStream ints(long size) { return ints().limit(size); }

  public IntStream ints(int origin, int bound) {
    return IntStream.generate(() -> (int) (origin + below((long) bound - origin)));
  }

  public IntStream ints(long size, int origin, int bound) { return ints(origin, bound).limit(size); }

  public DoubleStream doubles() { return DoubleStream.generate(Dice::random); }

  public DoubleStream doubles(long size) { return doubles().limit(size); }
}
