from typing import Any, List

import ladder


def adapter(begin: str, target: str, words: List[str]) -> Any:
    return ladder.find_ladder(begin, target, "words.txt")
