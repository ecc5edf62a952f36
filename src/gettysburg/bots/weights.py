"""What the planner thinks things are worth. The unit is one reduction of an infantry block.

Scores use only +, −, ×, ÷ and `math.fsum`, which give the same bits on every machine.
"""

# Blocks and tokens.
RARE_BLOCK = 1.5
"""A reduction of cavalry or of the Iron Brigade."""
TOKEN = 0.2

# Objectives.
STAKE = 10.0
"""An objective that a side cannot do without."""
SPARE = 0.4
"""The share of that for one that it can."""
LAST_HOURS = 4
"""So close to a dusk that decides the game, objectives count double."""
APPROACHES = (0.1, 0.1, 0.05, 0.015)
"""The share of a stake that lies in each area 0, 1, 2 and 3 borders from the objective."""
BREACHES = (0.2, 0.15, 0.08, 0.03)
"""The share of a stake that is won with an enemy position 0, 1, 2 and 3 areas from it."""
FOOTHOLD = 0.8
"""Any position won, for the side that must go forward. It grows as time runs out."""

# Marching.
STEP = 0.25
"""A step nearer to the goal."""
FIRE_TOLL = 2
"""Steps that an area in an enemy field of fire adds to a route, and as many again if two positions cover it."""
DETOUR = 4
"""How many steps nearer another goal must be, for a block to leave the main body."""
GUARD_RADIUS = 2
"""Steps from an objective within which a guard is near enough."""
STIR = 0.04
"""The cost of any move, so that blocks do not fidget."""
RIDGE = 0.1
FACING = 0.1
RESERVE = 0.3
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

# Orders.
WORTH_ATTACKING = 0.5
"""What the next turn's attacks must promise, for Attack to be declared."""
WORTH_WITHDRAWING = 1.5
"""What withdrawals must gain beyond their tokens, for Withdraw to be declared."""
