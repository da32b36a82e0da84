"""Loads the dice of numpy, and keeps other libraries from doing what the grader cannot follow."""

import importlib
from contextlib import suppress

from simcraps_shim import below, fraction, give_up, is_called_by_student, tell_seed


def load_numpy(np):
    # Each of these is given numpy's own call, which settles the shape, the type and any error.
    def fill(out, draw, low, high):
        if not isinstance(out, np.ndarray):
            return type(out)(draw(low, high))
        out.flat = list(map(draw, *(np.broadcast_to(end, out.shape).ravel().tolist() for end in (low, high))))
        return out

    def whole(call, low, high=None, size=None, dtype=None, endpoint=False):
        low, high = (0, low) if high is None else (low, high)
        return fill(call(), lambda low, high: int(low) + below(int(high) - int(low) + endpoint), low, high)

    def uniform(call, low=0.0, high=1.0, size=None):
        return fill(call(), lambda low, high: low + (high - low) * fraction(), low, high)

    def shuffle(call, x, axis=0):
        items = x.swapaxes(0, axis) if isinstance(x, np.ndarray) else x
        left = list(items.copy())
        call()
        for index in range(len(left)):
            items[index] = left.pop(below(len(left)))

    def choice(call, a, size=None, replace=True, p=None, axis=0, shuffle=True):
        out = call()
        if replace or p is not None:
            return out
        left = list(range(np.shape(a)[axis] if np.ndim(a) else a))
        picks = fill(0 if size is None else np.zeros(size, int), lambda *_: left.pop(below(len(left))), 0, 0)
        return np.take(a, picks, axis) if np.ndim(a) else picks

    def seed(call, *args, **options):
        call()
        for value in (*args, *options.values()):
            # A bit generator that was given no seed has chosen one of 128 bits.
            value = getattr(getattr(value, "_seed_seq", value), "entropy", value)
            if not (isinstance(value, int) and value >> 96):
                tell_seed(value)

    def stand_in(real, loads, as_they_are):
        def method(name):
            own = getattr(real, name)

            def loaded(self, *args, **options):
                if not is_called_by_student():
                    return own(self, *args, **options)
                if name not in loads:
                    give_up("The program draws with numpy's %s, which the grader cannot load." % name)
                return loads[name](lambda: own(self, *args, **options), *args, **options)

            return loaded

        names = [name for name in dir(real) if name[0] != "_" and name not in as_they_are.split()]
        return type(real.__name__, (real,), {name: method(name) for name in names + ["__init__"]})

    def fractions(call, *_, **__):
        return uniform(call)

    # What is left as it is draws nothing, or draws by way of what is loaded.
    common = {"__init__": seed, "uniform": uniform, "shuffle": shuffle}
    generator = np.random.Generator = stand_in(
        np.random.Generator,
        {**common, "integers": whole, "random": fractions, "choice": choice},
        "bit_generator permutation spawn",
    )
    np.random.RandomState = stand_in(
        np.random.RandomState,
        {**common, "randint": whole, "random_sample": fractions, "seed": seed},
        "choice get_state permutation rand random random_integers set_state",
    )
    np.random.default_rng = lambda seed=None: seed if isinstance(seed, generator) else generator(bits(seed))
    bits = lambda seed: seed if isinstance(seed, np.random.BitGenerator) else np.random.PCG64(seed)
    shared = np.random.RandomState()
    for name in set(np.random.__all__) & set(dir(shared)):
        setattr(np.random, name, getattr(shared, name))
    np.random.ranf = np.random.sample = shared.random_sample


def load_tkinter(tkinter):
    tkinter.Tk.__init__ = lambda *_, **__: give_up("The program opens a window, and the grader can only use the console.")


def load_matplotlib(matplotlib):
    """With a backend that only draws to files, show() returns at once."""
    matplotlib.use("Agg")
    matplotlib.use = lambda *_, **__: None
    importlib.import_module("matplotlib.pyplot")


def load_multiprocessing(_):
    """A forked child keeps the shim, and gives up only if it draws. Any other starts without it."""
    importlib.import_module("multiprocessing.spawn").get_preparation_data = lambda name: give_up(
        "The program starts a child process, whose dice the grader cannot load."
    )


def load(name):
    """A library that is missing is reported only if the program does import it."""
    with suppress(ImportError):
        library = importlib.import_module(name)
        globals().get("load_" + name, id)(library)
