import { defineConfig } from "@playwright/test";
import { headlessShellOptions, launchOptions } from "./support/chromium.ts";

export default defineConfig({
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // The tests spend much of their time waiting for a disc to land, or for a download to be given up.
  workers: 4,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 30_000 },
  // The tests of offline play turn the service worker on. Elsewhere it would hide requests from routes.
  use: {
    launchOptions,
    channel: launchOptions.executablePath ? undefined : "chromium",
    serviceWorkers: "block",
    actionTimeout: 30_000,
  },
  projects: [
    { name: "tests", testDir: "tests", use: { launchOptions: headlessShellOptions } },
    { name: "benchmarks", testDir: "benchmarks", testMatch: "*.ts", timeout: 0, workers: 1 },
    { name: "tools", testDir: "tools", testMatch: "*.ts" },
  ],
});
