from typing import List

import lab as lab_


def adapter(begin: str, target: str, words: List[str]) -> List[str]:
    return lab_.run_(globals().get(words[0]), begin, target, words)
