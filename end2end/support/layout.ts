import { type Locator, type Page, expect } from "@playwright/test";

export async function box(locator: Locator): Promise<{ x: number; y: number; width: number; height: number }> {
  return (await locator.boundingBox()) ?? { x: NaN, y: NaN, width: NaN, height: NaN };
}

/** Each part is whole in the window and clear of the tabs, with nothing scrolled. */
export async function expectOnShow(page: Page, parts: Locator[]): Promise<void> {
  for (const part of parts) {
    await expect(part).toBeInViewport({ ratio: 0.999 });
    const covered = await part.evaluate((element) => {
      const tabs = document.querySelector(".tabs") as Element;
      const [own, bar] = [element.getBoundingClientRect(), tabs.getBoundingClientRect()];
      const width = Math.min(own.right, bar.right) - Math.max(own.left, bar.left);
      const height = Math.min(own.bottom, bar.bottom) - Math.max(own.top, bar.top);
      return element.closest("nav") ? 0 : Math.min(width, height);
    });
    expect(covered, `pixels of ${part} under the tabs`).toBeLessThan(1);
  }
  expect(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth <= innerWidth])).toEqual([0, true]);
}

/** Words that run into others or off the side of the window. */
export function strayWords(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const isShown = (element: Element | null): boolean => {
      if (!element) return true;
      const { clipPath, overflow, height } = getComputedStyle(element);
      return clipPath === "none" && (overflow === "visible" || height !== "0px") && isShown(element.parentElement);
    };
    const lines = [...document.querySelectorAll("#app *")]
      .filter((element) => element.checkVisibility() && element.getBoundingClientRect().height && isShown(element))
      .flatMap((element) =>
        [...element.childNodes]
          .filter((node) => node instanceof Text && node.data.trim())
          .flatMap((node) => {
            const range = new Range();
            range.selectNode(node);
            // The page scrolls under the tabs, and a sheet lies over both.
            const layer = element.closest(".tabs, dialog, .more");
            return [...range.getClientRects()].map((rect) => ({ node, layer, rect }));
          }),
      );
    const faults = lines.flatMap(({ node, layer, rect }, index) => {
      const hit = lines.slice(index + 1).find((other) => {
        const width = Math.min(rect.right, other.rect.right) - Math.max(rect.left, other.rect.left);
        const height = Math.min(rect.bottom, other.rect.bottom) - Math.max(rect.top, other.rect.top);
        // A line's box is taller than its letters.
        return other.node !== node && other.layer === layer && width > 1 && height > rect.height / 3;
      });
      if (hit) return `"${node.textContent}" runs into "${hit.node.textContent}"`;
      return rect.left < -1 || rect.right > innerWidth + 1 ? `"${node.textContent}" is off the screen` : [];
    });
    return document.documentElement.scrollWidth > innerWidth ? [...faults, "the page scrolls sideways"] : faults;
  });
}
