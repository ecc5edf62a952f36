import type { DraftCheck, DraftFault, ScenarioDraft } from "../client/types.js";
import type { Child } from "../lib/dom.js";

export type { BoardData, BoardDraft, DraftFault, ScenarioDraft } from "../client/types.js";

/** What the checker said, and of which state of the draft. Ids of places are those of that state. */
export interface Verdict extends DraftCheck {
  document: ScenarioDraft;
}

/** What a tab's module makes with `createTab(draft, redraw)`. It lives until another tab or screen is opened. */
export interface Tab {
  /** Called after each change, undo and verdict, and whenever the tab calls `redraw`. */
  view(): Child;
  /** The user has clicked on one of this tab's faults. */
  goTo?(fault: DraftFault): void;
  destroy?(): void;
}

export interface TabEntry {
  /** In the address. Its label is the catalogue's `editor.tab.ID`. */
  id: string;
  module: string;
  /** Whether a fault at this path is mended here. */
  mends(path: DraftFault["path"]): boolean;
}
