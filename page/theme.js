// Resolves the theme before the first paint, and again when the system or the setting changes.
{
  const root = document.documentElement;
  const systemIsLight = matchMedia("(prefers-color-scheme: light)");
  const resolve = () => {
    const theme = root.dataset.theme;
    const light = theme === "light" || (theme !== "dark" && systemIsLight.matches);
    root.dataset.scheme = light ? "light" : "dark";
    document
      .querySelector("[name=theme-color]")
      ?.setAttribute("content", light ? "#dfefc8" : "#113421");
  };
  systemIsLight.addEventListener("change", resolve);
  new MutationObserver(resolve).observe(root, { attributeFilter: ["data-theme"] });
  resolve();
}
