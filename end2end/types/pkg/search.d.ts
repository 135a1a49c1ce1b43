// What src/worker_entry.rs exports, for checking the loaders.
export default function init(options: { module_or_path: string }): Promise<unknown>;
export function serve(bookUrl: string): void;
export function score(moves: string, on_ready: () => void): number | undefined;
