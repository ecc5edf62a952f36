"""The names of the steps of a turn."""

from enum import StrEnum


class Step(StrEnum):
    """A question to a player. The comments give the verbs that answer it, and what `due` counts."""

    SET_UP = "set-up"  # to (the picked block)
    DURATION = "duration"  # hours
    NIGHT_CHOICE = "night-choice"  # choose
    REMOVE = "remove"  # remove; due: blocks
    FORGO = "forgo"  # forgo
    NIGHT_WITHDRAW = "night-withdraw"  # return, done; due: tokens at least
    TRAY_LIMIT = "tray-limit"  # return; due: tokens
    WITHDRAWALS = "withdrawals"  # withdraw, abandon, done
    WITHDRAW_TO = "withdraw-to"  # to
    ATTACKS = "attacks"  # column, done
    LEADER = "leader"  # lead
    COLUMN = "column"  # add, column (a second one), declare
    DEFENSIVE_ARTILLERY = "defensive-artillery"  # place, done
    ATTACKING_ARTILLERY = "attacking-artillery"  # place, commit; due: tokens
    AIM = "aim"  # aim
    HITS = "hits"  # hit; due: hits
    LOSS = "loss"  # reduce
    COMBAT_ORDER = "combat-order"  # fight
    DEFENDING_LEADER = "defending-leader"  # lead
    RETREATS = "retreats"  # withdraw, abandon
    RETREAT_TO = "retreat-to"  # to
    NO_ATTACK = "no-attack"  # return; due: tokens
    REINFORCEMENTS = "reinforcements"  # road, field, done
    ROAD_TO = "road-to"  # to
    FIELD_TO = "field-to"  # to
    MARCHES = "marches"  # march, turn, spend, done
    MARCH_TO = "march-to"  # to
    FIELD_WORKS = "field-works"  # works, done
    NIGHT_CUT = "night-cut"  # return (to the pool); due: tokens
    ORDERS = "orders"  # order
    PAY_WITHDRAW = "pay-withdraw"  # return, done; due: tokens at least
    PAY_HOLD = "pay-hold"  # return; due: tokens
    OBJECTIVES = "objectives"  # objective, done; due: moves
    OVER = "over"


class Routine(StrEnum):
    """A step that asks nothing. The game never rests on one."""

    NEXT_TO_PLACE = "next-to-place"
    START_TURN = "start-turn"
    START_PHASE = "start-phase"
    NIGHT_TOKENS = "night-tokens"
    DRAW = "draw"
    BOMBARD = "bombard"
    NEXT_HIT = "next-hit"
    NEXT_COMBAT = "next-combat"
    VERDICT = "verdict"
    NEXT_RETREAT = "next-retreat"
    ARRIVALS = "arrivals"
    NEXT_TO_FORGO = "next-to-forgo"
    END_PHASE = "end-phase"
    END_TURN = "end-turn"
