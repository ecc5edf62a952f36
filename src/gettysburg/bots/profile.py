"""All that makes one computer player differ from another: its budget of work, and its weights.

Scores use only +, −, ×, ÷ and `math.fsum`, which give the same bits on every machine.
"""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

Weight = Annotated[float, Field(ge=0, le=100)]
Need = Annotated[float, Field(gt=0, le=100)]
Share = Annotated[float, Field(ge=0, le=1)]
Steps = Annotated[int, Field(ge=0, le=20)]
Count = Annotated[int, Field(ge=0, le=100)]
Positive = Annotated[int, Field(ge=1, le=100)]


@dataclass(frozen=True, slots=True)
class Budget:
    """The planner's work, counted in evaluations and not in seconds, so that a seed gives one game anywhere."""

    positions: Positive = 24
    """A long march is cut down to about so many positions, those nearest to its goal."""
    posts: Positive = 2
    """How many posts are evaluated in full for a block, each time that it is placed."""
    passes: Positive = 1
    """How many times each block is placed."""
    regroupings: Count = 0
    """How many times a few neighbours are lifted together and placed afresh."""
    thorough: bool = True
    """If not, blocks take the likeliest posts unevaluated, need a cause to move, and attack in full columns."""
    horizon: Annotated[int, Field(ge=1, le=6)] = 2
    """How many plain marches of the enemy are foreseen."""
    breaches: bool = False
    """Whether they are foreseen a second time, with our weak posts broken."""
    attacks: Positive = 2
    """How many columns are fought out with real tokens."""
    determinizations: Positive = 1
    """In how many guesses at the enemy's secrets."""
    confirms_orders: bool = False
    """Whether next turn's attacks and withdrawals are worked out before an order, or only estimated.

    Only a Union that works them out also withdraws to take back the first move (`orders.wants_first_move`).
    """
    marker_moves: Annotated[int, Field(ge=1, le=12)] = 2
    """How many moves of the objectives are looked ahead."""
    oversight: Share = 0.0
    """The chance that a block is forgotten in a phase's marches."""


@dataclass(frozen=True, slots=True)
class Search:
    """The rollouts' work. With no rounds there is no search."""

    rounds: Count = 0
    """In how many determinizations a candidate is played on."""
    survivors: Share = 0.5
    """The share of the candidates that go on to the next round. The best two always do."""
    phases: Positive = 2
    """For how many action phases."""
    varied_replies: bool = False
    """Whether those are played in styles drawn at random, so that no plan wins by one style's quirk."""
    work: Annotated[int, Field(ge=0, le=100_000)] = 700
    """Blocks on the map times rollouts, past which a choice gets no further round. It bounds the longest wait."""
    second_thoughts: Count = 7
    """How many other posts the network judges for each block, once the marches are planned."""
    trust: Weight = 80.0
    """What a gain of 1 in its log-odds is then worth, against the planner's own score."""
    styles: Annotated[int, Field(ge=0, le=5)] = 0
    """In how many other styles a defender's marches are planned, and played on. An attacker gains nothing by them."""
    sketch: Budget = Budget(posts=7, passes=1)
    """The work for each of those."""
    assaults: Count = 1
    """How many attacks are weighed against making none."""
    worth_weighing: Weight = 1.8
    """What next turn's attack must be worth, for an order or a short turn to be weighed for its sake."""
    doubt: Share = 0.012
    """The chance of winning that another candidate must gain on the planner's own."""
    decided: Share = 0.02
    """With a chance of winning this near to 0 or 1, nothing is searched."""
    rollout_policy: Budget = Budget(positions=4, posts=1, thorough=False, horizon=1, attacks=1, marker_moves=1)


