// Playwright drives only its own builds of Firefox and WebKit, so these drive the system's.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import puppeteer, { type ElementHandle } from "puppeteer-core";
import { findProgram } from "./chromium.ts";
import { startDisplay } from "./desktop.ts";

export interface Driver {
  goto(url: string): Promise<unknown>;
  click(xpath: string): Promise<unknown>;
  type(xpath: string, text: string): Promise<unknown>;
  chooseFile(xpath: string, path: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  /** A PNG of the window, in base 64. */
  screenshot(): Promise<string>;
  close(): Promise<unknown>;
}

export async function firefox(): Promise<Driver | undefined> {
  const executablePath = findProgram("firefox-esr", "firefox");
  if (!executablePath) return undefined;
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    timeout: 90_000,
    // Otherwise it asks whether the site may keep its storage.
    extraPrefsFirefox: { "permissions.default.persistent-storage": 1 },
  });
  const page = await browser.newPage();
  const find = (xpath: string) => page.waitForSelector(`xpath/${xpath}`) as Promise<ElementHandle<HTMLInputElement>>;
  return {
    goto: (url) => page.goto(url),
    click: async (xpath) => (await find(xpath)).click(),
    type: async (xpath, text) => (await find(xpath)).type(text),
    chooseFile: async (xpath, path) => (await find(xpath)).uploadFile(path),
    evaluate: (expression) => page.evaluate(expression),
    screenshot: () => page.screenshot({ encoding: "base64" }),
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** `zoom` is the browser's own page zoom, such as 1.25. */
export async function webkit(zoom?: number): Promise<Driver | undefined> {
  const driver = findProgram("WebKitWebDriver");
  if (!driver || !findProgram("Xvfb") || (zoom && !findProgram("python3"))) return undefined;
  const [screen, display] = await startDisplay();
  const port = await freePort();
  const server = spawn(driver, [`--port=${port}`], {
    env: { ...process.env, DISPLAY: display },
    stdio: "ignore",
  });
  const stop = (): void => [server, screen].forEach((child) => child.kill());

  async function call<T>(path: string, body?: object, method = body ? "POST" : "GET"): Promise<T> {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = (await response.json()) as { value: T };
    if (!response.ok) throw new Error(`${method} ${path}: ${JSON.stringify(value)}`);
    return value;
  }
  const zoomed = { binary: fileURLToPath(new URL("zoomed-webkit.py", import.meta.url)), args: [String(zoom)] };
  const capabilities = zoom ? { alwaysMatch: { "webkitgtk:browserOptions": zoomed } } : {};
  let session = "/session";
  try {
    await expect(() => call("/status")).toPass();
    session += `/${(await call<{ sessionId: string }>(session, { capabilities })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }

  async function act(value: string, action: string, body: object): Promise<unknown> {
    const found = await call<Record<string, string>>(`${session}/element`, { using: "xpath", value });
    return call(`${session}/element/${Object.values(found)[0]}/${action}`, body);
  }
  return {
    goto: (url) => call(`${session}/url`, { url }),
    click: (xpath) => act(xpath, "click", {}),
    type: (xpath, text) => act(xpath, "value", { text }),
    chooseFile: (xpath, path) => act(xpath, "value", { text: path }),
    evaluate: (expression) => call(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    screenshot: () => call(`${session}/screenshot`),
    close: () => call(session, undefined, "DELETE").finally(stop),
  };
}
