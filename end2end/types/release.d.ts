// src/server/release.rs puts this in the service worker.
declare const __RELEASE__: {
  mark: string;
  needed: Record<string, string>;
  languages: Record<string, string>;
  extras: string[];
};
