// What src/page_entry.rs exports, for checking the loaders.
export default function init(options: { module_or_path: string | Response }): Promise<unknown>;
export function hydrate(
  root: object,
  workerUrl: string,
  installOffer: Promise<Event>,
  catalogue: string,
): Promise<void>;
