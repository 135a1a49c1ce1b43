// Loads the wasm and hands it the page. The server puts this file inline.

/** @type {Promise<Event>} */
const installOffer = new Promise((resolve) => {
  addEventListener("beforeinstallprompt", (offer) => {
    offer.preventDefault();
    resolve(offer);
  });
});

try {
  const [game, wasm] = await Promise.all([import("./pkg/four_in_a_row.js"), fetch("./pkg/four_in_a_row.wasm")]);
  await game.default({ module_or_path: wasm });
  game.hydrate(/** @type {HTMLElement} */ (document.getElementById("app")), "./worker.js", installOffer);
} catch (error) {
  console.error(error);
  const message = document.createElement("p");
  message.className = "failure";
  message.setAttribute("role", "alert");
  message.textContent =
    "WebAssembly" in globalThis
      ? "The game could not be loaded. Check your connection and reload the page."
      : "Four in a Row needs WebAssembly, and this browser has it turned off.";
  document.querySelector("main")?.prepend(message);
}
