/**
 * Runs in the page. Lists the text on show that is cut off, spills out of its control, breaks in
 * mid-word or overlaps other text. It reads the element that `scroller` selects down to its foot.
 */
export async function misfits(scroller) {
  await document.fonts.ready;
  const SLACK = 1.5;
  const layer =
    document.querySelector('dialog[open]') ??
    document.querySelector('.app') ??
    document.querySelector('#article');
  const UNREAD = [
    'svg, .spoken, option, textarea, .table-aids, .ghosts, [data-picking] .masthead',
    // It is cut on purpose, and the tour opens it.
    '[data-folded]:not([data-unfolded]) p',
  ].join();
  /** These float over other text on purpose. */
  const FLOATING = '.more, .bubble';
  const screen = {
    left: 0,
    top: 0,
    right: innerWidth,
    bottom: document.scrollingElement.scrollHeight,
  };
  const faults = [];
  const lines = [];

  const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.parentElement;
    const isShown = parent.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (!node.data.trim() || parent.closest(UNREAD) || !isShown) continue;
    const name = `"${node.data.trim().slice(0, 40)}"`;
    const range = document.createRange();
    range.selectNodeContents(node);
    const boxes = [...range.getClientRects()];
    for (const word of boxes.length > 1 ? node.data.matchAll(/\p{L}{2,}/gu) : []) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      // A soft hyphen just before a word's part shows on the line above.
      const parts = [...range.getClientRects()].slice(
        node.data[word.index - 1] === '\u00ad' ? 1 : 0,
      );
      if (new Set(parts.map(({ top }) => Math.round(top))).size > 1)
        faults.push(`${word[0]} is broken`);
    }
    for (const { left, right, top, height, width } of boxes) {
      if (width < 1) continue;
      // A line's box is taller than its letters.
      const line = { left, right, top: top + height / 4, bottom: top + (3 * height) / 4 };
      if (isVisible(line, parent, name) && !parent.closest(FLOATING))
        lines.push({ ...line, node, name });
    }
  }

  function isVisible(line, parent, name) {
    const spills = (box, axis) =>
      axis === 'x'
        ? line.left < box.left - SLACK || line.right > box.right + SLACK
        : line.top < box.top - SLACK || line.bottom > box.bottom + SLACK;
    const scrolls = new Set();
    for (
      let element = parent;
      element && element !== document.body;
      element = element.parentElement
    ) {
      const { overflowX, overflowY } = getComputedStyle(element);
      const holds = element.matches('button, label, .notice, dialog, th, td, .tiles > *');
      for (const [axis, overflow] of Object.entries({ x: overflowX, y: overflowY })) {
        const isOut = !scrolls.has(axis) && spills(element.getBoundingClientRect(), axis);
        const canScroll =
          /auto|scroll/.test(overflow) &&
          (axis === 'y' || element.matches('.pile-row, .strip > div'));
        if (canScroll && isOut) return false;
        if (canScroll) scrolls.add(axis);
        else if (isOut && (holds || overflow !== 'visible'))
          faults.push(`${name} is cut by ${element.className || element.localName}`);
      }
    }
    if (spills(screen, 'x') || spills(screen, 'y')) faults.push(`${name} leaves the screen`);
    return true;
  }

  for (const [at, one] of lines.entries()) {
    for (const other of lines.slice(at + 1)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      // A notice lies over the table, and small-screens.spec.ts holds it clear of the cards.
      const isOnTable = ({ node }) => node.parentElement.closest('.table') !== null;
      if (across > SLACK && down > SLACK && isOnTable(one) === isOnTable(other))
        faults.push(`${one.name} overlaps ${other.name}`);
    }
  }
  for (const field of layer.querySelectorAll('select, [placeholder]')) {
    const { font, paddingLeft, paddingRight } = getComputedStyle(field);
    const ruler = Object.assign(document.createElement('canvas').getContext('2d'), { font });
    const room =
      field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    const text = field.placeholder ?? field.selectedOptions[0].text;
    const width = Math.max(...text.split('\n').map((line) => ruler.measureText(line).width));
    if (field.checkVisibility() && width > room + SLACK)
      faults.push(`"${text}" is cut by its field`);
  }

  const body = scroller && document.querySelector(scroller);
  if (!body) return faults;
  const before = body.scrollTop;
  body.scrollTop += body.clientHeight * 0.8;
  return body.scrollTop > before ? [...faults, ...(await misfits(scroller))] : faults;
}
