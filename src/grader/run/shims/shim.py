"""`check FILE...` reports a syntax error. `run FILE USER_SITE LIBRARY...` runs a program with loaded dice,
and `serve` does so again and again."""

import _signal
import _thread
import atexit
import collections
import io
import os
import random
import sys
import time
import types
import zlib
from contextlib import suppress

OWN_FOLDER = os.path.dirname(os.path.abspath(__file__)) + os.sep
ROOT = os.path.dirname(OWN_FOLDER[:-1]) + os.sep
MOST_FRAMES = 12
SITE_FRAMES = 4
REMEMBERED = 4096
FLUSH_EVERY_SECONDS = 0.1
PID = os.getpid()
leave, sleep = os._exit, time.sleep
replies = open(0, "rb", closefd=False)
# Outside a repeat, each line is sent at once, so that even a program that is killed loses none.
screen = io.TextIOWrapper(open(1, "wb", closefd=False), "utf-8", "replace", line_buffering=True, write_through=True)
output = screen.buffer
sending = _thread.RLock()

# A request is the bound of a whole number, or else its words.
past = collections.deque(maxlen=REMEMBERED)
# In a repeat: the requests and replies that go round, and the draws that it has had and may have.
cycle, period, taken, count = None, 0, 0, 0
has_roller = False
positions = {}


class ThisThread(_thread._local):
    is_roller = False


this_thread = ThisThread()


def flush(*streams):
    with sending:
        for stream in (*streams, output):
            with suppress(AttributeError, ValueError):  # The program may have closed or replaced it.
                stream.flush()


def hold_lines(is_held):
    with suppress(ValueError):
        screen.reconfigure(line_buffering=not is_held)


def keep_flushing():
    """A program that hangs still shows what it printed, and a slow one is not taken to hang."""
    seen = 0
    while True:
        sleep(FLUSH_EVERY_SECONDS)
        with sending, suppress(ValueError):
            if taken < count and taken != seen:
                output.write(b"\0simcraps\0repeating\n")
            seen = taken
            output.flush()


def tell(*messages):
    """Ends any repeat, and sends all that is held back, and then the messages."""
    global cycle, count
    with sending:
        if cycle is not None:
            past.extend(cycle[index % period] for index in range(max(0, taken - REMEMBERED), taken))
            messages, cycle, count = ("repeated %d" % taken, *messages), None, 0
            hold_lines(False)
        flush(sys.stdout)
        os.write(1, "".join("\0simcraps\0%s\n" % each for each in messages).encode(errors="replace"))


def ask(request):
    tell(request)
    reply = replies.readline() or leave(0)
    if reply == b"\0again\n" and request != "exited":
        os.kill(os.getpid(), _signal.SIGUSR2)
    return reply


def give_up(sentence):
    tell("unsupported\n" + sentence)
    leave(1)


