"""Runs a Python solution for `ladder check`; runner.h has the protocol.

Each request gets a forked copy of this process, and so fresh globals.
"""
import ast
import gc
import importlib
import numbers
import os
import signal
import sys
import time
import traceback
import types
from typing import Any, Dict, Iterator

REQUESTS, REPLIES = 3, 4
# math comes before builtins, so that pow() keeps its third argument.
SUPPLIED = ("typing collections string heapq bisect itertools functools "
            "math copy builtins").split()


def reply(text: str, channel: int = REPLIES) -> None:
    line = text.replace("\n", "\t")[:1000] + "\n"
    os.write(channel, line.encode(errors="replace"))


def import_ahead(tree: ast.Module) -> None:
    """Imports once what each forked copy would import again."""
    for node in tree.body:
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            try:
                exec(compile(ast.Module([node], []), "", "exec"), {})
            except Exception:
                pass  # the copy meets the same error, and reports it


def supplied_names() -> Dict[str, Any]:
    names: Dict[str, Any] = {}
    for module in SUPPLIED:
        exec(f"from {module} import *", names)
    # Last, so that `copy` and `bisect` are the modules, not their functions.
    for module in SUPPLIED + ["sys", "re"]:
        names[module] = importlib.import_module(module)
    names["xrange"] = range  # many old solutions need no more of Python 2
    return names


def shown(value: Any) -> str:
    is_number = isinstance(value, numbers.Real) and not isinstance(value, bool)
    return str(int(value)) if is_number and value % 1 == 0 else repr(value)


def make_calls(code: types.CodeType, module: types.ModuleType, function: str,
               fields: Iterator[str]) -> str:
    try:
        exec(code, vars(module))
        for _ in range(int(next(fields))):
            begin, target = next(fields), next(fields)
            words = [next(fields) for _ in range(int(next(fields)))]
            owner = module if function == "solution" else module.Solution()
            call = getattr(owner, function)
            start = time.perf_counter_ns()
            value = call(begin, target, words)
            elapsed = time.perf_counter_ns() - start
        return f"answer {elapsed} {shown(value)}"
    except SystemExit as stop:
        return f"crash it called exit({stop.code}) instead of returning"
    except BaseException as error:
        lines = [line for frame, line in traceback.walk_tb(error.__traceback__)
                 if frame.f_code.co_filename == code.co_filename]
        place = f" at line {lines[-1]}" if lines else ""
        return f"crash {type(error).__name__}{place}: {error}"


def serve(code: types.CodeType, function: str) -> None:
    module = sys.modules["solution"] = types.ModuleType("solution")
    if function == "ladderLength":
        vars(module).update(supplied_names())
        sys.setrecursionlimit(50000)
    gc.freeze()  # or the collector would copy every page in each child
    reply("ready")
    for request in open(REQUESTS):
        from_child, to_parent = os.pipe()
        child = os.fork()
        if child == 0:
            os.close(REQUESTS)
            os.close(REPLIES)
            me = os.getpid()
            text = make_calls(code, module, function, iter(request.split()))
            if os.getpid() == me:  # not a stray child of the solution's
                reply(text, to_parent)
            os._exit(0)
        status = os.waitpid(child, 0)[1]
        if os.WIFSIGNALED(status):
            reply(f"crash {signal.strsignal(os.WTERMSIG(status))}", to_parent)
        else:
            reply("crash it ended the program instead of returning", to_parent)
        # The child's own reply, if it made one, is ahead of ours.
        first = os.read(from_child, 1 << 16).split(b"\n")[0]
        os.write(REPLIES, first + b"\n")
        os.close(from_child)
        os.close(to_parent)


def main(path: str, function: str) -> None:
    del sys.path[0], sys.argv[1:]
    try:
        with open(path, encoding="utf-8") as file:
            tree = ast.parse(file.read(), "solution.py")
        code = compile(tree, "solution.py", "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        reply(f"build-error {type(error).__name__}: {error}")
        return
    import_ahead(tree)
    serve(code, function)


if __name__ == "__main__":
    main(*sys.argv[1:])
