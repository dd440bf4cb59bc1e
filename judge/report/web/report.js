"use strict";
// Data reaches the page only as text nodes, never as markup.

const byId = (id) => document.getElementById(id);
const [notices, course, ...students] = byId("data").textContent.trim().split("\n").map((line) => JSON.parse(line));
const noun = course.platform ? "student" : "program";

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat(2)) {
    if (child || child === 0) node.append(child);
  }
  return node;
}

const counted = (count, word) => `${count} ${word}${count === 1 ? "" : "s"}`;
const rounded = (value) => Math.round(value * 10) / 10;
const isFailure = (verdict) => !["AC", "JE", "SKIP"].includes(verdict);
const badge = (kind, text = kind) => element("span", {className: `badge ${kind}`}, text);
const muted = (text) => element("span", {className: "muted"}, text);
const link = (text, onclick) => element("button", {className: "link", onclick}, text);
const cell = (...content) => element("td", {}, content);
const numberCell = (text) => element("td", {className: "number"}, text);
const bar = (style, className = "") => element("i", {style, className});
const visible = (text) => text.replace(/[^\P{C}\n\t]|[^\P{Z} ]/gu, (c) => `\\u{${c.codePointAt(0).toString(16)}}`);

function table(headings, rows) {
  const head = element("tr", {}, headings.map((text) => element("th", {}, text)));
  return element("div", {className: "scroll"}, element("table", {}, head, rows.map((cells) => element("tr", {}, cells))));
}

/** Builds its content only when opened, which keeps a large class quick. */
function folded(summary, build) {
  const details = element("details", {}, element("summary", {}, summary));
  details.addEventListener("toggle", () => details.append(build()), {once: true});
  return details;
}

/** `caret` counts bytes. */
function pane(label, text, caret) {
  if (!text && caret === undefined) return null;
  let content = [visible(text)];
  if (caret !== undefined) {
    const before = new TextDecoder().decode(new TextEncoder().encode(text).slice(0, caret));
    const [, differing, after] = text.slice(before.length).match(/^(\S*)([^]*)$/);
    content = [visible(before), element("mark", {}, visible(differing) || " "), visible(after)];
  }
  return element("figure", {}, element("figcaption", {}, label), element("pre", {}, content));
}

function evidencePanes(evidence) {
  const [expectedCaret, actualCaret] = evidence.caret ?? [];
  return [
    element("div", {className: "panes"},
      pane(evidence.input_is_whole === false ? "Start of the input" : "Input", evidence.input),
      pane("Expected", evidence.expected, expectedCaret),
      pane("Found", evidence.actual || (evidence.expected && !evidence.caret ? "(nothing)" : ""), actualCaret),
      pane("Dialogue", evidence.dialogue)),
    pane("Where it crashed", evidence.crash_site), pane("Error output", evidence.stderr),
  ];
}

function sourcePane(file) {
  const lines = file.text.trimEnd().split("\n").map((line) => element("span", {}, visible(line) + "\n"));
  return element("figure", {}, element("figcaption", {}, file.name), element("pre", {className: "source"}, lines));
}

function entrySection(problem, entry) {
  const {result} = entry;
  const example = result.counterexample;
  const failure = result.cases.find((one) => one.evidence);
  const hint = example?.hint ?? failure?.hint;
  const everyCase = () => table(["Case", "Verdict", "CPU", "Memory", "Message"], result.cases.map((one) => [
    cell(one.name), cell(badge(one.verdict)), cell(one.verdict === "SKIP" ? "" : `${rounded(one.cpu_ms)} ms`),
    cell(one.verdict === "SKIP" ? "" : `${rounded(one.memory_kib / 1024)} MiB`), cell(visible(one.message)),
  ]));
  return element("section", {},
    element("h2", {}, problem.title, badge(result.verdict), entry.manual_score && badge("note", "set by hand"),
      element("span", {className: "score"}, `${entry.score ?? "?"} / ${problem.max_score}`)),
    pane(result.verdict === "CE" ? "The compiler said" : "Note", result.message),
    hint && element("p", {className: "hint"}, hint),
    example && [element("h3", {}, "Small failing input", example.teacher_only && muted(" (from a hidden case; not shown to the student)")),
      element("p", {}, visible(example.message)), evidencePanes(example)],
    failure && [element("h3", {}, `First failing case: ${failure.name}`), element("p", {}, visible(failure.message)),
      evidencePanes(failure.evidence)],
    entry.sources.map(sourcePane),
    result.cases.length > 0 && folded(`Every case${result.machine ? `, timed on ${result.machine}` : ""}`, everyCase));
}

