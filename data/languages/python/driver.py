"""Runs a Python solution; bench/check/run/runner.h has the protocol.

Each request gets a forked copy of this process, and so fresh globals. A fork
costs more than most requests do. So a solution that can leave no trace outside
its own modules gets only fresh copies of those. In a hurry, any solution does.
"""
import ast
import collections
import functools
import gc
import importlib
import json
import mmap
import numbers
import os
import signal
import site
import sys
import time
import traceback
import types
from typing import Any, Dict, Iterator, List, Optional

import sampler_

REQUESTS, REPLIES = 3, 4
ANSWER_BYTES = 12 << 20
QUICK_SECONDS = 0.05  # after a longer request, its memory is worth giving back
CODE, FUNCTION = os.environ["CODE"], os.environ["FUNCTION"]


def line_of(text: str) -> bytes:
    line = text.replace("\n", "\t").encode(errors="replace")
    return line[:ANSWER_BYTES - 1] + b"\n"


def import_ahead(tree: ast.Module) -> None:
    """Imports the libraries once that each forked copy would import again.

    The solution's own modules are not on the path yet, so they stay fresh.
    """
    for node in tree.body:
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            try:
                exec(compile(ast.Module([node], []), "", "exec"), {})
            except Exception:
                pass  # the copy meets the same error, and reports it


def load(variable: str) -> Optional[types.CodeType]:
    if not os.getenv(variable):
        return None
    path = os.path.join(CODE, os.environ[variable])
    with open(path, encoding="utf-8") as file:
        tree = ast.parse(file.read(), path)
    import_ahead(tree)
    code: types.CodeType = compile(tree, path, "exec")
    return code


def as_lists(value: Any) -> Any:
    if isinstance(value, (list, tuple, collections.deque)):
        return [as_lists(item) for item in value]
    return value


def shown(value: Any) -> str:
    if isinstance(value, (list, tuple, collections.deque)):
        return json.dumps(as_lists(value), ensure_ascii=False,
                          default=lambda item: [repr(item)])
    is_number = isinstance(value, numbers.Real) and not isinstance(value, bool)
    return str(int(value)) if is_number and value % 1 == 0 else repr(value)


def function_in(names: Dict[str, Any]) -> Any:
    wanted = os.getenv("CLASS") or FUNCTION
    if wanted not in names:
        raise NameError(f"name '{wanted}' is not defined")
    found = names[wanted]
    return getattr(found(), FUNCTION) if os.getenv("CLASS") else found


def describe(error: BaseException) -> str:
    frames, own = error.__traceback__, None
    while frames:  # there may be a million, so each gets little work
        if frames.tb_frame.f_code.co_filename.startswith(CODE):
            own = frames
        frames = frames.tb_next
    name = os.path.basename(own.tb_frame.f_code.co_filename) if own else ""
    place = f" at {name}:{own.tb_lineno}" if own else ""
    place = place.replace(" solution.py:", " line ")
    return f"{type(error).__name__}{place}: {error}"


def print_traceback(error: BaseException) -> None:
    frames = error.__traceback__
    while frames and not frames.tb_frame.f_code.co_filename.startswith(CODE):
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames)


def print_call(fields: List[str]) -> None:
    owner = f"{os.environ['CLASS']}()." if os.getenv("CLASS") else ""
    arguments = shown([*fields[1:3], fields[4:]])[1:-1]
    print(f"call: print({owner}{FUNCTION}({arguments}))")


def make_calls(main: Optional[types.CodeType],
               adapter: Optional[types.CodeType], names: Dict[str, Any],
               fields: Iterator[str]) -> str:
    try:
        if main:
            exec(main, names)
        if adapter:  # in a copy, so that it changes nothing of the solution's
            names = dict(names)
            exec(adapter, names)
        for _ in range(int(next(fields))):
            begin, target = next(fields), next(fields)
            words = [next(fields) for _ in range(int(next(fields)))]
            call = function_in(names)
            start = time.perf_counter_ns()
            value = call(begin, target, words)
            elapsed = time.perf_counter_ns() - start
        return f"answer {elapsed} {shown(value)}"
    except SystemExit as stop:
        return f"crash it called exit({stop.code}) instead of returning"
    except BaseException as error:
        if os.getenv("TRACE"):
            print_traceback(error)
        return f"crash {describe(error)}"


