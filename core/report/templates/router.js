const VIEWS = {
  "": overview,
  breakdown,
  scenarios: scenarioGrid,
  scenario: scenarioView,
  checks: checksView,
  trials: trialsView,
  trial: trialView,
  run: runView,
};

function notFound() {
  return [tag("h1", {}, "Not in this report"), tag("p", {}, link("", {}, "Go to the overview"))];
}

async function show(moveFocus) {
  const wanted = location.hash;
  const [, view, query] = wanted.match(/^#?\/?([^?]*)\??(.*)$/s);
  const content = await (Object.hasOwn(VIEWS, view) ? VIEWS[view] : notFound)(Object.fromEntries(new URLSearchParams(query)));
  if (location.hash !== wanted) return;
  const open = samples.filter((sample) => sample.open).map((sample) => `${sample.name}: ${sample.open}.`);
  const main = document.querySelector("main");
  main.replaceChildren();
  build(main, { "data-view": view }, [[...index.warnings, ...open].map((text) => tag("p", { class: "warning" }, text)), content]);
  for (const item of document.querySelectorAll("nav a")) {
    item.removeAttribute("aria-current");
    if ([`#/${view}`, `#/${view}s`].includes(item.getAttribute("href"))) item.setAttribute("aria-current", "page");
  }
  if (moveFocus) {
    main.focus();
    scrollTo(0, 0);
  }
}

document.getElementById("theme").addEventListener("click", () => {
  const { dataset } = document.documentElement;
  const now = dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  dataset.theme = now === "dark" ? "light" : "dark";
});
addEventListener("hashchange", () => show(true));
show(false);
