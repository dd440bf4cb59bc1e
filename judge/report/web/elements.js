// The page's data, and the pieces that the other scripts build it from. The scripts share one scope, in the
// order of html.cpp. Data reaches the page only as text nodes, never as markup.
"use strict";
/* exported course, students, noun, counted, rounded, badge, muted, link, cell, numberCell, bar, hint, table,
   folded, evidencePanes */

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

const dataLines = byId("data").textContent.trim().split("\n");
/** @type {Course} */
const course = JSON.parse(dataLines[0]);
/** @type {Student[]} */
const students = dataLines.splice(1).map((line) => JSON.parse(line));
const noun = course.platform ? "student" : "program";

/** @type {(count: number, word: string) => string} */
const counted = (count, word) => `${count} ${word}${count === 1 ? "" : "s"}`;

/** @param {number} value */
const rounded = (value) => Math.round(value * 10) / 10;

/**
 * Spells out control characters and unusual spaces, which would hide a difference.
 * @param {string} text
 */
function visible(text) {
  const unseen = /[^\P{C}\n\t]|[^\P{Z} ]/gu;
  return text.replace(unseen, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
}

/** @type {(parent: ParentNode, content: Content) => void} */
function appendContent(parent, content) {
  if (Array.isArray(content)) {
    for (const part of content) appendContent(parent, part);
  } else if (typeof content === "number") {
    parent.append(String(content));
  } else if (content) {
    parent.append(content);
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Content[]} content
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function element(tag, properties, ...content) {
  const node = Object.assign(document.createElement(tag), properties);
  appendContent(node, content);
  return node;
}

/** @type {(kind: Verdict | "note", text?: string) => HTMLElement} */
const badge = (kind, text = kind) => element("span", {className: `badge ${kind}`}, text);

/** @param {Content} content */
const muted = (content) => element("span", {className: "muted"}, content);

/** @param {string} text */
const hint = (text) => element("p", {className: "hint"}, visible(text));

/** @type {(text: string, onclick: () => void) => HTMLElement} */
const link = (text, onclick) => element("button", {className: "link", onclick}, text);

/** @param {Content[]} content */
const cell = (...content) => element("td", {}, content);

/** @param {Content[]} content */
const numberCell = (...content) => element("td", {className: "number"}, content);

/** @type {(style: string, className?: string) => HTMLElement} */
function bar(style, className = "") {
  const node = element("i", {className});
  node.style.cssText = style;
  return node;
}

/** @type {(headings: string[], rows: HTMLElement[][]) => HTMLElement} */
function table(headings, rows) {
  const head = element("tr", {}, headings.map((text) => element("th", {}, text)));
  const body = rows.map((cells) => element("tr", {}, cells));
  return element("div", {className: "scroll"}, element("table", {}, head, body));
}

/**
 * Builds its content only when opened, which keeps a large class quick.
 * @type {(summary: string, build: () => Content) => HTMLElement}
 */
function folded(summary, build) {
  const details = element("details", {}, element("summary", {}, summary));
  details.addEventListener("toggle", () => appendContent(details, build()), {once: true});
  return details;
}

/**
 * Marks the word that starts `caret` bytes into the text.
 * @type {(text: string, caret: number) => Content}
 */
function markedAt(text, caret) {
  const before = new TextDecoder().decode(new TextEncoder().encode(text).slice(0, caret));
  const rest = text.slice(before.length);
  const [word] = rest.split(/\s/, 1);
  return [visible(before), element("mark", {}, visible(word) || " "), visible(rest.slice(word.length))];
}

/**
 * Nothing if there is neither text nor a caret.
 * @type {(label: string, text?: string, caret?: number) => Content}
 */
function pane(label, text = "", caret = undefined) {
  if (!text && caret === undefined) return null;
  const content = caret === undefined ? visible(text) : markedAt(text, caret);
  return element("figure", {}, element("figcaption", {}, label), element("pre", {}, content));
}

/** @type {(evidence: Evidence) => Content} */
function evidencePanes(evidence) {
  const inputLabel = evidence.input_is_whole === false ? "Start of the input" : "Input";
  const printedNothing = !evidence.actual && evidence.expected && !evidence.caret;
  return [
    element("div", {className: "panes"},
      pane(inputLabel, evidence.input),
      pane("Expected", evidence.expected, evidence.caret?.[0]),
      pane("Found", printedNothing ? "(nothing)" : evidence.actual, evidence.caret?.[1]),
      pane("Dialogue", evidence.dialogue)),
    pane("Where it crashed", evidence.crash_site),
    pane("Error output", evidence.stderr),
  ];
}
