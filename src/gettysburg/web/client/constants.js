// Written by tools/page_types.py from the Python constants. Do not edit.
// biome-ignore-all format: generated

export const LATEST_REVISION = 3;

export const PICTURE_BYTES = 1048576;

export const STAGES = [
  {
    "name": "declaration",
    "rule": "8.2",
    "steps": [
      "attacks",
      "leader",
      "column"
    ]
  },
  {
    "name": "defensive-artillery",
    "rule": "8.4",
    "steps": [
      "defensive-artillery"
    ]
  },
  {
    "name": "attacking-artillery",
    "rule": "8.5",
    "steps": [
      "attacking-artillery"
    ]
  },
  {
    "name": "reveal",
    "rule": "8.6",
    "steps": []
  },
  {
    "name": "bombardment",
    "rule": "8.7",
    "steps": [
      "aim"
    ]
  },
  {
    "name": "defensive-fire",
    "rule": "8.8",
    "steps": [
      "hits",
      "loss"
    ]
  },
  {
    "name": "advance",
    "rule": "8.9",
    "steps": []
  },
  {
    "name": "combat",
    "rule": "8.10",
    "steps": [
      "combat-order",
      "defending-leader",
      "loss"
    ]
  },
  {
    "name": "retreat",
    "rule": "8.13",
    "steps": [
      "retreats",
      "retreat-to"
    ]
  }
];

export const OUR_RULES = {
  "screening": "any-block",
  "opening": "historical",
  "withdrawing": "cavalry",
  "withdrawal_range": "engaged",
  "retreat": "mandatory",
  "columns": "touching",
  "attack_range": "two-steps",
  "wheeling": "barred",
  "matching_blocks": "whole-map",
  "bombardment": "by-position",
  "ridge_cap": "total",
  "flank_threat": "facing",
  "field_works": "manned",
  "replacements": "both",
  "road_end": "short",
  "hurrying": "distant",
  "pinning": "last-block",
  "claiming": "border",
  "contesting": "border",
  "marker_ground": "battlefield",
  "marker_safety": "any",
  "road_home": "needed",
  "capture": "own-phase",
  "dusk_withdraw": "at-night",
  "victory_time": "days-end",
  "victory_count": "scenario",
  "stack": 3,
  "column": 3,
  "tray_start": 8,
  "tray_limit": 8,
  "night_hours": 4,
  "reduced_strengths": [
    2,
    1
  ]
};

export const FULL_STRENGTH = {
  "infantry": 2,
  "cavalry": 1
};

export const LIMITS = {
  "name": 60,
  "id": 32,
  "commands": 20,
  "blocks_in_command": 6,
  "tokens": 200,
  "days": 7,
  "hours": 24,
  "token_strength": 3,
  "forgone": 3
};
