def print_ladder(begin, target, words):
    """Prints "a N-rung word ladder exists between A and B.", and a shortest
    ladder. N leaves out the two ends. Or prints "no word ladder can be found".
    """
    raise NotImplementedError