function showStudent(student, onlyProblem) {
  const dialog = byId("detail");
  const files = () => table(["File", "Status", "Why"], student.files.map((file) => [cell(file.path), cell(file.status), cell(file.reason)]));
  dialog.replaceChildren(element("div", {},
    element("h2", {}, visible(student.name), muted(student.student_id), student.late && badge("note", "late"),
      element("span", {className: "score"}, link("Close", () => dialog.close()))),
    student.flags.map((flag) => element("p", {className: "hint"}, flag)),
    course.problems.map((problem, i) => (onlyProblem ?? i) === i && entrySection(problem, student.entries[i])),
    student.files.length > 0 && folded(counted(student.files.length, "file"), files)));
  dialog.showModal();
  dialog.scrollTop = 0;
}

function showSummary() {
  const totals = students.map((student) => student.total).filter((total) => total !== null).sort((a, b) => a - b);
  const middle = (totals.length - 1) / 2;
  const figure = (value, label) => element("div", {}, element("b", {}, Number.isNaN(value) ? "–" : value), muted(label));
  byId("title").textContent = course.title;
  byId("subtitle").textContent = `${counted(course.problems.length, "problem")}, ${course.max_total} points. Sandbox: ${course.sandbox}.`;
  byId("people").textContent = course.platform ? "Students" : "Programs";
  byId("figures").append(
    figure(students.length, noun + "s"),
    figure(rounded(totals.reduce((sum, total) => sum + total, 0) / totals.length), "mean"),
    figure(rounded((totals[Math.floor(middle)] + totals[Math.ceil(middle)]) / 2), "median"),
    figure(totals.filter((total) => total >= course.max_total).length, "with full marks"),
    figure(students.length - totals.length, "without a grade"));

  const bins = Array(11).fill(0);
  for (const total of totals) bins[Math.min(10, Math.floor(10 * total / (course.max_total || 1)))]++;
  byId("histogram").append(...bins.map((count, i) => element("div", {title: counted(count, noun)},
    count || "", bar(`height: ${125 * count / Math.max(1, ...bins)}px`), muted(String(10 * i)))));

  const items = [
    ...students.flatMap((student) => student.flags.map((flag) => [link(visible(student.name), () => showStudent(student)), `: ${flag}`])),
    ...course.stray_files.filter((file) => file.status === "flagged").map((file) => `${file.path}: ${file.reason}`),
    ...notices,
  ];
  byId("flags").replaceChildren(element("div", {}, items.map((item) => element("li", {}, item))));
  byId("attention").hidden = items.length === 0;
}

function showStudents() {
  const rows = students.map((student) => ({
    student,
    text: [student.name, student.student_id, student.late && "late", ...student.entries.map((entry) => entry.result.verdict)]
      .filter(Boolean).join(" ").toLowerCase(),
    node: element("tr", {},
      cell(link(visible(student.name), () => showStudent(student)), " ", muted(student.student_id), " ",
        student.late && badge("note", "late"), " ", student.flags.length > 0 && badge("note", "flagged")),
      student.entries.map((entry, i) => element("td", {className: "number"}, element("button", {onclick: () => showStudent(student, i)},
        `${entry.score ?? "?"} `, badge(entry.result.verdict, entry.result.verdict === "SKIP" ? "none" : undefined)))),
      element("td", {className: "number"}, element("b", {}, student.total ?? "?"), student.manual_total && muted(" by hand"))),
  }));
  const body = byId("students").tBodies[0];
  const fill = () => body.replaceChildren(rows.reduce((all, row) => (all.append(row.node), all), new DocumentFragment()));
  const byNumber = (value) => (a, b) => (value(a) ?? -1) - (value(b) ?? -1);
  const columns = [
    ["Name", (a, b) => a.name.localeCompare(b.name, undefined, {numeric: true})],
    ...course.problems.map((problem, i) => [problem.name + (problem.weight === 1 ? "" : ` ×${problem.weight}`),
      byNumber((student) => student.entries[i].score)]),
    ["Total", byNumber((student) => student.total)],
  ];
  const headings = columns.map(([name, order], i) => element("th", {className: i > 0 ? "number" : ""}, element("button", {
    onclick() {
      const direction = headings[i].ariaSort === "ascending" ? -1 : 1;
      for (const heading of headings) heading.ariaSort = null;
      headings[i].ariaSort = direction > 0 ? "ascending" : "descending";
      rows.sort((a, b) => direction * order(a.student, b.student));
      fill();
    },
  }, name)));
  byId("students").tHead.append(element("tr", {}, headings));
  byId("search").oninput = (event) => {
    for (const row of rows) row.node.hidden = !row.text.includes(event.target.value.trim().toLowerCase());
  };
  fill();
}

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return [...groups.values()];
}

