import type { Geometry } from "../board/geometry.js";
import type { How, Overlays, Places, Spot, Target } from "../board/types.js";
import type {
  AttackForecast,
  Frame,
  GroupMarch,
  Hint,
  Leg,
  LogEntry,
  Loss,
  MarchPlan,
  Names,
  Post,
  Presentation,
  Preview,
  ScenarioData,
  Shortcut,
  Shortcuts,
  Threats,
  View,
  WhyNot,
} from "../client/types.js";
import type { Action } from "./actions.js";

/** What the player has clicked toward an action that takes several clicks. The server knows nothing of it. */
export interface Selection {
  origin?: number;
  target?: number;
  /** The block that was dragged toward the target. */
  leader?: string;
  /** A second column is being opened. */
  second?: boolean;
  token?: string;
  objective?: number;
  /** An own block that was clicked while another is picked. */
  friend?: string;
  /** Blocks that are to march together. */
  group?: string[];
  /** The whole map is lit, and not only what is in reach. */
  far?: boolean;
  /** The group is to stand along a line: true until its first end is clicked. */
  line?: true | Post;
  /** A march to an unlit place, which is shown and awaits confirmation. */
  proposal?: GroupMarch;
  /** A token that is clicked is committed without firing. */
  idle?: boolean;
}

/** A lesson has no shortcuts: it goes through every step. */
export type Playable = Presentation & { shortcuts?: Shortcuts | null };

/** What a click does. Its parts are carried out in this order. */
export interface Choice {
  /** Asks first. */
  warn?: Loss | null;
  undo?: boolean;
  select?: Selection;
  action?: string;
  shortcut?: Shortcut;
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
  /** Shown on the map likewise. */
  legs?: Leg[];
  /** What tells it from the others, when no action does. */
  name?: string;
  /** For a button that switches something on and off. */
  pressed?: boolean;
}

/** Everything that an offer is made from. */
export interface Moment {
  view: View;
  legal: Action[];
  /** What was legal before a block was picked. */
  earlier: Action[];
  canUndo: boolean;
  preview: Preview;
  shortcuts: Shortcuts | null;
  scenario: ScenarioData;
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
  /** Ground that the answer must keep to. */
  region?: number[];
  /** Moves that are planned already. */
  legs?: Leg[];
  /** The march that a spot would order, to be shown while it is pointed at. */
  wish?: (spot: Spot | null) => GroupMarch | undefined;
  /** Tokens that a button would return or place. */
  marked?: string[];
  /** What is done unasked for a player who has his discards made for him. */
  automatic?: Choice;
  buttons?: Button[];
  /** The buttons offer all that is lit, so the focus goes to them and not to the map. */
  buttonsLead?: boolean;
  /** What a click on a token of the tray does. A faint one can be used, but to little effect. */
  token?: (id: string) => (Choice & { faint?: boolean }) | null;
  /** Overrides a lit target, where the click may have meant something else. */
  instead?: (spot: Spot, how: How) => Choice | null;
  /** What a box that is drawn round these blocks does. */
  boxed?: (blocks: string[]) => Choice | null;
  /** What a right click on one's own blocks does. */
  turn?: (position: number) => Choice;
  /** What a click on anything unlit does. */
  unlit?: (spot: Spot, how: How) => Choice | null;
}

/** How a battle reaches its game. Each new presentation comes back through `Battle.update`, before the promise settles. */
export interface Commands {
  /** False if the game had moved on, so that nothing was done. */
  act(action: string): Promise<boolean>;
  carryOut?(shortcut: Shortcut): Promise<boolean>;
  plan?(wish: GroupMarch): Promise<MarchPlan>;
  undo(): Promise<boolean>;
  whyNot(action: string): Promise<WhyNot>;
  hint?(): Promise<Hint | null>;
  threats?(): Promise<Threats>;
  forecast?(): Promise<AttackForecast | null>;
  /** Opens the analysis board. */
  analyse?(): void;
  /** A view, and the entries that lead from it to the moment before an entry of the log. */
  rewind?(index: number): Promise<Frame>;
}

/** A message that stands until it is dismissed or the next choice is made. */
export interface Notice {
  sentence: string;
  /** Ringed in place of the offer's. */
  places?: Places;
  /** What the computer draws on the map, the action that it would start with, and the ways on from there. */
  advice?: Pick<Overlays, "legs" | "arrows"> & { first?: Action; buttons?: { label: string; onclick(): void }[] };
}

/** All that the game screen is drawn from. */
export interface BattleState {
  scenario: ScenarioData;
  /** The latest that the map has caught up with. */
  presentation: Playable;
  selection: Selection;
  offer: Offer;
  /** Goes up whenever the player is asked something new. */
  question: number;
  /** How long the log was when he last made a choice. Attacks since then are reported. */
  answeredAt: number;
  /** The event that is being played back. */
  narration: string | null;
  notice: Notice | null;
  /** The computer's odds, or why there are none to show. Null if none are wanted. */
  forecast: AttackForecast | "working" | "none" | null;
  /** A request is under way. */
  busy: boolean;
  enemyFire: boolean;
  /** On a phone the panels cover the map. */
  panelsOpen: boolean;
}

/** What the screen's controls do. */
export interface Handlers {
  choose(choice: Choice): void;
  point(button: Button | null): void;
  explainToken(id: string): void;
  dismiss(): void;
  skip(): void;
  undo(): void;
  hint?(): void;
  analysis?(): void;
  recap?(): void;
  fire(): void;
  panels(): void;
}

export interface Extras {
  /** Always in sight, above the choices. */
  banner?: HTMLElement;
  /** Called whenever the screen has caught up with the latest presentation. */
  onSettled?: () => void;
  /** Holds back each event of a playback until it may be shown, or the playback is skipped. */
  allow?: (entry: LogEntry, signal: AbortSignal) => Promise<void>;
}
