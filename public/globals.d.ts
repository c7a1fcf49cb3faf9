// scripts/bundle.js defines these.

declare const SITE: { base: string; wasm: string; glue: string; styles: string; isRelease: boolean };

/** `files` has the SHA-256 digest of each. */
declare const RELEASE: { name: string; files: Record<string, string>; routes: string[] };
