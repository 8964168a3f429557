// What passes between the page and its worker. The Python side is site/worker/session.py.

export interface Request {
  action: "check" | "run" | "start" | "refresh" | "read" | "picture" | "frame";
  exercise?: string;
  code?: string;
  name?: string;
  drafts?: Record<string, string>;
  values?: Record<string, unknown>;
}

export interface Start {
  parts: Record<string, Blob>;
  memory: number;
}

export type Report =
  | { kind: "ready" }
  | { kind: "watch"; place: string; seconds: number }
  | { kind: "told"; text: string }
  | { kind: "answer"; text: string; bloated: boolean }
  | { kind: "died"; cause: string };

export interface FunctionVerdict {
  name: string;
  status: "passed" | "wrong" | "crashed" | "too_slow" | "not_started";
  verdict: string;
  points: string;
  message: string;
  line: number | null;
  mistake: string | null;
  blames: string | null;
}

export interface Verdict {
  /** Which version of the checks gave it. */
  checks?: string;
  score: number;
  most: number;
  passed: boolean;
  functions: FunctionVerdict[];
  /** The function whose message is shown. */
  shown: string;
  questions: [name: string, answered: boolean, verdict: string][];
  notes: string[];
}

export interface Ran {
  message: string;
  line: number;
}

export type Point = [x: number, y: number];

export type Control =
  & { name: string; label: string }
  & (
    | { kind: "choice"; value: number; options: string[] }
    | { kind: "stepper"; value: number; most: number }
    | { kind: "button"; value: number }
    | { kind: "pad"; value: Point[][] }
  );

export interface Plane {
  kind: "plane";
  title: string;
  bounds: Point;
  axes: [string, string];
  heights: number[][];
  level: number;
  points: [x: number, y: number, group: number][];
  ringed: Point[];
}

export type View =
  | Plane
  | { kind: "caption"; title: string }
  | { kind: "curve"; title: string; values: number[] }
  | { kind: "bars"; title: string; labels: string[]; shares: number[] }
  | { kind: "image"; title: string; pixels: number[][] }
  | {
    kind: "table";
    title: string;
    headings: string[];
    rows: string[][];
    current: number;
    flagged: number[];
  };

export interface Frame {
  controls: Control[];
  /** Null once the animation has ended. */
  views: View[] | null;
}
