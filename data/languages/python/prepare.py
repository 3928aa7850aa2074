"""Checks the syntax and the imports of a solution, and writes run.env."""
import ast
import os
import re
import shlex
import sys
from pathlib import Path
from typing import Iterator, List

import traces_

CODE_DOES_NOT_BUILD = 1


def refuse(message: str) -> None:
    print(message)
    sys.exit(CODE_DOES_NOT_BUILD)


def imports_of(path: Path) -> Iterator[str]:
    try:
        tree = ast.parse(path.read_text(encoding="utf-8"), path.name)
        compile(tree, path.name, "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        refuse(f"{type(error).__name__}: {error}")
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield (node.module or "").split(".")[0]


def libraries_used(first: List[Path], others: List[Path]) -> Iterator[str]:
    """Follows the imports, and yields those that are not the student's."""
    seen = list(first)
    for path in seen:
        for name in imports_of(path):
            own = [other for other in others
                   if name in other.with_suffix("").parts]
            seen += [other for other in own if other not in seen]
            if not own:
                yield name


def starting_file(sources: List[Path]) -> Path:
    starts = [path for path in sources
              if "__main__" in path.read_text(encoding="utf-8")] or sources
    if len(starts) != 1:
        refuse("it is not clear which file starts the program: "
               + ", ".join(map(str, starts)))
    return starts[0]


def declare_utf8(path: Path) -> None:
    """The file is UTF-8 by now, whatever its first two lines still say."""
    lines = path.read_bytes().split(b"\n", 2)
    lines[:2] = (re.sub(rb"^(\s*#.*?coding[:=]\s*)[-\w.]+", rb"\1utf-8", line)
                 for line in lines[:2])
    path.write_bytes(b"\n".join(lines))


def main() -> None:
    sources = [Path(name) for name in os.getenv("SOURCES", "").splitlines()]
    first = [Path(os.environ[key]) for key in ("MAIN", "ADAPTER")
             if os.getenv(key)]
    if not first:
        first = [starting_file(sources)]
    for path in first + sources:
        declare_utf8(path)
    allowed = os.environ["LIBRARIES"].split()
    standard = getattr(sys, "stdlib_module_names", None)
    for name in libraries_used(first, first + sources):
        if allowed and standard and name not in {*standard, *allowed}:
            refuse(f"ModuleNotFoundError: No module named '{name}'")
    folders = dict.fromkeys(str(path.resolve().parent)
                            for path in first + sources)
    # The interpreter itself: a version manager's shim is slow to start.
    settings = {"PYTHON": sys.executable, "START": str(first[0].resolve()),
                "PYTHONPATH": os.pathsep.join(folders),
                "LEAVES_NO_TRACE": "yes" if traces_.leaves_none(".") else ""}
    Path(os.environ["DRIVER"], "run.env").write_text("".join(
        f"export {key}={shlex.quote(value)}\n"
        for key, value in settings.items()), encoding="utf-8")


if __name__ == "__main__":
    main()
