// A section for each problem: the programs that fail the same way, and how the class did on each case.
"use strict";
/* exported problemSection */

/** @param {Verdict} verdict */
const isFailure = (verdict) => !["AC", "JE", "SKIP"].includes(verdict);

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => string} keyOf
 * @returns {Item[][]}
 */
function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return [...groups.values()];
}

/**
 * Programs fail the same way if they get the same verdicts and hints on the same cases.
 * @param {Result} result
 */
const wayOfFailing = (result) => result.cases.map((one) => one.verdict + (one.hint ?? "")).join();

/**
 * The students who fail a problem, grouped by how. The commonest way comes first.
 * @param {number} problem
 */
function failingAlike(problem) {
  const failing = students.filter((student) => isFailure(student.entries[problem].result.verdict));
  const groups = groupBy(failing, (student) => wayOfFailing(student.entries[problem].result));
  return groups.sort((a, b) => b.length - a.length);
}

/** @type {(results: Result[]) => Evidence | undefined} */
function shortestCounterexample(results) {
  const examples = results.flatMap((result) => result.counterexample ?? []);
  return examples.sort((a, b) => a.input.length - b.input.length)[0];
}

/** @type {(members: Student[], problem: number) => HTMLElement} */
function cluster(members, problem) {
  const results = members.map((student) => student.entries[problem].result);
  const {verdict, cases} = results[0];
  const first = cases.find((one) => isFailure(one.verdict));
  const example = shortestCounterexample(results) ?? first?.evidence;
  return element("div", {className: "cluster"},
    badge(verdict),
    ` ${counted(members.length, noun)} `,
    muted(first ? `first on ${first.name}. ${first.hint ?? ""}` : "with a compile error"),
    studentList(members, problem),
    example && verdict !== "TLE" && evidencePanes(example));
}

/** @param {number} problem */
function clusters(problem) {
  const mostUnfolded = 6;
  const groups = failingAlike(problem);
  const rarer = groups.slice(mostUnfolded);
  /** @param {Student[][]} some */
  const build = (some) => some.map((members) => cluster(members, problem));
  return groups.length > 0 && [
    element("h3", {}, "Failing the same way"),
    build(groups.slice(0, mostUnfolded)),
    rarer.length > 0 && folded(counted(rarer.length, "rarer way"), () => build(rarer)),
  ];
}

/**
 * A dot for each share of the time limit that some run took.
 * @param {CaseResult[]} runs
 */
function timesTrack(runs) {
  const percents = new Set(runs.map((one) => Math.min(100, Math.round(100 * one.cpu_ms / one.time_limit_ms))));
  const dots = [...percents].map((percent) => bar(`left: ${percent}%`, percent === 100 ? "over" : ""));
  return element("div", {className: "track times"}, dots);
}

/** @param {CaseResult[]} sameCase Every student's result on one case. */
function caseStatistics(sameCase) {
  const runs = sameCase.filter((one) => one.verdict !== "SKIP" && one.verdict !== "JE");
  const passed = runs.filter((one) => one.verdict === "AC").length;
  const slowest = runs.reduce((worst, one) => (one.cpu_ms > worst.cpu_ms ? one : worst), runs[0]);
  return [
    cell(sameCase[0].name),
    cell(element("div", {className: "track"}, bar(`width: ${100 * passed / (runs.length || 1)}%`))),
    numberCell(`${passed} of ${runs.length}`),
    cell(timesTrack(runs)),
    numberCell(slowest && `${rounded(slowest.cpu_ms)} of ${slowest.time_limit_ms} ms`),
  ];
}

/** @param {Result[]} results */
function caseTable(results) {
  const headings = ["Case", "Pass rate, of those that ran it", "", "Times, from 0 to the limit", ""];
  const byCase = groupBy(results.flatMap((result) => result.cases), (one) => one.name);
  return table(headings, byCase.map(caseStatistics));
}

/** @type {(problem: Problem, index: number) => HTMLElement} */
function problemSection(problem, index) {
  const results = students.map((student) => student.entries[index].result);
  const accepted = results.filter((result) => result.verdict === "AC").length;
  return element("section", {},
    element("h2", {},
      problem.title,
      element("span", {className: "score muted"}, `${accepted} of ${students.length} accepted`)),
    problem.compared && element("p", {className: "muted"}, `Output is compared ${problem.compared}.`),
    clusters(index),
    folded("Pass rate and times of each case", () => caseTable(results)));
}
