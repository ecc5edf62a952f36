"""A game as a report: its opening, its moments with what lay between, its end, the losses and the review."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from gettysburg.coach.postgame.narration import Story, narrate
from gettysburg.coach.postgame.reviewing import Review
from gettysburg.coach.reports.account import Account
from gettysburg.coach.reports.document import Bullets, Heading, Paragraph, Part, Quotation, Report, SmallPrint, Table
from gettysburg.coach.reports.graph import graph
from gettysburg.coach.reports.maps import Maps
from gettysburg.coach.reports.moments import picked
from gettysburg.coach.reports.notes import Note
from gettysburg.coach.reports.phases import Phase, events_of
from gettysburg.game import Game
from gettysburg.scenario.sides import SIDES, Side
from gettysburg.text.scenarios import title
from gettysburg.text.wording import Wording
from gettysburg.views.redaction import ALL


class Commentary(NamedTuple):
    author: str
    notes: Sequence[Note]


def phases_of(game: Game, viewer: str) -> list[Phase]:
    """The last has no events: it is the position at the end, or as it stands."""
    return [Phase(number, frame["view"], [*frame["events"]]) for number, frame in enumerate(game.frames(viewer))]


def compose(
    game: Game,
    viewer: str,
    lang: str = "en",
    *,
    players: Mapping[Side, str] | None = None,
    commentaries: Sequence[Commentary] = (),
    review: Review | None = None,
) -> Report:
    """Of the game itself it reads only `viewer`'s frames. A review sees all, so it is left out unless he does."""
    review = review if viewer == ALL else None
    words = Wording(game.scenario, lang)
    stories = {point["phase"]: narrate(game, point, lang) for point in review["points"]} if review else {}
    chances = review["chances"] if review else []
    return Composer(phases_of(game, viewer), words, commentaries, chances, stories).report(players or {})


class Composer:
    def __init__(
        self,
        phases: list[Phase],
        words: Wording,
        commentaries: Sequence[Commentary],
        chances: Sequence[float],
        stories: Mapping[int, Story],
    ) -> None:
        self.phases, self.words, self.chances, self.stories = phases, words, chances, stories
        self.account, self.maps, self.last = Account(words), Maps(words), phases[-1]
        self.notes = [(author, note) for author, notes in commentaries for note in notes]
        marked = any(note["marked"] for _, note in self.notes)
        chosen = {note["phase"] for _, note in self.notes}.union([] if marked else picked(phases, stories))
        self.moments = sorted(chosen - {self.last.number})

    def report(self, players: Mapping[Side, str]) -> Report:
        sections, told = [list(self._opening(players))], 0
        for number, phase in enumerate((self.phases[each] for each in self.moments), 1):
            sections += [list(self._between(told, phase)), list(self._moment(number, phase))]
            told = phase.number + 1
        sections += [list(self._between(told, self.last)), list(self._end()), list(self._losses())]
        if self.chances:
            drawn = graph(self.chances, self.phases, self.moments, self.words)
            sections.append([Heading(drawn.caption), drawn, SmallPrint(self._say("graph.note"))])
        sections.append([SmallPrint(self._say("credit"))])
        name = title(self.words.scenario, self.words.lang)
        return Report(name, self.words.lang, self.maps.ground, [section for section in sections if section])

    def _say(self, key: str, **slots: object) -> str:
        return self.words.sentence(f"report.{key}", **slots)

    def _opening(self, players: Mapping[Side, str]) -> Iterator[Part]:
        words, view = self.words, self.last.view
        for side, name in players.items():
            yield Paragraph(name, lead=f"{words.say(f'side.{side}')}:")
        options = words.listed(words.say(f"option.{option}") for option in view["options"])
        about = [self._outcome(), options and self._say("options", options=options)]
        yield Paragraph(" ".join(filter(None, about)), lead=f"{self.account.when(view)}.")
        if view["viewer"] != ALL:
            yield Paragraph(self._say(f"seen-by.{view['viewer']}"))
        yield SmallPrint(self._say("legend"))

    def _outcome(self) -> str:
        outcome = self.last.view["outcome"]
        return self.words.say(f"outcome.{outcome['winner']}.{outcome['reason']}" if outcome else "report.unfinished")

    def _between(self, start: int, following: Phase) -> Iterator[Part]:
        skipped = self.phases[start : following.number]
        if told := self.account.in_brief(skipped, following.view):
            yield Paragraph(told, lead=self._say("meanwhile" if start else "opening"))

    def _moment(self, number: int, phase: Phase) -> Iterator[Part]:
        yield Heading(f"{number}. {self.account.headline(phase)} ({self.account.when(phase.view)})")
        yield from self._illustrated(phase, self.account.in_full(phase))

    def _end(self) -> Iterator[Part]:
        view = self.last.view
        yield Heading(f"{self._say('end' if view['outcome'] else 'now')} ({self.account.when(view)})")
        yield from self._illustrated(self.last, [f"{self.account.standing(view)} {self._outcome()}"])

    def _illustrated(self, phase: Phase, paragraphs: list[str]) -> Iterator[Part]:
        notes = [(author, note) for author, note in self.notes if note["phase"] == phase.number]
        drawings = [drawing for _, note in notes for drawing in note["drawings"]]
        yield self.maps.picture(phase, drawings, self.account.when(phase.view))
        yield from map(Paragraph, paragraphs)
        if story := self.stories.get(phase.number):
            before, after = (round(100 * chance) for chance in self.chances[phase.number : phase.number + 2])
            if after > before:
                swing = self._say("swing", side=Side.CONFEDERATE, before=100 - before, after=100 - after)
            else:
                swing = self._say("swing", side=Side.UNION, before=before, after=after)
            # The account has told the attacks, but not why a march mattered.
            told = [swing, *([] if phase.assaults else [story["happened"]]), story["verdict"]]
            yield Paragraph(" ".join(told), lead=self._say("turning-point"))
        yield from (Quotation(note["text"], author) for author, note in notes if note["text"])

    def _losses(self) -> Iterator[Part]:
        words, phases, account = self.words, self.phases, self.account
        assaults = [each for phase in phases for each in phase.assaults]
        armies = self.last.view["armies"]
        sides_of: dict[str, list[str]] = {
            "attacks": [each.side for each in assaults],
            "won": [each.side for each in assaults if each.won],
            "reductions": [each["side"] for each in events_of(phases, "reduced")],
            "eliminated": [each["side"] for each in events_of(phases, "eliminated")],
            "removed": [each["side"] for each in events_of(phases, "removed", "forgone")],
            "left": [side for side in armies for block in armies[side]["blocks"] if block["place"] == "map"],
        }
        rows = [
            [self._say(f"tally.{name}"), *(str(sides.count(side)) for side in SIDES)]
            for name, sides in sides_of.items()
            if sides or name != "removed"
        ]
        yield Heading(self._say("losses"))
        yield Table([["", *(words.say(f"side.{side}") for side in SIDES)], *rows])
        for side in SIDES:
            if lost := [
                self._say(
                    "fell", who=account.subject(each), when=account.when(phase.view), at=words.at(each["position"])
                )
                for phase in phases
                for each in phase.of_kind("eliminated")
                if each["side"] == side
            ]:
                yield Bullets(self._say("eliminated", side=side), lost)
