// @ts-check
// Markdown tables.

/** @param {string[]} cells */
export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
/** @param {string[]} cells */
export const heading = (...cells) => (console.log(), row(...cells), row(...cells.map(() => "---")));
/** @param {number} time */
export const ms = (time) => `${Math.round(time)} ms`;
/** A time beside its baseline. @type {(time: number, baseline: number) => string[]} */
export const beside = (time, baseline) => [ms(time), ms(baseline), `${(time / baseline).toFixed(2)}×`];
