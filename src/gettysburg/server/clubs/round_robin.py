"""Who plays whom in a league, and who stands where."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations

from gettysburg.application.payloads.clubs import PairingView, Standing
from gettysburg.server.clubs.membership import Member


def schedule(players: Sequence[int], both_sides: bool) -> list[tuple[int, int]]:
    """Each game's Union and Confederate player. Nobody has one side more than one game oftener than the other."""
    meetings = combinations(enumerate(players), 2)
    games = [(first, second) if (i + j) % 2 else (second, first) for (i, first), (j, second) in meetings]
    return games + [(second, first) for first, second in games] if both_sides else games


def wins_of(pairings: Sequence[PairingView]) -> Counter[tuple[int, int]]:
    """By winner and loser."""
    sides = ((each["winner"], (each["union"]["id"], each["confederate"]["id"])) for each in pairings)
    return Counter(two if winner == "union" else (two[1], two[0]) for winner, two in sides if winner)


def standings(entrants: Mapping[Member, bool], pairings: Sequence[PairingView]) -> list[Standing]:
    """`entrants` says who has withdrawn. Those whom no tie-break parts share a place."""
    wins, ids = wins_of(pairings), [member.id for member in entrants]
    points = {id: sum(wins[id, other] for other in ids) for id in ids}
    decided = [each for each in pairings if each["winner"] or each["settlement"]]
    played = Counter(player["id"] for each in decided for player in (each["union"], each["confederate"]))
    scores = {
        id: (
            points[id],
            sum(wins[id, other] for other in ids if points[other] == points[id]),
            sum(wins[id, other] * points[other] for other in ids),
        )
        for id in ids
    }
    rows: list[Standing] = [
        {
            "member": member.named,
            "withdrawn": withdrawn,
            "place": 1 + sum(score > scores[member.id] for score in scores.values()),
            "played": played[member.id],
            "points": points[member.id],
            "head_to_head": scores[member.id][1],
            "sonneborn_berger": scores[member.id][2],
        }
        for member, withdrawn in entrants.items()
    ]
    return sorted(rows, key=lambda row: (row["place"], row["withdrawn"], row["member"]["name"].casefold()))
