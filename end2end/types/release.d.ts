// src/server/site.rs puts this in the service worker.
declare const __RELEASE__: { name: string; pageMark: string; files: Record<string, string> };
