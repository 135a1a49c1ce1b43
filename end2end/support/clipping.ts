import type { Page } from "@playwright/test";

/** Describes each text that leaves the screen or its control, is cut short, is too small, or breaks in mid-word. */
export function misfits(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const CONTROLS = "button, a, label, summary, th, h1, .status, .verdict, .bar > p, .legend > span";
    const root = document.documentElement;
    const faults = root.scrollWidth > root.clientWidth ? [`the page is ${root.scrollWidth} px wide`] : [];
    const scope = document.querySelector("dialog[open]") ?? document.body;

    /** What is there only for a screen reader has a box of a pixel or none. */
    const isSeen = (element: Element | null): boolean => {
      if (!element) return true;
      const { width, height } = element.getBoundingClientRect();
      const style = getComputedStyle(element);
      const isHidden = style.display === "none" || (style.overflow !== "visible" && Math.min(width, height) <= 1);
      return !isHidden && isSeen(element.parentElement);
    };

    const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    for (let node = texts.nextNode(); node; node = texts.nextNode()) {
      const [parent, text] = [node.parentElement, node.textContent ?? ""];
      if (!parent?.checkVisibility() || !isSeen(parent)) continue;
      const lines = (from: number, to: number): DOMRect[] => {
        const range = new Range();
        range.setStart(node, from);
        range.setEnd(node, to);
        return [...range.getClientRects()].filter((line) => line.width > 0);
      };
      if (text.trim() && parseFloat(getComputedStyle(parent).fontSize) < 12) faults.push(`“${text}” is under 12 px`);
      const control = parent.closest(CONTROLS);
      const box = control?.getBoundingClientRect();
      for (const line of lines(0, text.length)) {
        // A line's box is taller than its letters, and may be taller than a tight line height.
        const slack = line.height / 4;
        if (line.left < -1 || line.right > root.clientWidth + 1) faults.push(`“${text}” leaves the screen`);
        else if (box && (line.left < box.left - 1 || line.right > box.right + 1)) faults.push(`“${text}” is too wide`);
        else if (box && (line.top < box.top - slack || line.bottom > box.bottom + slack))
          faults.push(`“${text}” is too tall`);
      }
      if (!control || getComputedStyle(parent).hyphens === "auto") continue;
      for (const { 0: word, index } of text.matchAll(/\p{Script=Latin}+/gu))
        if (lines(index, index + word.length).length > 1) faults.push(`“${word}” breaks in two`);
    }

    // A field draws its own text, so that is measured apart.
    const ruler = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
    for (const field of scope.querySelectorAll<HTMLSelectElement | HTMLInputElement>("select, [placeholder]")) {
      if (!isSeen(field)) continue;
      const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(field);
      ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
      const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
      const growsWithValue = getComputedStyle(field).getPropertyValue("field-sizing") === "content";
      const shown =
        "options" in field
          ? [...(growsWithValue ? field.selectedOptions : field.options)].map((option) => option.text)
          : [field.placeholder];
      for (const text of shown) if (ruler.measureText(text).width > room + 1) faults.push(`“${text}” is cut short`);
    }
    return [...new Set(faults)];
  });
}