/** Programs fail the same way if they get the same verdicts on the same cases. */
function clusters(index) {
  const resultOf = (student) => student.entries[index].result;
  const failing = students.filter((student) => isFailure(resultOf(student).verdict));
  const groups = groupBy(failing, (student) => resultOf(student).cases.map((one) => one.verdict + (one.hint ?? "")).join());
  return groups.sort((a, b) => b.length - a.length).map((members) => () => {
    const result = resultOf(members[0]);
    const first = result.cases.find((one) => isFailure(one.verdict));
    const examples = members.map((student) => resultOf(student).counterexample).filter(Boolean);
    const example = examples.sort((a, b) => a.input.length - b.input.length)[0] ?? first?.evidence;
    const names = (some) => element("p", {}, some.map((student, i) => [i > 0 && ", ", link(visible(student.name), () => showStudent(student, index))]));
    return element("div", {className: "cluster"},
      badge(result.verdict), ` ${counted(members.length, noun)} `, muted(first ? `first on ${first.name}. ${first.hint ?? ""}` : "with a compile error"),
      members.length <= 30 ? names(members) : folded("Who", () => names(members)),
      example && result.verdict !== "TLE" && evidencePanes(example));
  });
}

function caseRows(index) {
  const runs = students.flatMap((student) => student.entries[index].result.cases);
  return groupBy(runs, (one) => one.name).map((all) => {
    const ran = all.filter((one) => one.verdict !== "SKIP" && one.verdict !== "JE");
    const passed = ran.filter((one) => one.verdict === "AC").length;
    const shares = new Set(ran.map((one) => Math.min(100, Math.round(100 * one.cpu_ms / one.time_limit_ms))));
    const slowest = ran.reduce((worst, one) => (one.cpu_ms > worst.cpu_ms ? one : worst), ran[0]);
    return [
      cell(all[0].name), cell(element("div", {className: "track"}, bar(`width: ${100 * passed / (ran.length || 1)}%`))),
      numberCell(`${passed} of ${ran.length}`),
      cell(element("div", {className: "track times"}, [...shares].map((share) => bar(`left: ${share}%`, share === 100 ? "over" : "")))),
      numberCell(slowest ? `${rounded(slowest.cpu_ms)} of ${slowest.time_limit_ms} ms` : ""),
    ];
  });
}

function showProblems() {
  const mostShown = 6;
  course.problems.forEach((problem, index) => {
    const accepted = students.filter((student) => student.entries[index].result.verdict === "AC").length;
    const groups = clusters(index);
    const build = (some) => element("div", {}, some.map((cluster) => cluster()));
    byId("problems").append(element("section", {},
      element("h2", {}, problem.title, element("span", {className: "score muted"}, `${accepted} of ${students.length} accepted`)),
      groups.length > 0 && element("h3", {}, "Failing the same way"), build(groups.slice(0, mostShown)),
      groups.length > mostShown && folded(`${groups.length - mostShown} rarer ways`, () => build(groups.slice(mostShown))),
      folded("Pass rate and times of each case", () => table(["Case", "Pass rate, of those that ran it", "", "Times, from 0 to the limit", ""], caseRows(index)))));
  });
}

showSummary();
showStudents();
showProblems();
