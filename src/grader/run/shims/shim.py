"""`check FILE...` reports a syntax error. `run FILE [numpy]` runs a program with loaded dice."""

import io
import os
import random
import sys
import time
import types

SHIM = os.path.abspath(__file__)
ROOT = os.path.dirname(os.path.dirname(SHIM)) + os.sep
MOST_FRAMES = 12
replies = open(0, "rb", closefd=False)


def tell(message):
    if not sys.stdout.closed:
        sys.stdout.flush()
    os.write(1, b"\0simcraps\0%s\n" % message.encode())


def ask(request):
    tell(request)
    return replies.readline() or os._exit(0)


def fraction():
    return float(ask("fraction"))


def below(bound):
    if bound <= 0:
        raise ValueError("empty range")
    return int(ask("below %d" % bound))


class Keyboard(io.RawIOBase):
    """Gives one line a read, as a terminal does."""

    line = b""

    def readable(self):
        return True

    def readinto(self, buffer):
        line = self.line or ask("line")
        count = min(len(line), len(buffer))
        buffer[:count], self.line = line[:count], line[count:]
        return count


def is_students(path):
    return path.startswith(ROOT) and path != SHIM


def for_students(loaded, real):
    """A library that draws for its own ends, such as a temporary file's name, rolls no die."""

    def draw(generator, *args):
        frame = sys._getframe(1)
        while frame.f_globals.get("__name__") in ("random", "secrets") or frame.f_globals is globals():
            frame = frame.f_back
        return loaded(*args) if is_students(frame.f_code.co_filename) else real(generator, *args)

    return draw


def load_random():
    draws = {"random": fraction, "_randbelow": below, "getrandbits": lambda n: int(ask("bits %d" % n))}
    for kind in (random.SystemRandom, random.Random):
        for name, loaded in draws.items():
            setattr(kind, name, for_students(loaded, getattr(kind, name)))
    random.random = random._inst.random
    random.getrandbits = random._inst.getrandbits


def load_numpy():
    import numpy

    def shaped(size, draw):
        if size is None:
            return draw()
        return numpy.array([draw() for _ in range(int(numpy.prod(size)))]).reshape(size)

    class Generator:
        def __init__(self, seed=None):
            pass

        def integers(self, low, high=None, size=None, dtype=int, endpoint=False):
            low, high = (0, low) if high is None else (low, high)
            return shaped(size, lambda: low + below(high - low + endpoint))

        def choice(self, a, size=None, replace=True, p=None):
            left = list(range(a) if isinstance(a, int) else a)
            if p is not None:
                return shaped(size, lambda: left[numpy.searchsorted(numpy.cumsum(p), fraction())])
            take = left.__getitem__ if replace else left.pop
            return shaped(size, lambda: take(below(len(left))))

        def uniform(self, low=0.0, high=1.0, size=None):
            return shaped(size, lambda: low + (high - low) * fraction())

        def random(self, size=None):
            return shaped(size, fraction)

        def rand(self, *size):
            return shaped(size or None, fraction)

        randint = integers
        random_sample = random

    for name in ("randint", "choice", "uniform", "random", "random_sample", "rand"):
        setattr(numpy.random, name, getattr(Generator(), name))
    numpy.random.default_rng = numpy.random.RandomState = Generator


def report_crash(kind, error, trace):
    import traceback

    frames = [frame for frame in traceback.extract_tb(trace) if is_students(frame.filename)]
    place = "%s:%d" % (frames[-1].filename, frames[-1].lineno) if frames else ""
    summary = "%s: %s" % (kind.__name__, error) if str(error) else kind.__name__
    lines = [place + "\n", summary.split("\n")[0] + "\n", "Traceback (most recent call last):\n"]
    lines += traceback.format_list(frames[-MOST_FRAMES:]) + traceback.format_exception_only(kind, error)
    tell("crash")
    os.write(1, "".join(lines).replace(ROOT, "").encode(errors="replace"))
    os._exit(1)


def compiled(path):
    with open(path, "rb") as source:
        return compile(source.read(), path, "exec")


def check(*paths):
    import traceback

    for path in paths:
        try:
            compiled(path)
        except (SyntaxError, ValueError) as error:
            print("%s:%s: %s" % (path, getattr(error, "lineno", 1), getattr(error, "msg", error)))
            sys.exit("".join(traceback.format_exception_only(type(error), error)))


def run(path, *libraries):
    sys.stdin = sys.__stdin__ = io.TextIOWrapper(io.BufferedReader(Keyboard()), "utf-8")
    screen = open(1, "wb", buffering=0, closefd=False)
    sys.stdout = sys.stderr = io.TextIOWrapper(screen, "utf-8", "replace", write_through=True)
    sys.excepthook = report_crash
    time.sleep = lambda seconds: None
    if "numpy" in libraries:
        load_numpy()
    load_random()

    path = os.path.abspath(path)
    folder = os.path.dirname(path)
    os.chdir(folder)
    # As if it were started in whichever way its imports expect: as a script, or as part of a package.
    sys.path[:0] = [folder]
    sys.path += [ROOT, os.path.dirname(folder)]
    sys.argv = [path]
    main = types.ModuleType("__main__")
    main.__file__, main.__package__ = path, os.path.basename(folder)
    sys.modules["simcraps_shim"], sys.modules["__main__"] = sys.modules["__main__"], main
    tell("ready")
    exec(compiled(path), vars(main))


{"check": check, "run": run}[sys.argv[1]](*sys.argv[2:])
