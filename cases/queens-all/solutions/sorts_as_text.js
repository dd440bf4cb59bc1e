// Wrong: sort() compares text, which puts column 10 before column 2.
const n = Number(require("fs").readFileSync(0, "utf8"));
const lines = [];

function place(columns) {
    const row = columns.length;
    if (row === n) lines.push(columns.join(" "));
    for (let column = 1; column <= n; column++) {
        if (columns.every((c, r) => c !== column && Math.abs(c - column) !== row - r)) {
            place([...columns, column]);
        }
    }
}

place([]);
console.log([lines.length, ...lines.sort()].join("\n"));
