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
