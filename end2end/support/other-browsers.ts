// Playwright drives only its own builds of Firefox and WebKit, so these drive the system's.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findProgram } from "./chromium.ts";

export interface Driver {
  goto(url: string): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  close(): Promise<unknown>;
}

export async function firefox(): Promise<Driver | undefined> {
  const executablePath = findProgram("firefox-esr", "firefox");
  if (!executablePath) return undefined;
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 90_000 });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    click: (selector) => page.click(selector),
    evaluate: (expression) => page.evaluate(expression),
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

export async function webkit(): Promise<Driver | undefined> {
  const [driver, xvfb] = [findProgram("WebKitWebDriver"), findProgram("Xvfb")];
  if (!driver || !xvfb) return undefined;
  const screen = spawn(xvfb, ["-displayfd", "1", "-screen", "0", "1280x900x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const display = String(await once(screen.stdout, "data")).trim();
  const port = await freePort();
  const server = spawn(driver, [`--port=${port}`], {
    env: { ...process.env, DISPLAY: `:${display}` },
    stdio: "ignore",
  });

  async function call<T>(path: string, body?: object, method = "POST"): Promise<T> {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = (await response.json()) as { value: T };
    if (!response.ok) throw new Error(JSON.stringify(value));
    return value;
  }
  await expect(() => call("/status", undefined, "GET")).toPass();
  const session = `/session/${(await call<{ sessionId: string }>("/session", { capabilities: {} })).sessionId}`;
  return {
    goto: (url) => call(`${session}/url`, { url }),
    click: async (value) => {
      const [element] = Object.values(
        await call<Record<string, string>>(`${session}/element`, { using: "css selector", value }),
      );
      return call(`${session}/element/${element}/click`, {});
    },
    evaluate: (expression) => call(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    close: () => call(session, undefined, "DELETE").finally(() => [server, screen].forEach((child) => child.kill())),
  };
}
