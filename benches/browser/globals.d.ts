// What session.js and the measurements put in the page.
declare function when(selector: string): Promise<number>;
declare const playable: Promise<number>;
declare const observed: { inputs: number[]; shift: number; solving: number };
