// Applies the saved language and theme before the first paint, and follows them afterwards.
{
  const root = document.documentElement;

  /** @param {string} name @returns {string | undefined} */
  const setting = (name) => {
    try {
      return JSON.parse(localStorage[`sur-cent:setting:${name}`]).value;
    } catch {
      return undefined;
    }
  };

  const languages = [setting("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
  root.lang = languages.find((language) => language === "fr" || language === "en") ?? "en";
  root.dataset.theme = setting("theme") ?? "system";

  const systemIsLight = matchMedia("(prefers-color-scheme: light)");
  const resolveTheme = () => {
    const theme = root.dataset.theme;
    const light = theme === "light" || (theme !== "dark" && systemIsLight.matches);
    root.dataset.scheme = light ? "light" : "dark";
    const barColour = light ? "#dfefc8" : "#113421";
    document.querySelector("[name=theme-color]")?.setAttribute("content", barColour);
  };
  systemIsLight.onchange = resolveTheme;
  new MutationObserver(resolveTheme).observe(root, { attributeFilter: ["data-theme"] });
  resolveTheme();
}
