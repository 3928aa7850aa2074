"""Can a solution change anything outside its own modules?

If it cannot, importing it anew is as good as a new process. In any doubt, the
answer is that it can: that costs only time.
"""
import ast
import os
from typing import Iterator, Set

# Nothing in these remembers a call, unless something is assigned to it.
FORGETFUL = set("""__future__ bisect collections copy dataclasses functools
    gc heapq itertools math operator queue string sys time tracemalloc typing
    """.split())
# The driver restores the limit.
HARMLESS_IN_SYS = {"setrecursionlimit", "getrecursionlimit", "maxsize"}
# The second line is supplied by LeetCode, and so needs no import.
FAR_REACHING = set("""eval exec open input setattr delattr getattr vars
    builtins io random seed re modules path meta_path stdin stdout
    """.split())
HARMLESS_DUNDERS = {"__name__", "__init__", "__all__", "__slots__"}


def root_of(node: ast.AST) -> str:
    while isinstance(node, (ast.Attribute, ast.Subscript)):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def names_made(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id
        elif isinstance(node, ast.arg):
            yield node.arg
        elif isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            yield node.name


def is_special(name: str) -> bool:
    return name.startswith("__") and name not in HARMLESS_DUNDERS


def reaches_out(node: ast.AST, own: Set[str], modules: Set[str]) -> bool:
    if isinstance(node, ast.Import):
        return any(alias.name not in modules
                   or (alias.name == "sys" and alias.asname is not None)
                   for alias in node.names)
    if isinstance(node, ast.ImportFrom):
        return node.module not in modules or (node.module == "sys" and any(
            alias.name not in HARMLESS_IN_SYS for alias in node.names))
    if isinstance(node, ast.Name):
        return is_special(node.id) or node.id in FAR_REACHING - own
    if isinstance(node, ast.Attribute) and (
            is_special(node.attr)
            or root_of(node) == "sys" and node.attr not in HARMLESS_IN_SYS):
        return True
    return (isinstance(node, (ast.Attribute, ast.Subscript))
            and not isinstance(node.ctx, ast.Load)
            and root_of(node) not in own)


def leaves_none(folder: str) -> bool:
    paths = [os.path.join(place, name) for place, _, names in os.walk(folder)
             for name in names if name.endswith(".py")]
    modules = FORGETFUL | {os.path.basename(path)[:-3] for path in paths}
    for path in paths:
        try:
            with open(path, "rb") as file:
                tree = ast.parse(file.read())
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return False
        own = set(names_made(tree))
        if any(reaches_out(node, own, modules) for node in ast.walk(tree)):
            return False
    return True
