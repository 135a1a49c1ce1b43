import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path of a program on PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

export const launchOptions = {
  executablePath:
    process.env.CHROMIUM || findProgram("chromium", "chromium-browser", "google-chrome", "google-chrome-stable"),
  args: ["--disable-quic"],
};

/** Chromium's headless shell takes half the processor time, but it knows nothing of installing. */
export const headlessShellOptions = {
  ...launchOptions,
  executablePath: process.env.CHROMIUM || findProgram("chromium-headless-shell") || launchOptions.executablePath,
};
