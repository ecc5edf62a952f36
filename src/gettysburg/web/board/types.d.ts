import type {
  BlockView,
  ColumnView,
  FireView,
  GunView,
  Leg,
  LogEntry,
  ScenarioData,
  SideName,
  WorksView,
} from "../client/types.js";
import type { Geometry } from "./geometry.js";
import type { Point } from "./plane.js";

export type { BoardData, GameEvent, LogEntry, View } from "../client/types.js";
export type Scenario = ScenarioData;
export type Fire = FireView;
export type Side = SideName;

export type Piece = BlockView & { side: Side };
export type PlacedPiece = Piece & { position: number; front: number };
export type Column = Pick<ColumnView, "origin" | "target" | "route">;

/** All that lies on the board, and the blocks that are off it. */
export interface Pieces {
  blocks: Piece[];
  objectives: { area: number; control: Side }[];
  works: WorksView[];
  attacker: Side;
  columns: Column[];
  guns: GunView[];
}

/** A block where it is drawn. */
export interface Stand {
  piece: PlacedPiece;
  centre: Point;
  facing: Point;
  length: number;
  /** No friend stands before it. */
  foremost: boolean;
}

export interface Scene {
  geometry: Geometry;
  pieces: Pieces;
  stands: Stand[];
  targets: Target[];
}

export interface Places {
  positions?: number[];
  areas?: number[];
}

/** Something lit. The caller gets the same object back, with any fields of its own. */
export type Target = {
  label?: string;
  /** Said before its place. */
  lead?: string;
  tone?: "danger" | "chosen";
  /** A mouse may drag from it: that picks it, and then what it is dropped on. */
  drags?: boolean;
  /** A finger's tap always waits for confirmation. */
  confirms?: boolean;
} & (
  | { kind: "block"; id: string }
  | { kind: "position"; position: number }
  | { kind: "facing"; position: number; front: number; block?: string }
  | { kind: "area"; area: number }
);

/** What is pointed at or picked, lit or not. */
export interface Spot {
  target: Target | null;
  block: Piece | null;
  position: number | null;
  /** A block's front, or else the area on the pointer's side of the position. */
  front: number | null;
  area: number;
}

export interface How {
  /** Shift was down. */
  adding?: boolean;
  /** A drag begins here. */
  grabbed?: boolean;
  dropped?: boolean;
}

/** A drag of the mouse that does not pan. It ends nowhere if it is let go off the map. */
export interface Drag {
  move: (client: Point) => void;
  end: (client: Point | null) => void;
}

export interface Handlers {
  /** A drag waits for what this returns before it drops. */
  onPick?: (spot: Spot, how: How) => unknown;
  onPoint?: (spot: Spot | null) => void;
  onBox?: (blocks: string[]) => void;
  /** A right click on the viewer's own blocks. False leaves it to the browser. */
  onTurn?: (position: number) => boolean;
}

export interface DrawnArrow {
  /** On the sheet. One alone gives a ring. */
  points: Point[];
  /** Its classes: a side gives its colour, and "dashed" breaks its shaft. */
  kind: string;
}

export interface Overlays {
  fire?: Fire[] | null;
  route?: number[] | null;
  places?: Places | null;
  /** Blocks as they will stand. */
  legs?: Leg[];
  /** Attacks that might be made. */
  arrows?: (Column & { side: Side })[];
  drawn?: DrawnArrow[];
  /** Areas that are tinted together. */
  region?: number[];
  /** Positions, each with a count. */
  heat?: [number, number][];
}

export interface Playing {
  /** Called as each entry begins. */
  onEvent?: (entry: LogEntry) => void;
  signal?: AbortSignal;
  /** Keep what happens in sight. */
  follow?: boolean;
}

/** A piece of artwork's `sheet.json`, as tools/draw_map.py writes it. */
export interface Sheet {
  box: number[];
  names: {
    style: string;
    size: number;
    x: number;
    y: number;
    angle: number;
    lines: { text: string; width: number }[];
  }[];
  /** The board's named places, in metres. `label` is the index of the name that stands for one. */
  places: { kind: "area" | "position"; name: string; at: [number, number]; label: number | null }[];
}

/** A line of the words in the artwork's margin, from its `captions.json`. */
export interface Caption {
  name: string;
  x: number;
  y: number;
  size: number;
}
