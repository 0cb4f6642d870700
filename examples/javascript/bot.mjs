// A bot that takes the centre, or else any empty square.
import { stdin } from "node:process";
import { createInterface } from "node:readline";

/** @type {(column: number, row: number) => string} */
const name = (column, row) => `${String.fromCharCode(97 + column)}${row + 1}`;

for await (const line of createInterface({ input: stdin })) {
  const rows = line.split(" ")[0].split("/");
  const empty = rows.flatMap((signs, row) =>
    [...signs].flatMap((sign, column) => (sign === "." ? [name(column, row)] : [])),
  );
  console.log(empty.includes("b2") ? "b2" : empty.join(" "));
}
