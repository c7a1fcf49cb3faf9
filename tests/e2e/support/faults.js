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
  for (const [name, box, text] of boxes(".fitted > span, .reading > span, .tag")) {
    // A line's box is a little taller than its letters.
    const slack = 1 + parseFloat(getComputedStyle(text).fontSize) / 5;
    const room = (text.closest(".fitted") ?? text).getBoundingClientRect();
    const { left, right, top, bottom } = inkOf(text);
    // A name may end in an ellipsis. No line may be lost.
    const ink = isShortened(text) ? { left: box.left, right: box.right, top, bottom } : { left, right, top, bottom };
    // Past its two lines, a panel's name ends in one too.
    const isClamped = getComputedStyle(text).webkitLineClamp !== "none";
    if (text.textContent && !isClamped && spill(ink, room) > slack) found.push(`${name} is cut off`);
  }

  for (const element of document.body.querySelectorAll(":not(.sprite *)")) {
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
    [".panel", "b, .name, .sign, .word, .portrait"],
    [".guide", "button"],
    [".legend", "li > *"],
    [".face-damages", ".face-damage > *"],
    [".controls", "button"],
    [".coach", "button"],
    [".table", ".winner-card"],
    [".winner-card", "button, b"],
  ]) {
    for (const [name, box, child] of boxes(`${parent} :is(${children})`)) {
      if (spill(box, child.closest(parent).getBoundingClientRect()) > 1.5)
        found.push(`${name} spills out of ${parent}`);
    }
  }
  // The log may reach around the board, so it is its lines that count, as far as they show.
  const lines = boxes(".log-line").map(([name, { left, right, top, bottom }, line]) => {
    const log = line.parentElement.getBoundingClientRect();
    return [name, { left, right, top: Math.max(top, log.top), bottom: Math.min(bottom, log.bottom) }];
  });
  const parts = [
    ...boxes(".ways > *, .tools > *, .page-bar > *, .panel, .board, .tray, .talk, .guide > *"),
    ...boxes(".coach-slot, .controls button, .legend, .review-slot"),
    ...lines.filter(([, line]) => line.bottom > line.top),
  ];
  const inks = (selector) =>
    boxes(selector).map(([name, { top, bottom }, element]) => {
      const { left, right } = inkOf(element);
      return [name, { left, right, top, bottom }];
    });
  for (const group of [parts, inks(".panel :is([data-field]:not(.name), .tag, .word)"), inks(".legend li > span")]) {
    for (const [index, [name, a]] of group.entries()) {
      for (const [other, b] of group.slice(0, index)) if (overlap(a, b) > 1) found.push(`${name} overlaps ${other}`);
    }
  }
  const share = boxes("main:not([data-reviewing]) .board")[0]?.[1].width / Math.min(innerWidth, innerHeight);
  if (share < 0.7 && !mayScroll) found.push(`the board takes ${share.toFixed(2)} of the short side`);
  return found;
}
