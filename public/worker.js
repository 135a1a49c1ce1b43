// Loads the same wasm as the page, to search off the main thread.
import init, { serve } from "./pkg/four_in_a_row.js";

init({ module_or_path: "./pkg/four_in_a_row.wasm" }).then(() => serve("./book.bin"), reportError);
