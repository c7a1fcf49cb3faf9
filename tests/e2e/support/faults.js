/**
 * Runs in the page: whatever scrolls, overlaps, is cut off or is too small.
 * `tap` is the smallest size of a button. With `mayScroll`, the page may be taller than the screen.
 */
export function faults({ tap = 43.9, mayScroll = false } = {}) {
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

  for (const [name, box, button] of boxes("button")) {
    if (Math.min(box.width, box.height) < tap) found.push(`${name} is small`);
    if (button.scrollWidth > button.clientWidth + 1) found.push(`${name} is cut off`);
  }
  for (const [name, box, text] of boxes(".fitted > span, .weapon-name")) {
    // A line's box is a little taller than its letters.
    const slack = 1 + parseFloat(getComputedStyle(text).fontSize) / 5;
    if (text.textContent && spill(inkOf(text), box) > slack) found.push(`${name} is cut off`);
  }
  for (const [parent, children] of [
    [".panel", "b, .track, .name, .goal"],
    [".guide", "button, .face-damage > *"],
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
  const share = boxes("main:not([data-reviewing]) .board")[0]?.[1].width / Math.min(innerWidth, innerHeight);
  if (share < 0.7 && !mayScroll) found.push(`the board takes ${share.toFixed(2)} of the short side`);
  return found;
}
