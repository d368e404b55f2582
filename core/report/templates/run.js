function runView() {
  const shown = (value) => (typeof value === "string" ? value : JSON.stringify(value));
  const rows = (entries) => entries.map(([name, value]) => [name, shown(value)]);
  const terms = ["task", "case_set", "cloud", "depth", "started", "finished", "planned", "exit_code"].map((name) => [name, run[name]]);
  return [
    tag("h1", {}, "Run"),
    run.notes.length > 0 && section("Notes", list(run.notes)),
    tag(
      "div",
      { class: "pair" },
      section("Settings", table(["Name", "Value"], rows([...terms, ...Object.entries(run.settings)]))),
      section("Versions", table(["Program", "Version"], rows(Object.entries(run.versions)))),
    ),
  ];
}
