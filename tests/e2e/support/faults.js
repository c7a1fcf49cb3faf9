/**
 * Runs in the page: whatever scrolls, overlaps, is cut off, is too small or breaks a word.
 * `tap` is the smallest size of a button. With `mayScroll`, the page may be taller than the screen.
 */
export function faults({ tap = 43.9, mayScroll = false } = {}) {
  // From the smallest phone up, held either way.
  const smallestText = Math.min(innerWidth, innerHeight) >= 320 && Math.max(innerWidth, innerHeight) >= 480 ? 11 : 0;
  const found = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || (scrollHeight > innerHeight && !mayScroll))
    found.push(`scrolls: ${scrollWidth}×${scrollHeight}`);
  const boxes = (selector) =>
    [...document.querySelectorAll(selector)]
      .map((element) => [
        element.dataset.action ?? (element.className || element.parentElement.className),
        element.getBoundingClientRect(),
        element,
      ])
      .filter(
        ([, box, element]) => box.width > 1 && box.height > 1 && element.checkVisibility({ visibilityProperty: true }),
      );
  const overlap = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
  const spill = (inner, outer) =>
    Math.max(outer.left - inner.left, inner.right - outer.right, outer.top - inner.top, inner.bottom - outer.bottom);
  const inkOf = (element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getBoundingClientRect();
  };
  const isShortened = (element) => getComputedStyle(element).textOverflow === "ellipsis";
  // A line may end after a hyphen, and anywhere in Chinese.
  const brokenWords = (text) =>
    [...text.data.matchAll(/[+\p{Script=Latin}\d]{2,}/gu)]
      .filter((word) => {
        const range = document.createRange();
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        return new Set([...range.getClientRects()].map((line) => Math.round(line.top))).size > 1;
      })
      .map(([word]) => word);

  for (const [name, box, button] of boxes("button")) {
    if (Math.min(box.width, box.height) < tap) found.push(`${name} is small`);
    if (button.scrollWidth > button.clientWidth + 1) found.push(`${name} is cut off`);
  }
  for (const [name, box, text] of boxes(".fitted > span, .weapon-name")) {
    // A line's box is a little taller than its letters.
    const slack = 1 + parseFloat(getComputedStyle(text).fontSize) / 5;
    const room = (text.closest(".fitted") ?? text).getBoundingClientRect();
    const { left, right, top, bottom } = inkOf(text);
    // A name may end in an ellipsis. No line may be lost.
    const ink = isShortened(text) ? { left: box.left, right: box.right, top, bottom } : { left, right, top, bottom };
    if (text.textContent && spill(ink, room) > slack) found.push(`${name} is cut off`);
  }

  for (const element of document.body.querySelectorAll("*")) {
    const style = getComputedStyle(element);
    const name = element.className || element.parentElement.className || element.localName;
    const { width, height } = element.getBoundingClientRect();
    if (width <= 1 || height <= 1 || !element.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
      continue;
    if (/block|list-item/.test(style.display) && style.alignContent !== "normal")
      found.push(`${name} aligns the content of a block, which older browsers can't`);
    const texts = [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
    const sizes = [
      ...(texts.length ? [style.fontSize] : []),
      ...(element.dataset.label ? [getComputedStyle(element, "::after").fontSize] : []),
    ];
    for (const size of sizes) if (parseFloat(size) < smallestText) found.push(`${name} is set at ${size}`);
    for (const word of texts.flatMap(brokenWords)) found.push(`${name} breaks "${word}"`);
  }
  for (const [parent, children] of [
    [".panel", "b, .track, .name, .goal"],
    [".guide", "button"],
    [".outlook", ".face-damage > *"],
    [".face-damages", ".face-damage > *"],
    [".actions", "button"],
    [".coach", "button"],
    [".stage", ".card"],
  ]) {
    for (const [name, box, child] of boxes(`${parent} :is(${children})`)) {
      if (spill(box, child.closest(parent).getBoundingClientRect()) > 1.5)
        found.push(`${name} spills out of ${parent}`);
    }
  }
  const parts = boxes(
    ".ways > *, .tools > *, .page-bar > *, .panel, .board, .tray, .talk > .fitted, .guide > *, .coach, .log, .actions > *, .review",
  );
  for (const [index, [name, a]] of parts.entries()) {
    for (const [other, b] of parts.slice(0, index)) if (overlap(a, b) > 1) found.push(`${name} overlaps ${other}`);
  }
  for (const [, goal, element] of boxes(".goal")) {
    for (const score of element.parentElement.querySelectorAll(":is(.global, .round) b")) {
      const [{ left, right }, { top, bottom }] = [inkOf(score), score.getBoundingClientRect()];
      if (overlap(goal, { left, right, top, bottom }) > 2)
        found.push(`the goal overlaps the ${score.dataset.field} score`);
    }
  }
  const share = boxes("main:not([data-reviewing]) .board")[0]?.[1].width / Math.min(innerWidth, innerHeight);
  if (share < 0.7 && !mayScroll) found.push(`the board takes ${share.toFixed(2)} of the short side`);
  return found;
}
