"""The names that LeetCode supplies."""
import importlib
import sys
from typing import Any, Dict

# builtins comes last, so that pow() keeps its third argument.
MODULES = ("string re datetime collections heapq bisect copy math random "
           "statistics itertools functools operator io sys json typing "
           "array builtins").split()


def supply(names: Dict[str, Any]) -> None:
    for module in MODULES:
        exec(f"from {module} import *", names)
    # Then the modules, so that `copy` and `bisect` are not their functions.
    for module in MODULES:
        names[module] = importlib.import_module(module)
    names["Counter"] = importlib.import_module("collections").Counter
    names["OrderedDict"] = importlib.import_module("collections").OrderedDict
    names["xrange"] = range  # many old solutions need no more of Python 2
    sys.setrecursionlimit(50000)
