import type { Point } from "../../board/plane.js";
import type { Child } from "../../lib/dom.js";
import type { Draft } from "../draft/draft.js";
import type { DraftFault } from "../types.js";
import type { Sheet } from "./sheet.js";

/** What is under the pointer. An id is -1 if there is none. */
export interface Spot {
  /** On the sheet. */
  point: Point;
  /** In metres. */
  ground: Point;
  /** In metres: the corner or the point of a line that is within reach, or else `ground`. */
  snapped: Point;
  /** Metres. */
  reach: number;
  corner: number;
  line: [number, number] | undefined;
  area: number;
  /** The nearest of the area's. With the area as its front, it is the facing that is pointed at. */
  position: number;
  onPosition: boolean;
}

export interface Workbench {
  draft: Draft;
  readonly sheet: Sheet;
  redraw(): void;
  focusMap(): void;
}

/** What a click on the map does. It is made afresh when it is chosen, so it can keep a selection. */
export interface Tool {
  click(spot: Spot): void;
  /** Takes up what is here, if a drag should carry it and not move the map. The drag ends as a click. */
  grab?(spot: Spot): boolean;
  /** Escape or a right click, and a change of layout that was not this tool's. */
  cancel?(): void;
  key?(key: string): void;
  /** What it shows on the map, with the pointer at this spot or elsewhere. */
  marks(spot: Spot | null): Child;
  /** Its controls, under its instructions. */
  panel?(): Child;
  goTo?(fault: DraftFault): void;
  /** It looks after its own state when the layout changes. */
  reshapes?: boolean;
}
