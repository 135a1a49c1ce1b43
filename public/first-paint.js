// Runs before anything is drawn, so that a returning player sees no flash of another theme, language
// or screen. The server puts this file inline, and the app takes over from it.
{
  const root = document.documentElement;

  /** @param {string} name */
  const setting = (name) => {
    try {
      return String(JSON.parse(localStorage.getItem(`four-in-a-row.setting.${name}`) || "{}").value);
    } catch (error) {
      return String(error);
    }
  };

  const codes = [setting("language")].concat(navigator.languages).map((tag) => String(tag).split("-")[0].toLowerCase());
  const language = codes.find((code) => code === "en" || root.hasAttribute(`data-locale-${code}`)) || "en";
  root.dataset.theme = setting("theme");
  root.dataset.language = language;
  if (language !== "en" || /^#\/(?!help)/.test(location.hash)) root.dataset.waiting = "";
}
