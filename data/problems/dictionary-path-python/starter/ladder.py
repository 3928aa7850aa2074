from typing import List, Optional


def find_ladder(begin: str, end: str, path: str) -> Optional[List[str]]:
    """`path` names a file that has one word on each line."""
    raise NotImplementedError("not written yet")
