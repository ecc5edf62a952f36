"""Bots as users might write them."""


class First:
    def __init__(self, scenario, seed):
        pass

    def decide(self, view, actions):
        print("thinking aloud")
        return str(actions[-1])


class Raises(First):
    def decide(self, view, actions):
        return 1 / 0


class Illegal(First):
    def decide(self, view, actions):
        return "hours 99"


class Quits(First):
    def __init__(self, scenario, seed):
        raise SystemExit(3)
