// Loads the search's own wasm, which runs off the main thread.
import init, { serve } from "./pkg/search.js";

init({ module_or_path: "./pkg/search.wasm" }).then(() => serve("./book.bin"), reportError);
