// What application/routes/coach/tutorial.py and tutorial/wording.py send.

import type { Presentation } from "../client/types.js";

export interface Lesson {
  id: string;
  title: string;
  summary: string;
  rules: string[];
  stages: number;
}

export interface Course {
  lessons: Lesson[];
  /** The game that the lessons lead up to. */
  game: { scenario: string; title: string; bot: string };
}

/** The present stage of a lesson. */
export interface Page {
  /** From 0. */
  number: number;
  text: string;
  task: string | null;
  /** Empty once the lesson is finished. */
  accepted: string[];
  guesses: { label: string; objection: string | null }[];
  part: "tray" | "fire" | "forecast" | null;
  positions: number[];
  areas: number[];
  ground: number[];
}

export interface Reply {
  presentation: Presentation;
  page: Page;
}
