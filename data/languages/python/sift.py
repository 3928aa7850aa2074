"""Stands in for the solution, and runs the chosen edit of it instead."""


def run_chosen_edit_() -> None:
    import os
    import signal
    folder = os.path.dirname(os.environ["DRIVER"])
    with open(f"{folder}/data/chosen-edit") as choice:
        number, milliseconds = choice.read().split()
    with open(f"{folder}/edits/{number}", "rb") as source:
        code = compile(source.read(), number, "exec")
    signal.signal(signal.SIGPROF, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_PROF, int(milliseconds) / 1000)
    exec(code, globals())


run_chosen_edit_()