def site():
    places, frame = [], sys._getframe()
    while frame and len(places) < SITE_FRAMES:
        code, place = frame.f_code, frame.f_lasti
        if is_students(code.co_filename):
            # From Python 3.11, a call moves to another instruction once it has been made often.
            if hasattr(code, "co_positions"):
                place = (positions.get(code) or positions.setdefault(code, list(code.co_positions())))[place // 2]
            places.append((code.co_filename[len(ROOT) :], frame.f_lineno, place))
        frame = frame.f_back
    return "%x" % zlib.crc32(ascii(places).encode())


def again(request):
    """The reply that a repeat gives, if it gives one."""
    global taken
    if taken < count:
        earlier, reply = cycle[taken % period]
        if earlier == request and this_thread.is_roller:
            taken += 1
            return reply


def draw(request):
    global cycle, period, taken, count, has_roller
    reply = again(request)
    if reply is not None:
        return reply
    if os.getpid() != PID:
        give_up("The program rolls dice in a child process, which the grader cannot follow.")
    with sending:
        if has_roller and not this_thread.is_roller:
            give_up("The program rolls dice in more than one thread, which the grader cannot follow.")
        has_roller = this_thread.is_roller = True
    words = request if isinstance(request, str) else "below %d" % request
    reply, *repeat = ask("%s %s" % (words, site())).split()
    if repeat:
        period, taken, count = int(repeat[0]), 0, int(repeat[1])
        cycle = list(past)[-period:] if period <= len(past) else [(None, None)] * period
        hold_lines(True)
        return draw(request)
    past.append((request, float(reply) if request == "fraction" else int(reply)))
    return past[-1][1]


def fraction():
    return draw("fraction")


def below(bound):
    if bound <= 0:
        raise ValueError("empty range")
    return draw(bound)


def tell_seed(value):
    if value is not None and is_called_by_student():
        tell("seed " + " ".join(str(value).split()).encode("ascii", "backslashreplace").decode()[:100])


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
    return path.startswith(ROOT) and not path.startswith(OWN_FOLDER)


def is_called_by_student():
    """A library that draws for its own ends, such as a temporary file's name, rolls no die."""
    frame = sys._getframe(2)
    while frame and frame.f_globals.get("__name__") in ("random", "secrets", "simcraps_shim", "simcraps_libraries"):
        frame = frame.f_back
    return frame is not None and is_students(frame.f_code.co_filename)


def load_random():
    def for_students(loaded, own):
        return lambda self, *args: loaded(*args) if is_called_by_student() else own(self, *args)

    draws = {"random": fraction, "_randbelow": below, "getrandbits": lambda n: draw("bits %d" % n)}
    for kind in (random.SystemRandom, random.Random):
        for name, loaded in draws.items():
            setattr(kind, name, for_students(loaded, getattr(kind, name)))
    real = types.SimpleNamespace(**vars(random.Random))

    def seed(self, a=None, version=2):
        real.seed(self, a, version)
        tell_seed(a)

    # The usual spellings of a die take a short cut in a repeat, which may run to millions of draws.
    def randint(self, a, b):
        reply = again(b - a + 1) if type(a) is type(b) is int else None
        return real.randint(self, a, b) if reply is None else a + reply

    def randrange(self, start, stop=None, *step, **named):
        a, b = (0, start) if stop is None else (start, stop)
        reply = again(b - a) if type(a) is type(b) is int and not (step or named) else None
        return real.randrange(self, start, stop, *step, **named) if reply is None else a + reply

    def choice(self, seq):
        reply = again(len(seq))
        return real.choice(self, seq) if reply is None else seq[reply]

    for method in (seed, randint, randrange, choice):
        setattr(random.Random, method.__name__, method)
        setattr(random, method.__name__, getattr(random._inst, method.__name__))
    random.random = lambda: again("fraction") or random._inst.random()
    random.getrandbits = random._inst.getrandbits


def report_crash(kind, error, trace):
    import traceback

    if isinstance(error, ModuleNotFoundError) and error.name and error.name.split(".")[0] not in sys.modules:
        give_up("The program needs the module %s, which is not installed here and was not handed in." % error.name)
    frames = [frame for frame in traceback.extract_tb(trace) if is_students(frame.filename)]
    place = "%s:%d" % (frames[-1].filename, frames[-1].lineno) if frames else ""
    summary = "%s: %s" % (kind.__name__, error) if str(error) else kind.__name__
    lines = [place + "\n", summary.split("\n")[0] + "\n", "Traceback (most recent call last):\n"]
    lines += traceback.format_list(frames[-MOST_FRAMES:]) + traceback.format_exception_only(kind, error)
    tell("crash\n" + "".join(lines).replace(ROOT, ""))
    leave(1)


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


def enter_child():
    global cycle, count
    cycle, count = None, 0
    sending.release()


def run(path, user_site, *libraries):
    sys.stdin = sys.__stdin__ = io.TextIOWrapper(io.BufferedReader(Keyboard()), "utf-8")
    sys.stdout = sys.stderr = sys.__stdout__ = screen
    sys.excepthook = report_crash
    time.sleep = lambda seconds: None
    _thread.start_new_thread(keep_flushing, ())
    # The lock is kept, since Python aborts if it ends while another thread is writing.
    atexit.register(lambda: (sending.acquire(), tell()))
    os._exit = lambda status: (tell(), leave(status))
    if hasattr(os, "fork"):
        os.register_at_fork(
            before=lambda: (sending.acquire(), flush()), after_in_parent=sending.release, after_in_child=enter_child
        )
    globals()["__name__"] = "simcraps_shim"
    sys.modules[__name__] = sys.modules["__main__"]
    if user_site:
        # It comes before the system's packages, but not before those of a virtual environment.
        first = next((index for index, path in enumerate(sys.path) if path.endswith("-packages")), None)
        sys.path.insert(first if first and sys.prefix == sys.base_prefix else len(sys.path), user_site)
    sys.path.append(OWN_FOLDER)
    for name in libraries:
        __import__("simcraps_libraries").load(name)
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
    sys.modules["__main__"] = main
    tell("ready")
    exec(compiled(path), vars(main))


def serve(*arguments):
    """Each run is a fresh copy of this process. One that is dropped for the next ends by SIGUSR2."""
    global PID
    while os.fork() != 0:
        status = os.wait()[1]
        if status == 0:
            ask("exited")
        elif os.WIFEXITED(status):
            leave(1)
        elif os.WTERMSIG(status) != _signal.SIGUSR2:
            os.kill(PID, os.WTERMSIG(status))
            leave(1)
    PID = os.getpid()
    run(*arguments)


{"check": check, "run": run, "serve": serve}[sys.argv[1]](*sys.argv[2:])
