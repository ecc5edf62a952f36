import type { Geometry } from "../board/geometry.js";
import type { Places, Spot, Target } from "../board/types.js";
import type { Frame, Hint, Names, Preview, View, WhyNot } from "../lib/types.js";
import type { Action } from "./actions.js";

/** What the player has clicked toward an action that takes several clicks. The server knows nothing of it. */
export interface Selection {
  origin?: number;
  target?: number;
  /** A second column is being opened. */
  second?: boolean;
  token?: string;
  objective?: number;
  /** An own block that was clicked while another is picked. */
  friend?: string;
}

/** What a click does. Its parts are carried out in this order. */
export interface Choice {
  select?: Selection;
  undo?: boolean;
  action?: string;
  /** The action that the click would mean, were it allowed. */
  whyNot?: string;
}

export type Lit = Target & Choice;

export interface Button extends Choice {
  label: string;
  /** Sentences under the label. */
  details?: string[];
  /** Buttons with one key stand together, under the first one's caption. */
  row?: { key: string; caption: string };
  tone?: "primary" | "back";
  /** Ringed on the map while the button is pointed at. */
  places?: Places;
}

/** Everything that an offer is made from. */
export interface Moment {
  view: View;
  legal: Action[];
  /** What was legal before a block was picked; empty after a reload. */
  earlier: Action[];
  canUndo: boolean;
  preview: Preview;
  selection: Selection;
  names: Names;
  geometry: Geometry;
}

/** What may be clicked now. */
export interface Offer {
  /** Stands in for the step's own prompt. */
  prompt?: string;
  note?: string;
  lit?: Lit[];
  /** Places that the question is about. */
  ringed?: Places;
  buttons?: Button[];
  /** The buttons offer all that is lit, so the focus goes to them and not to the map. */
  buttonsLead?: boolean;
  /** What a click on a token of the tray does. A faint one can be used, but to little effect. */
  token?: (id: string) => (Choice & { faint?: boolean }) | null;
  /** Overrides a lit target, where the click may have meant something else. */
  instead?: (spot: Spot) => Choice | null;
  /** What a click on anything unlit does. */
  unlit?: (spot: Spot) => Choice | null;
}

/** How a battle reaches its game. Each new situation comes back through `Battle.update`, before the promise settles. */
export interface Commands {
  /** False if the game had moved on, so that nothing was done. */
  act(action: string): Promise<boolean>;
  undo(): Promise<boolean>;
  whyNot(action: string): Promise<WhyNot>;
  hint?(): Promise<Hint | null>;
  /** A view, and the entries that lead from it to the moment before an entry of the log. */
  rewind?(index: number): Promise<Frame>;
}

export interface Extras {
  /** Always in sight, above the choices. */
  banner?: HTMLElement;
  /** Called whenever the screen has caught up with the latest situation. */
  onSettled?: () => void;
}