@dataclass(frozen=True, slots=True)
class Weights:
    """What things are worth, in reductions of a block. The defaults are an attacker's."""

    # Blocks and tokens.
    thrift: Weight = 1.2
    """Our losses in an attack, against the enemy's."""
    elimination: Weight = 0.46
    """What a reduction costs more if it eliminates the block."""
    token: Weight = 0.11
    silenced: Weight = 0.83
    """An enemy token that is hit, and so spent."""
    fire_drawn: Weight = 0.24
    """An enemy token that fires, and so cannot meet the next attack (8.14)."""
    flight: Weight = 0.12
    """A block that has to withdraw or retreat."""
    hemmed_in: Weight = 0.4
    """And more, if it cannot get clear of the enemy."""

    # Objectives.
    stake: Weight = 16.0
    """An objective that the side cannot do without."""
    spare: Share = 0.36
    """The share of that for one that it can."""
    tenacity: Weight = 1.0
    """What a stake is multiplied by, for the Union while it is still coming up."""
    inner_approach: Weight = 0.027
    """The share of a stake that lies in each area within one border of our objective."""
    outer_approach: Weight = 0.008
    """The same, two borders away."""
    far_approach: Weight = 0.004
    inner_breach: Weight = 0.2
    """The share of a stake that is won with an enemy position within one area of his objective."""
    outer_breach: Weight = 0.065
    """The same, within `muster` borders."""
    foothold: Weight = 0.48
    """Any position won."""
    ground_lost: Weight = 0.22
    """Any position lost."""
    patience: Weight = 1.9
    """How much less ground is worth while we are outnumbered there, and there is time to gather."""
    muster: Steps = 2
    """Borders from an objective within which blocks are counted for that."""
    eagerness: Weight = 2.1
    """Until the Union is up, the least that the main effort's ground is worth, against its usual worth."""
    wariness: Share = 1.0
    """Until then too, the share of `detachment` and of `alone` that counts."""
    haste: Weight = 1.1
    """How much more ground is worth as time runs out."""
    pressure: Share = 0.55
    """How much less an objective's approaches count when the enemy gathers at another."""

    # Marching.
    step: Weight = 1.1
    """A step nearer to the goal."""
    urgency: Weight = 2.0
    """How much more, for the Union while it is still coming up."""
    radius: Steps = 1
    """Steps from the goal within which a block is near enough."""
    depth: Weight = 5.5
    """Further steps beyond which it is still on the march, and gains nothing by a ridge or a line."""
    fire_toll: Steps = 2
    """Steps that an area in an enemy field of fire adds to a route, and a second field adds again."""
    garrison: Weight = 3.0
    """Steps that each enemy block at an objective adds to the effort of taking it."""
    woods: Weight = 0.67
    """And each obstructed area round it."""
    screen_toll: Steps = 3
    """Until the Union is up, the only toll: for an area that cavalry covers."""
    stray_toll: Steps = 2
    """Steps that an area adds to a route if it lies by another objective, or far from the roads home."""
    berth: Steps = 4
    """By how many areas such a road may be longer than the shortest."""
    stir: Weight = 0.019
    """The cost of any move, so that blocks do not fidget."""
    ridge: Weight = 0.14
    """Each point of ridge, and field works, toward the enemy."""
    steep: Weight = 0.53
    facing: Weight = 1.4
    line: Weight = 0.47
    """Two posts that stand shoulder to shoulder."""
    squareness: Annotated[float, Field(ge=-1, le=1)] = 0.12
    """The cosine of the angle to the enemy, below which a post is no part of a line."""
    detachment: Weight = 1.1
    """The cost of each block outside the army's largest body."""
    reserve: Weight = 0.27
    on_line: Weight = 0.3
    """A post of the line that closes every way to our objectives."""
    pairing: Weight = 0.54
    """Two blocks in one position, which can attack as one column."""

    # Sectors. A sector's need is in blocks, and all needs are scaled to the blocks that there are.
    detour: Weight = 45.0
    """The steps that a block would march from a full sector to an empty one."""
    picket: Need = 1.6
    """The need of a quiet objective's stretch of the line."""
    match: Weight = 0.46
    """And more, for each enemy block before it."""
    focus: Annotated[int, Field(ge=0, le=6)] = 2
    """The power of its distance by which such a block counts less. The higher, the more the nearest objective gets."""
    held_back: Share = 0.0
    """The need of the reserve, as a share of our blocks."""
    main_effort: Annotated[float, Field(gt=0, le=1)] = 0.72
    """The same, for the objective that we mean to take."""
    vanguard: Weight = 5.0
    """Up to so many blocks, there are no wings, and cavalry stands forward as a screen."""
    screen: Steps = 2
    """How many areas forward."""
    wing: Weight = 0.57
    """The stations that are manned before the enemy's line, for each further block."""
    station: Need = 1.3
    """The need of each."""
    span: Steps = 4
    """The most borders between two of them."""
    stand_off: Steps = 0
    """Steps from his line within which a block is at its station."""
    leash: Steps = 1
    """Further steps beyond which it seeks no attack."""

    # The enemy's next phase.
    caution: Weight = 1.2
    """The harm that his attacks may do."""
    rear: Weight = 1.1
    """How much more, if they come from behind."""
    skittish: Weight = 2.5
    """How much more, if they have been declared against cavalry, which should have ridden off."""
    unease: Weight = 0.22
    """An attack that would not pay him may still be made."""
    alarm_in_range: Share = 0.49
    """How much his attack counts before it is declared: if he is in range, one march away, or two."""
    alarm_one_march: Share = 0.56
    alarm_two_marches: Share = 0.1
    advance_decay: Share = 0.67
    """How much less an open approach counts for each further march that he needs."""
    raid_decay: Share = 0.48
    """The same, for an objective that no one guards."""
    breach: Share = 0.68
    """How much it counts that he may break our weak posts and march through."""

    # Our attacks.
    zeal: Weight = 2.1
    """Our best attack, a turn ahead."""
    zeal_decay: Share = 0.84
    """How much less each further one counts."""
    hope: Weight = 1.3
    """Added to each, so that a side that must attack seeks the least bad where none is good."""
    flank: Weight = 0.69
    """A friend who faces the area behind the target."""
    facing_about: Share = 0.5
    """The chance that blocks whose rear is threatened turn in time."""
    elusive: Share = 0.29
    """The chance that cavalry stays to be attacked."""
    alone: Weight = 1.3
    """The cost of sending one block with no support."""
    counter: Weight = 1.6
    """A column that would end with its rear open."""
    leaving: Weight = 0.61
    """How much it counts that a column leaves its post. The marches that follow may make up for it."""
    resolve: Weight = 1.6
    """How bad a phase's first attack may be, since its order has been paid for."""
    restraint: Weight = 0.25
    """How good each later attack must be."""

    # Orders.
    worth_attacking: Weight = 1.3
    """What the next turn's attacks must promise, for Attack to be declared."""
    empty_tray: Weight = 0.51
    """And more, for each token that the tray lacks."""
    idle_token: Weight = 0.3
    """A token that is returned for making no attack (8.1)."""
    worth_withdrawing: Weight = 5.2
    """What withdrawals must gain beyond their tokens, for Withdraw to be declared."""


