"""What the planner thinks things are worth. The unit is one reduction of an infantry block.

Scores use only +, −, ×, ÷ and `math.fsum`, which give the same bits on every machine.
"""

# Blocks and tokens.
RARE_BLOCK = 1.5
"""A reduction of cavalry or of the Iron Brigade."""
TOKEN = 0.2

SILENCED = 0.4
"""An enemy token that is hit, and so spent."""
FIRE_DRAWN = 0.1
THRIFT = 1.1
GUARDS_THRIFT = 0.65
FLIGHT = 0.1
"""A block that has to withdraw or retreat."""
HEMMED_IN = 0.9
"""And more, if it cannot get clear of the enemy."""

# Objectives.
STAKE = 10.0
"""An objective that a side cannot do without."""
SPARE = 0.27
"""The share of that for one that it can."""
LAST_HOURS = 4
"""So close to a dusk that decides the game, objectives count double."""
APPROACHES = (0.1, 0.1, 0.05, 0.015)
"""The share of a stake that lies in each area 0, 1, 2 and 3 borders from the objective."""
BREACHES = (0.2, 0.15, 0.08, 0.03)
"""The share of a stake that is won with an enemy position 0, 1, 2 and 3 areas from it."""
FOOTHOLD = 0.5
"""Any position won, for the side that must go forward. It grows as time runs out."""
PATIENCE = 3.0
COUNTER = 2.0
HASTE = 3.0
GROUND_LOST = 0.4
"""Any position lost."""
REARGUARD = 0.15
"""How much the approaches count for the side that must go forward."""

# Marching.
STEP = 0.48
"""A step nearer to the goal, for the side that must go forward."""
GUARDS_STEP = 0.28
FIRE_TOLL = 2
"""Steps that an area in an enemy field of fire adds to a route."""
CROSSFIRE_TOLL = 2
RIDGE_TOLL = 1
DETOUR = 2
"""How many steps nearer another goal must be, for a block to leave the main body."""
GUARDS_DETOUR = 5
GARRISON = 1.0
"""The steps that each enemy block at an objective adds to the effort of taking it."""
NEAR = 8.0
PRESSURE = 0.5
GUARD_RADIUS = 2
"""Steps from an objective within which a guard is near enough."""
STIR = 0.04
"""The cost of any move, so that blocks do not fidget."""
RIDGE = 0.45
FACING = 0.15
RESERVE = 0.15
BLOCKS_A_RESERVE = 5

# Foresight.
ADVANCES = (1.0, 0.6, 0.4, 0.25)
"""How much it counts that the enemy can reach an area in 2, 4, 6 and 8 steps."""
RAIDS = (1.0, 0.45, 0.25, 0.12)
"""The same, for an objective that no one guards."""
ALARMS = (0.5, 0.35, 0.2)
"""How much an enemy attack counts before it is declared: if he is in range, one march away, or two."""
THREATS = (0.6, 0.5, 0.4, 0.3, 0.2, 0.1)
"""How much our best, second best ... attack counts, a turn ahead."""
BREACH = 0.65
"""How much it counts that he may break our weak posts and march through."""
HOPE = 1.3
"""Added to the attacks of the side that must make them, so that it seeks the least bad where none is good."""
CAUTION = 2.4
ZEAL = 1.4
GUARDS_ZEAL = 0.5
FACING_ABOUT = 0.65
"""The chance that blocks whose rear is threatened turn in time."""
LEAVING = 0.5
"""How much it counts that a column leaves its post. The marches that follow may make up for it."""

# Moving the objectives.
PERIL = 25.0
"""Over the steps to the nearest enemy."""
ROADS_PERIL = 40.0
"""Over the steps to his roads."""
SUPPORT = 0.2
"""A step from our own roads."""
GOOD_GROUND = 1.5
TOGETHER = 0.4
"""A border between two objectives that must both be kept."""
WEAKEST = 1.0
SPARE_MARKER = 0.4

# Orders.
WORTH_ATTACKING = 1.2
"""What the next turn's attacks must promise, for Attack to be declared."""
WORTH_COUNTERING = 1.5
"""The same, for the side that need only hold."""
IDLE_TOKEN = 0.3
LEAST_HOURS = 1
IDLE_RISK = 0.1
FEW_TOKENS = 3
DECISIVE = 4.0
"""An attack that promises this much is made with the last token."""
STRIKING_DISTANCE = 4
"""Steps from the enemy within which a block can march into range in one phase."""
SECOND_PLAYER = 2.0
"""Choosing the turn's length, and marching further."""
WORTH_WITHDRAWING = 6.0
"""What withdrawals must gain beyond their tokens, for Withdraw to be declared."""

# Rehearsals. The unit is the chance of winning.
DOUBT = 0.005
"""What another plan must gain on the usual one."""
LAST_CHANCE = 12
"""Hours from the game's end within which `general` puts off no attack. A short rehearsal is blind to delay."""
DECIDED = 0.21
"""With chances this near to 0 or 1, no plan is rehearsed."""
