"""One player's action phase, by day or by night, as the table assistant walks it (7.1, 12)."""

from dataclasses import dataclass, replace
from typing import Any

from gettysburg import referee
from gettysburg.scenario.sides import Order, Side
from gettysburg.table.attack import attack
from gettysburg.table.lines import TableLine, line, readings, ruling
from gettysburg.table.record import LAST_DAY, TableChoice, TableCount, TableStep, Turn, Walk, choices

FORGONE_BLOCKS = 3  # 12.4
MOST_ARRIVALS_AN_HOUR = 3  # One in our schedule, but the players' own may differ.


@dataclass
class ActionPhase:
    turn: Turn
    side: Side
    mandatory_withdrawal: bool = False

    def __post_init__(self) -> None:
        self.record = self.turn.record
        self.army, self.ruleset = self.record.army(self.side), self.record.ruleset
        self.pays_at_night = self.ruleset.dusk_withdraw == "at-night"
        self.second = self.side is not self.record.first
        night = self.record.night
        applies = {
            "losses": night and self.record.day == 1 and self.side is Side.UNION,
            "returns": night,
            "draw": not night,
            "withdrawals": True,
            "attacks": not night and self.army.order is Order.ATTACK,
            "reinforcements": True,
            "marches": True,
            "works": night,
            "orders": True,
        }
        self.trail = [name for name in applies if applies[name]]

    def step(self, name: str, *lines: TableLine, **extras: Any) -> TableStep:
        return TableStep(name, self.trail, lines, self.side, **extras)

    def walk(self) -> Walk:
        if "losses" in self.trail:
            yield from self.first_night_losses()
        yield self.returns() if self.record.night else self.draw()
        yield from self.withdrawals()
        if "attacks" in self.trail:
            yield from self.attacks()
        yield from self.reinforcements()
        yield self.marches()
        if "works" in self.trail:
            yield self.step("works", line("12.3", "table.night.works"), ruling("12.3", "table.night.tray"))
        yield from self.orders()

    def first_night_losses(self) -> Walk:
        lines = line("12.4", "table.night.losses"), ruling("12.4", "table.night.losses-in-full")
        answer = yield self.step("losses", *lines, choices=choices("remove", "forgo"))
        self.army.to_forgo = FORGONE_BLOCKS if answer.choice == "forgo" else 0

    def returns(self) -> TableStep:
        take_back = line("12.2", "table.night.take-back"), ruling("12.1", "table.night.no-draw")
        if self.army.order is not Order.WITHDRAW or not self.pays_at_night:
            return self.step("returns", *take_back)
        pay = line("12.2", "table.night.pay"), ruling("12.2", "table.night.pay-first")
        return self.step("returns", *pay, *take_back, sums={"tray": {}})

    def draw(self) -> TableStep:
        if self.army.order is Order.ATTACK:
            return self.step("draw", line("7.2", "table.draw.none"), ruling("7.2", "table.draw.none-at-all"))
        draw = line("7.2", "table.draw.tokens", count=self.turn.hours)
        return self.step("draw", draw, ruling("4.3", "table.draw.limit"))

    def withdrawals(self) -> Walk:
        withdrawing = self.army.order is Order.WITHDRAW
        answer = yield self.step(
            "withdrawals",
            line("7.5", "table.withdrawals.anyone" if withdrawing else "table.withdrawals.beaten"),
            line("7.4", "table.withdrawals.steps", steps=referee.withdrawal_steps(withdrawing)),
            choices=choices("none-withdrew", "withdrew", "had-to-withdraw"),
        )
        self.army.active = answer.choice != "none-withdrew"
        self.mandatory_withdrawal = answer.choice == "had-to-withdraw"

    def attacks(self) -> Walk:
        excused = self.record.army(self.side.enemy).active
        duty = line("8.1", "table.attacks.excused" if excused else "table.attacks.owed")
        answer = yield self.step(
            "attacks", duty, ruling("8.1", "table.attacks.latest-phase"), choices=choices("attack", "no-attack")
        )
        if answer.choice == "no-attack":
            if not excused:
                yield self.step("attacks", line("8.1", "table.attacks.penalty"), sums={"tray": {}})
            return
        self.army.active = True
        while answer.choice != "no-more":
            if (yield from attack(self.side, self.ruleset)):
                self.mandatory_withdrawal = True
            answer = yield self.step(
                "attacks", ruling("8.1", "table.attacks.again"), choices=choices("another-attack", "no-more")
            )
        yield self.step(
            "attacks",
            line("8.14", "table.attacks.spend"),
            line("8.14", "table.attacks.replace"),
            ruling("8.14", "table.attacks.once"),
            sums={"replacements": {}},
        )

    def reinforcements(self) -> Walk:
        night, start, owed = self.record.night, self.record.hour, self.army.to_forgo
        hours = range(0) if night else range(start, start + self.turn.hours)
        counts = [TableCount(line("9.1", "table.count.arrivals", hour=hour), MOST_ARRIVALS_AN_HOUR) for hour in hours]
        lines = [
            ruling("12.1", "table.night.no-arrivals") if night else line("9.1", "table.reinforcements.reveal"),
            line("9.2", "table.reinforcements.enter"),
        ]
        if owed:
            lines.insert(0, line("12.4", "table.reinforcements.forgo", count=owed))
            counts.append(TableCount(line("12.4", "table.count.forgone"), owed))
        answer = yield self.step("reinforcements", *lines, counts=counts)
        self.turn.arrivals[self.side] = answer.counts[: len(hours)]
        if owed:
            self.army.to_forgo -= answer.counts[-1]

    def marches(self) -> TableStep:
        hours, again = self.turn.hours, referee.may_march_after_moving(self.turn.hours)
        qualified = referee.march_steps(hours, self.second, qualified=True)
        lines = [
            line("10.2", "table.marches.steps", basic=referee.BASIC_MARCH, qualified=qualified),
            line("10.3", "table.marches.token"),
            line("7.3", "table.marches.again" if again else "table.marches.once"),
        ]
        if again:
            lines.append(ruling("7.3", "table.marches.hours-left"))
        if self.ruleset.pins(self.record.army(self.side.enemy).order):
            lines += readings(self.ruleset, ["10.4"])
        return self.step("marches", *lines, sums={"march": {"hours": hours, "second_player": self.second}})

    def orders(self) -> Walk:
        declare = line("6.4", "table.orders.bound") if self.bound else line("7.7", "table.orders.declare")
        if self.turn.ends_day and self.record.day == LAST_DAY:
            declare = line("5.1", "table.orders.last")
        lines = declare, *self.control()
        answer = yield self.step("orders", *lines, choices=[self.order_choice(order) for order in Order])
        self.army.order = Order(answer.choice)
        if self.army.order is Order.WITHDRAW:
            self.turn.next_first = self.side
            if not (self.turn.ends_day and self.pays_at_night):
                pay = line("7.8", "table.orders.pay-withdraw"), line("6.1", "table.orders.first-player")
                yield self.step("orders", *pay, sums={"tray": {}})
        elif self.army.order is Order.HOLD and self.mandatory_withdrawal:
            yield self.step("orders", line("7.9", "table.orders.pay-hold", cost=referee.HOLD_COST))

    def control(self) -> list[TableLine]:
        """The check of the objectives, which goes with the orders (11.5)."""
        own_phase = self.ruleset.capture == "own-phase"
        if own_phase and self.army.order is Order.WITHDRAW:
            return [ruling("11.5", "table.orders.no-control")]
        lines = [ruling("11.1", "table.orders.control")]
        if self.ruleset.road_home == "needed" and (self.side is Side.CONFEDERATE or not own_phase):
            lines.append(ruling("11.4", "table.orders.road-home"))
        return lines + readings(self.ruleset, ["11.5"])

    @property
    def bound(self) -> bool:
        return self.second and self.turn.short

    def order_choice(self, order: Order) -> TableChoice:
        choice = TableChoice(order, TableLine(f"order.{order}"))
        match order:
            case Order.ATTACK if self.turn.ends_day:
                why = "no-night-attack" if self.record.day < LAST_DAY else "no-last-attack"
                return replace(choice, note=ruling("12.1", f"table.orders.{why}"), barred=True)
            case Order.ATTACK:
                return replace(choice, note=ruling("7.7", "table.orders.attack"))
            case Order.HOLD if self.bound:
                return replace(choice, note=line("6.4", "table.orders.no-hold"), barred=True)
            case Order.HOLD if self.mandatory_withdrawal:
                return replace(choice, note=line("7.9", "table.orders.hold", cost=referee.HOLD_COST))
            case Order.WITHDRAW if not (self.turn.ends_day and self.pays_at_night):
                return replace(choice, note=line("7.8", "table.orders.withdraw"))
            case Order.WITHDRAW if self.record.day < LAST_DAY:
                return replace(choice, note=ruling("12.2", "table.orders.withdraw-at-night"))
        return choice
