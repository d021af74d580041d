// Finds what is needed but out of sight, and text that lies over other text. It returns a line for each fault.

window.layoutFaults = () => {
  const root = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const faults = [];
  const shown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) && !element.closest(".unseen");
  const nameOf = (element) => `${element.id || element.className} "${element.textContent.trim().slice(0, 30)}"`;
  const within = (box, frame) =>
    Math.min(box.left - frame.left, box.top - frame.top, frame.right - box.right, frame.bottom - box.bottom) > -1;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);

  const page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("the page scrolls");
  for (const needed of [...root.querySelectorAll("button, a, input, .board, .fit, p, h1")].filter(shown)) {
    if (needed.parentElement.closest(".scrolls, .moves") || needed.matches(":empty:not(input)")) continue;
    const box = needed.getBoundingClientRect();
    if (!within(box, screen)) faults.push(`${nameOf(needed)} is off screen`);
    const overflows = needed.scrollHeight > needed.clientHeight + 1;
    if (needed.matches(".fit") && overflows) faults.push(`${nameOf(needed)} is cut`);
    if (!needed.matches("button, a")) continue;
    const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (!needed.contains(onTop)) faults.push(`${nameOf(needed)} is covered`);
  }

  // Each line of text, as far as no box around it cuts it off.
  const lines = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const [node, element] = [texts.currentNode, texts.currentNode.parentElement];
    if (!node.data.trim() || !shown(element)) continue;
    const range = document.createRange();
    range.selectNode(node);
    for (let { left, top, right, bottom } of range.getClientRects()) {
      const leading = (bottom - top) / 8; // which holds no ink
      [top, bottom] = [top + leading, bottom - leading];
      for (let around = element; around; around = around.parentElement) {
        if (getComputedStyle(around).overflowY === "visible") continue;
        const frame = around.getBoundingClientRect();
        [left, top] = [Math.max(left, frame.left), Math.max(top, frame.top)];
        [right, bottom] = [Math.min(right, frame.right), Math.min(bottom, frame.bottom)];
      }
      if (right <= left || bottom <= top) continue;
      lines.push({ node, element, left, top, right, bottom });
      const control = element.closest("button, a, label");
      if (control && !within(lines.at(-1), control.getBoundingClientRect())) faults.push(`${nameOf(control)} spills`);
    }
  }
  lines.forEach((a, i) => {
    for (const b of lines.slice(0, i)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (a.node !== b.node && across > 1 && down > 1) faults.push(`${nameOf(a.element)} is over ${nameOf(b.element)}`);
    }
  });
  return [...new Set(faults)];
};