@dataclass(frozen=True, slots=True)
class MarkerWeights:
    """What makes an area a good place for an objective."""

    peril: Weight = 11.0
    """Over the steps to the nearest enemy."""
    roads_peril: Weight = 9.9
    """Over the steps to his roads."""
    escort: Weight = 1.5
    """Our own blocks, on it or near it."""
    exposed: Weight = 30.0
    """The cost of being left with no guard, where an enemy who has the next phase can march up to it."""
    support: Weight = 0.12
    """A step from our own roads."""
    good_ground: Weight = 4.0
    together: Weight = 2.0
    """A border between two objectives that must both be kept."""
    weakest: Weight = 0.64
    """The least safe of them counts this much more."""
    spare: Share = 0.53


@dataclass(frozen=True, slots=True)
class Profile:
    budget: Budget = Budget()
    search: Search = Search()
    attack: Weights = Weights()
    """For the side that loses if control of the objectives stays as it is."""
    defence: Weights = Weights(
        thrift=2.2,
        elimination=0.2,
        token=0.32,
        silenced=0.57,
        fire_drawn=0.13,
        flight=0.11,
        hemmed_in=0.29,
        stake=34.0,
        spare=0.025,
        inner_approach=0.075,
        outer_approach=0.03,
        far_approach=0.013,
        inner_breach=0.13,
        outer_breach=0.052,
        foothold=0.088,
        ground_lost=0.51,
        pressure=0.36,
        step=0.47,
        depth=2.8,
        fire_toll=3,
        stray_toll=3,
        berth=3,
        stir=0.042,
        ridge=0.33,
        steep=0.76,
        facing=0.88,
        line=0.35,
        squareness=-0.32,
        detachment=0.51,
        reserve=0.067,
        on_line=0.69,
        pairing=0.0,
        detour=27.0,
        picket=2.5,
        match=2.4,
        held_back=0.12,
        vanguard=7.0,
        wing=0.55,
        station=1.8,
        span=7,
        stand_off=1,
        caution=3.3,
        rear=2.4,
        skittish=1.9,
        unease=0.17,
        alarm_in_range=0.44,
        alarm_one_march=0.31,
        alarm_two_marches=0.058,
        advance_decay=0.56,
        raid_decay=0.72,
        breach=0.67,
        zeal=0.3,
        zeal_decay=0.9,
        hope=0.039,
        flank=0.73,
        facing_about=0.57,
        elusive=0.25,
        alone=0.65,
        counter=2.5,
        leaving=0.47,
        resolve=1.4,
        restraint=0.73,
        worth_attacking=1.4,
        empty_tray=0.33,
        idle_token=0.13,
        worth_withdrawing=8.5,
    )
    markers: MarkerWeights = MarkerWeights()
