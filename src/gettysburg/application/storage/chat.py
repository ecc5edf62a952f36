"""The chat that a game shares with its rematches. Its lines are stored under the first game, by their sides in that."""

import time

from gettysburg.application.games.metadata import Metadata
from gettysburg.application.payloads.online import ChatLine
from gettysburg.application.storage.open_games import OpenGames
from gettysburg.scenario.sides import Side


class Conversation:
    """As one player finds it, in one of its games."""

    def __init__(self, games: OpenGames, game: str, side: Side) -> None:
        self.games, self.metadata = games, games.metadata(game)
        self.id = self.metadata.series[0]
        self.speaker = self.metadata.rematches.first_side(side)

    def lines(self, since: int) -> list[ChatLine]:
        rows = self.games.store.db.execute(
            "SELECT number, side, text, time FROM chat WHERE game = ? AND number >= ? ORDER BY number", (self.id, since)
        )
        return [
            {"index": index, "side": self.metadata.rematches.first_side(Side(side)).value, "text": text, "time": when}
            for index, side, text, when in rows
        ]

    def has(self, token: str) -> bool:
        query = "SELECT 1 FROM chat WHERE game = ? AND side = ? AND token = ?"
        return bool(self.games.store.scalar(query, self.id, self.speaker, token))

    def add(self, text: str, token: str | None) -> None:
        """Whoever writes has read what went before, so his unread lines are all his opponent's."""
        index = self.metadata.chat.length
        with self.games.changing_metadata(*(series := self.games.series(self.metadata))):
            line = (self.id, index, self.speaker, text, time.time(), token)
            self.games.store.db.execute("INSERT INTO chat VALUES (?, ?, ?, ?, ?, ?)", line)
            self._note(series, index + 1, index + 1)

    def mark_read(self, count: int) -> None:
        length = self.metadata.chat.length
        if min(count, length) > self.metadata.chat.read.get(self.metadata.rematches.first_side(self.speaker), 0):
            with self.games.changing_metadata(*(series := self.games.series(self.metadata))):
                self._note(series, length, min(count, length))

    def _note(self, series: list[Metadata], length: int, read: int) -> None:
        for each in series:
            each.chat.length, each.chat.read[each.rematches.first_side(self.speaker)] = length, read
