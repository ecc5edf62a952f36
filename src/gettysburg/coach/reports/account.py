"""The battle in sentences: one phase in full, or a run of them in brief. It tells only what the viewer's log holds."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from gettysburg.coach.reports.phases import CAUGHT, LOSSES, MOVES, Assault, Phase, events_of
from gettysburg.scenario.bits import mask_of
from gettysburg.scenario.sides import SIDES, Side
from gettysburg.text.grammar import signed
from gettysburg.text.log import Event, EventText, sentence
from gettysburg.text.wording import Wording
from gettysburg.views.schema import View

MARCHES_TOLD = 4
"""In a phase with no attack. One with attacks tells half as many."""
UNTOLD_MODIFIERS = ("attacking-strength", "defending-strength", "confederate")


class Account:
    def __init__(self, words: Wording) -> None:
        self.words = words

    def when(self, view: View) -> str:
        clock = view["clock"]
        day = self.words.day(clock["day"])
        return self.words.say("time.night" if clock["night"] else "time.moment", day=day, hour=clock["hour"])

    def headline(self, phase: Phase) -> str:
        words, side = self.words, phase.view["phase"]["side"]
        if phase.is_set_up:
            return words.say("report.headline.set-up")
        if taken := phase.of_kind("objective-taken"):
            return self._say("headline.taken", side=taken[0]["side"], area=words.area(taken[0]["area"]))
        if assault := max(phase.assaults, key=lambda each: (bool(each.won), len(each.losses)), default=None):
            if assault.won and side in assault.leaders:
                return self._say(
                    "headline.won", who=self._name(assault.leaders[side]), target=words.position(assault.target)
                )
            form = "failed" if assault.won is False else "attack"
            return self._say(f"headline.{form}", side=assault.side, target=words.position(assault.target))
        if phase.view["clock"]["night"]:
            return self._say("headline.night", side=side)
        if phase.of_kind("withdrew"):
            return self._say("headline.withdrew", side=side)
        if marches := self._nearest(phase.marches, phase.view, 1):
            return self._move(marches[0]).removesuffix(".")
        return self._say("headline.still", side=side)

    def in_full(self, phase: Phase) -> list[str]:
        """Paragraphs, in the order of the phase's steps."""
        view, works = phase.view, phase.of_kind("works-built")
        dug = self.words.listed(self.words.at(each["position"]) for each in works)
        opening = [
            *([self.standing(view)] if view["clock"]["night"] else []),
            *self._removals([phase]),
            *map(self._move, _by_destination(phase.of_kind("placed"))),
            *self._falling_back(phase.withdrawal),
        ]
        closing = [
            *(self._say("no-attack", side=each["side"]) for each in phase.of_kind("no-attack")),
            *([self._say("works", side=works[0]["side"], at=dug)] if works else []),
            *self._arrivals([phase]),
            *self._marches(phase),
            *map(self._as_logged, phase.of_kind("objective-taken", "objective-not-taken", "objective-moved")),
            *self._new_order(phase),
        ]
        paragraphs = [opening, *(list(self._assault(assault)) for assault in phase.assaults), closing]
        return [" ".join(each) for each in paragraphs if each] or [self._say("quiet")]

    def in_brief(self, phases: list[Phase], after: View) -> str:
        """Empty if nothing happened in them but marches."""
        told = [*self._arrivals(phases)]
        for side in SIDES:
            assaults = [each for phase in phases for each in phase.assaults if each.side == side]
            if carried := dict.fromkeys(self.words.position(each.target) for each in assaults if each.won):
                told.append(self._say("brief.carried", side=side, places=self.words.listed(carried)))
            if failed := sum(each.won is False for each in assaults):
                told.append(self._say("brief.failed", side=side, count=failed))
        told += self._losses(list(events_of(phases, "eliminated")))
        told += self._removals(phases)
        told += map(self._as_logged, events_of(phases, "objective-taken"))
        if any(events_of(phases, "objective-moved")):
            areas = self.words.listed(self.words.area(each["area"]) for each in after["objectives"])
            told.append(self._say("brief.moved", count=len(after["objectives"]), areas=areas))
        return " ".join(told)

    def standing(self, view: View) -> str:
        told = []
        for side in SIDES:
            blocks = [block for block in view["armies"][side]["blocks"] if block["place"] == "map"]
            reduced = sum(block["reduced"] for block in blocks)
            told.append(self._say("standing", side=side, count=len(blocks), reduced=reduced))
        taken = [self.words.area(each["area"]) for each in view["objectives"] if each["control"] == "confederate"]
        if taken:
            return " ".join([*told, self._say("standing.taken", count=len(taken), areas=self.words.listed(taken))])
        return " ".join([*told, self._say("standing.held")])

    def subject(self, event: Event) -> str:
        """The block that an event is about, as closely as the viewer knows it."""
        return EventText(event, self.words).subject()

    def _say(self, key: str, **slots: object) -> str:
        return self.words.sentence(f"report.{key}", **slots)

    def _as_logged(self, event: Event) -> str:
        return sentence(event, self.words.scenario, self.words.lang)

    def _name(self, leader: Event) -> str:
        return self.words.block(leader["block"]) if "block" in leader else self.words.command(leader["face"]["command"])

    def _several(self, events: Sequence[Event]) -> str:
        if len(events) == 1 or all("block" in each for each in events):
            return self.words.listed(map(self.subject, events))
        return self.words.say(f"report.blocks.{events[0]['side']}", count=len(events))

    def _new_order(self, phase: Phase) -> Iterator[str]:
        for declared in phase.of_kind("order-declared"):
            if declared["order"] != phase.view["armies"][declared["side"]]["order"]:
                yield self._as_logged(declared)

    def _assault(self, assault: Assault) -> Iterator[str]:
        words, count = self.words, assault.blocks
        known = len(assault.attackers) == count
        who = words.listed(map(words.block, assault.attackers))
        who = who if known else words.say(f"report.blocks.{assault.side}", count=count)
        if defender := assault.leaders.get(Side(assault.side).enemy):
            whom, at = self.subject(defender), words.at(assault.target)
            yield self._say("attack.held", who=who, count=count, whom=whom, at=at)
        else:
            yield self._say("attack", who=who, count=count, target=words.position(assault.target))
        if assault.silenced:
            yield self._say("attack.silenced", count=assault.silenced)
        if assault.hits:
            yield self._say("attack.hits", count=assault.hits)
        if assault.from_rear:
            yield self._say("attack.rear")
        yield from self._verdict(assault)
        yield from self._losses(assault.losses)
        yield from self._falling_back(assault.retreat)

    def _falling_back(self, events: list[Event]) -> Iterator[str]:
        yield from map(self._move, _by_destination([each for each in events if each["kind"] in MOVES]))
        for kind in CAUGHT:
            if count := sum(each["kind"] == kind for each in events):
                yield self._say(kind, count=count)
        yield from self._losses([each for each in events if each["kind"] in LOSSES])

    def _verdict(self, assault: Assault) -> Iterator[str]:
        combat = assault.combat
        if assault.won is None or not combat:
            yield self._say("attack.unfinished" if assault.won is None else "attack.shot")
            return
        told = [each for each in combat["modifiers"] if each["name"] not in UNTOLD_MODIFIERS]
        for key, sign in (("for", 1), ("against", -1)):
            if factors := [
                self.words.say(f"report.factor.{each['name']}") for each in told if each["value"] * sign > 0
            ]:
                yield self._say(f"attack.{key}", factors=self.words.listed(factors))
        form = "cleared" if assault.cleared else "won" if assault.won else "spent" if combat["result"] > 0 else "failed"
        yield self._say(f"attack.{form}", result=signed(combat["result"]))

    def _losses(self, losses: list[Event]) -> Iterator[str]:
        """A block that is reduced and then eliminated is told once."""
        for side in SIDES:
            gone = [each for each in losses if each["side"] == side and each["kind"] == "eliminated"]
            reduced = [each for each in losses if each["side"] == side and each["kind"] == "reduced"]
            for lost in gone:
                same = [each for each in reduced if each.get("block") == lost.get("block") and lost["reduced"]]
                reduced = [each for each in reduced if each not in same[:1]]
            if reduced:
                yield self._say("reduced", who=self._several(reduced), count=len(reduced))
            if gone:
                yield self._say("lost", side=side, who=self._faces(gone))

    def _faces(self, events: Sequence[Event]) -> str:
        """Blocks that were shown as they left. Two of one command, known by nothing else, are named together."""
        by_name = defaultdict(list)
        for event in events:
            by_name[self.subject(event)].append(event)
        return self.words.listed(
            self.words.say("report.blocks.of-command", count=len(alike), command=self._name(alike[0]))
            if len(alike) > 1
            else name
            for name, alike in by_name.items()
        )

    def _removals(self, phases: list[Phase]) -> Iterator[str]:
        for kind in ("removed", "forgone"):
            if gone := list(events_of(phases, kind)):
                yield self._say(kind, who=self._faces(gone))

    def _arrivals(self, phases: list[Phase]) -> Iterator[str]:
        arrivals = list(events_of(phases, "arrived"))
        if len(arrivals) == 1:
            yield self._as_logged(arrivals[0])
            return
        for side in SIDES:
            if commands := [self.words.command(each["command"]) for each in arrivals if each["side"] == side]:
                yield self._say("arrived", side=side, count=len(commands), who=self.words.listed(commands))

    def _marches(self, phase: Phase) -> Iterator[str]:
        marches = phase.marches
        told = self._nearest(marches, phase.view, MARCHES_TOLD // (2 if phase.assaults else 1))
        yield from map(self._move, told)
        if more := len(marches) - sum(map(len, told)):
            yield self._say("move.more", count=more)

    def _nearest(self, moves: list[Event], view: View, most: int) -> list[list[Event]]:
        """The groups that end nearest to an objective, in the log's order."""
        board, groups = self.words.scenario.board, _by_destination(moves)
        borders = mask_of(border for each in view["objectives"] for border, _ in board.exits[each["area"]])
        nearest = sorted(groups, key=lambda group: board.steps_to_nearest(group[0]["position"], borders))[:most]
        return [group for group in groups if group in nearest]

    def _move(self, group: list[Event]) -> str:
        position = group[0]["position"]
        place = {"place": self.words.position(position), "at": self.words.at(position)}
        return self._say(f"move.{_way(group[0])}", who=self._several(group), count=len(group), **place)


def _way(move: Event) -> str:
    return "entered" if move["kind"].startswith("entered") else str(move["kind"])


def _by_destination(moves: list[Event]) -> list[list[Event]]:
    """Blocks that go to one place in one way share a sentence."""
    groups = defaultdict(list)
    for move in moves:
        groups[move["side"], _way(move), move["position"]].append(move)
    return list(groups.values())
