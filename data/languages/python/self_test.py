def selfTest(begin: str, target: str, words: list[str]) -> int | None:
    return len(words) if begin != target else None
