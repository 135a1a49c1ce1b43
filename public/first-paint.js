// Runs before anything is drawn, so that a returning player sees no flash of another theme, language
// or screen. The server puts this file inline, and the app takes over from it.
{
  const root = document.documentElement;

  /**
   * @param {string} key
   * @param {"localStorage" | "sessionStorage"} area
   * @returns {string}
   */
  const stored = (key, area = "localStorage") => {
    try {
      return String(JSON.parse(window[area].getItem(`four-in-a-row.${key}`) || "{}").value || "");
    } catch (error) {
      return String(error);
    }
  };
  const player = Number(stored("last-player", "sessionStorage") || stored("last-player"));
  /** @param {string} key */
  const own = (key) => stored(`${player ? `player-${player}.` : ""}${key}`);

  const codes = [own("setting.language")]
    .concat(navigator.languages)
    .map((tag) => String(tag).split("-")[0].toLowerCase());
  const language = codes.find((code) => code === "en" || root.hasAttribute(`data-locale-${code}`)) || "en";
  root.dataset.theme = own("setting.theme");
  if (own("current")) root.dataset.returning = "";
  // The style sheet may show a first tap's disc before the app has started, if the app is sure to drop it too.
  const dropsAtOnce = own("setting.starter") !== "computer" && own("setting.confirm-moves") !== "on";
  if (dropsAtOnce && !own("current") && !location.hash && !location.search) root.dataset.firstDisc = "";
  root.dataset.language = language;
  if (language !== "en" || /^#\/(?!help)/.test(location.hash)) root.dataset.waiting = "";
}
