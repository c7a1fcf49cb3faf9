// scripts/bundle.js defines these.

/** `routes` are the pages' paths under `base`, `wasmSize` is in bytes, and `label` names the build. */
declare const SITE: {
  base: string;
  routes: string[];
  wasm: string;
  wasmSize: number;
  isRelease: boolean;
  label: string;
};

/** The address of public/loader.js, bundled. */
declare const LOADER: string;

/** The style sheets that the first paint can do without. */
declare const STYLES: string;

/** Every file of art/, as one sprite. */
declare const ART: string;

/** `files` has the SHA-256 digest of each. */
declare const RELEASE: { name: string; files: Record<string, string>; routes: string[] };

/** Kept by first-paint.js for release.js. */
declare var earlyInstallOffer: Event | undefined;

/** Started by first-paint.js for loader.js. */
declare var wasmDownload: Promise<Response>;

/** What wasm-bindgen writes. */
declare module "wasm-glue" {
  export default function start(options: {
    module_or_path: Promise<Response>;
  }): Promise<{ memory: WebAssembly.Memory }>;
}