@functools.lru_cache
def supplied_names() -> Dict[str, Any]:
    names: Dict[str, Any] = {}
    if os.getenv("PRELUDE"):
        importlib.import_module(os.environ["PRELUDE"]).supply(names)
    return names


def solution_module() -> types.ModuleType:
    path = os.path.join(CODE, os.getenv("MAIN") or "solution.py")
    module = types.ModuleType(os.path.splitext(os.path.basename(path))[0])
    if os.getenv("MAIN"):
        module.__file__ = path
        sys.modules[module.__name__] = module
    vars(module).update(supplied_names())
    return module


def answer_in_place(main: Optional[types.CodeType],
                    adapter: Optional[types.CodeType], request: str) -> bytes:
    names = vars(solution_module())
    depth = sys.getrecursionlimit()
    text = make_calls(main, adapter, names, iter(request.split()))
    signal.setitimer(signal.ITIMER_PROF, 0)  # which sift.py sets
    sys.setrecursionlimit(depth)
    for name, module in list(sys.modules.items()):
        if str(getattr(module, "__file__", "")).startswith(CODE):
            del sys.modules[name]
    return line_of(text)


def answer_alone(main: Optional[types.CodeType],
                 adapter: Optional[types.CodeType], request: str) -> bytes:
    os.close(REQUESTS)
    os.close(REPLIES)
    if os.getenv("TRACE") and not adapter:
        print_call(request.split())
    if os.getenv("SAMPLE"):
        sampler_.start()
    names = vars(solution_module())
    return line_of(make_calls(main, adapter, names, iter(request.split())))


def serve() -> None:
    site.setquit()  # exit() and quit(), which run.sh may have left out
    supplied_names()
    del sys.path[0]
    main, adapter = load("MAIN"), load("ADAPTER")
    sys.path[:0] = os.environ["SOLUTION_PATH"].split(os.pathsep)
    is_watched = os.getenv("TRACE") or os.getenv("SAMPLE")
    shares_a_fork = not is_watched and os.getenv("LEAVES_NO_TRACE")
    if shares_a_fork:  # its other modules are imported anew for each request
        sys.pycache_prefix = os.path.join(os.environ["TMPDIR"], "bytecode")
        sys.dont_write_bytecode = False
    shared = mmap.mmap(-1, ANSWER_BYTES)
    requests, replies = open(REQUESTS), open(REPLIES, "wb", buffering=0)

    def answer_while_quick(request: str) -> bytes:
        """Returns the last reply, which is not sent yet."""
        while request:
            started = time.monotonic()
            reply = answer_in_place(main, adapter, request)
            if time.monotonic() - started > QUICK_SECONDS:
                return reply
            replies.write(reply)
            request = requests.readline()
        return b""

    gc.freeze()  # or the collector would copy every page in each child
    replies.write(b"ready\n")
    for request in requests:
        if os.getenv("HURRIED"):
            replies.write(answer_in_place(main, adapter, request))
            continue
        shared[0:1] = b"\n"
        shared.seek(0)
        child = os.fork()
        if child == 0:
            me = os.getpid()
            reply = (answer_while_quick(request) if shares_a_fork
                     else answer_alone(main, adapter, request))
            if os.getpid() == me:  # not a stray child of the solution's
                shared.write(reply)
            os._exit(0)
        status = os.waitpid(child, 0)[1]
        reply = shared.readline()
        if reply == b"\n" and os.WIFSIGNALED(status):
            reply = line_of(f"crash {signal.strsignal(os.WTERMSIG(status))}")
        elif reply == b"\n":
            reply = line_of("crash it ended the program instead of returning")
        replies.write(reply)


if __name__ == "__main__":
    serve()
