"""Takes a lesson in the page, by clicks or taps."""

from playwright.sync_api import expect

from gettysburg.coach.tutorial.course import LESSONS
from gettysburg.coach.tutorial.lesson import CONTINUE, Attempt
from gettysburg.scenario.sides import Side
from tests.browser.support.clicks import VISIBLE_MIDDLE, Player


class Learner(Player):
    def take(self, lesson, look=lambda attempt: None):
        """`look` is called before each answer, and at the end."""
        attempt, given = Attempt(LESSONS[lesson]), 0
        while True:
            self.page.wait_for_selector(f'.lesson-stage[data-lesson={lesson}][data-answers="{given}"]')
            self.settle()
            look(attempt)
            if attempt.finished:
                return
            answer = attempt.accepted[0]
            if answer == CONTINUE:
                self._go_on(attempt.stage)
            else:
                self.perform(answer)
            attempt.give(answer)
            given += 1

    def middle_of(self, selector):
        """A learner is never left to search the map."""
        middle = self.page.locator(selector).first.evaluate(VISIBLE_MIDDLE)
        assert middle, f"{selector} is out of sight"
        return middle

    def _go_on(self, stage):
        if stage.winner:
            self.press(f".lesson-guess >> nth={list(Side).index(stage.winner)}")
        elif stage.refused:
            self.click_on(".board-frame .ringed")
            expect(self.page.locator(".game-notice a")).to_be_visible()
        else:
            self.press(".tool-fire" if stage.part == "fire" else ".lesson-continue")
        self.settle()
