// A box for each written question. Its words live in the code, so that there is one file.

import type { Question } from "./course.ts";
import { element } from "./dom.ts";
import type { Editor } from "./editor.ts";
import { word } from "./words.ts";

function block(question: Question): RegExp {
  return new RegExp(`^${question.name} = r?"""\\n?([^]*?)\\n?"""`, "m");
}

export function answerIn(code: string, question: Question): string {
  const text = block(question).exec(code)?.[1] ?? "";
  return text === question.placeholder ? "" : text;
}

export function questionBox(question: Question, editor: Editor): HTMLElement {
  const box = element("textarea", { name: question.name, rows: 3 });
  box.placeholder = question.placeholder;
  box.oninput = () => {
    const text = `${question.name} = r"""\n${box.value.replaceAll('"""', "'''")}\n"""`;
    const { code } = editor;
    const isThere = block(question).test(code);
    editor.change(
      isThere ? code.replace(block(question), () => text) : `${code}\n\n${text}\n`,
      true,
    );
  };
  const remark = element("small", {}, word("teacherMarks"));
  return element("label", {}, element("span", {}, question.text, " ", remark), box);
}
