// The course's texts, as site/texts.py writes them.

export interface Question {
  name: string;
  text: string;
  placeholder: string;
}

export interface Exercise {
  id: string;
  title: string;
  /** HTML, typeset from the teacher's Markdown. */
  lesson: string;
  starter: string;
  functions: string[];
  hints: Record<string, string[]>;
  carries: string[];
  hasPicture: boolean;
  questions: Question[];
}

export interface Texts {
  words: Record<string, string>;
  paths: { title: string; exercises: string[] }[];
  exercises: Exercise[];
}
