// The replies of application/routes/table.py, whose types explain each field.

export type Side = "union" | "confederate";

export interface Line {
  key: string;
  rule: string;
  slots: Record<string, number>;
  figure: string;
  ruling: boolean;
}

export interface Working {
  verdict: Line[];
  lines: Line[];
}

export interface ArmyRecord {
  order: string;
  received: number;
  active: boolean;
  to_forgo: number;
}

export interface TableRecord extends Record<Side, ArmyRecord> {
  day: number;
  hour: number;
  dawn: number;
  dusk: number;
  first: Side;
  revision: number;
  readings: Record<string, string | number | boolean>;
}

export interface TableAnswer {
  choice: string;
  counts: number[];
}

/** With no `start`, the battle's opening. */
export interface TablePlace {
  start?: TableRecord;
  answers: TableAnswer[];
  /** Kept by the page alone. */
  entries?: Entries;
}

/** What the players have entered at a step, and not yet answered with. */
export interface Entries {
  counts?: number[];
  sums?: Record<string, Values>;
}

/** What a form edits: a sum's arguments, or part of the record. */
// biome-ignore lint/suspicious/noExplicitAny: each control knows the type of its own field.
export type Values = Record<string, any>;

export interface TableStep {
  name: string;
  trail: string[];
  lines: Line[];
  side: Side | null;
  counts: { label: Line; most: number; value: number }[];
  choices: { value: string; label: Line; note: Line | null; barred: boolean }[];
  working: Working | null;
  sums: Record<string, Values>;
}

export interface TableScreen {
  place: TablePlace & { start: TableRecord };
  record: TableRecord;
  phase: string;
  hours: number;
  step: TableStep;
  presets: Record<string, Values>;
  own_readings: TableRecord["readings"];
}

export interface SheetPart {
  name: string;
  steps: Record<string, Line[]>;
  figures: Line[];
}
