// @ts-check
import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/e2e",
  fullyParallel: true,
  // A test spends half of its time waiting for the table's own pauses.
  workers: 4,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    locale: "en-GB",
    viewport: { width: 1280, height: 720 },
    actionTimeout: 15_000,
    // Tests of the animations switch this off.
    reducedMotion: "reduce",
    // A worker downloads and hashes the whole release in every test. Those that are about it allow it.
    serviceWorkers: "block",
    launchOptions: { executablePath: process.env.CHROMIUM_SHELL || process.env.CHROMIUM },
  },
});
