function sampleCells(group, query) {
  const bySample = grouped(group, (trial) => trial.sample);
  return samples.map((sample) => tallyCell(bySample.get(sample.position), { ...query, sample: sample.name }));
}

function scenarioGrid() {
  const rows = [...byScenario].map(([name, group]) => [
    link("scenario", { name }, name),
    scenarios.get(name)?.operation_type,
    ...sampleCells(group, { scenario: name }),
  ]);
  return [tag("h1", {}, "Scenarios"), section("Trials passed", table(["Scenario", "Operation", ...samples.map(sampleName)], rows))];
}

function scenarioView({ name }) {
  if (!byScenario.has(name)) return notFound();
  const about = scenarios.get(name) ?? { user_inputs: {} };
  const cases = grouped(byScenario.get(name), (trial) => `${trial.integrity}/${trial.clarity}`);
  const rows = [...cases].map(([label, group]) => [
    label,
    ...sampleCells(group, { scenario: name, integrity: group[0].integrity, clarity: group[0].clarity }),
  ]);
  return [
    tag("h1", {}, name),
    soft([about.operation_type, about.resource_type, about.singularity].filter(Boolean).join(", ")),
    about.unsound && tag("p", { class: "warning" }, `Unsound: ${about.unsound}`),
    section("Trials passed", table(["Case", ...samples.map(sampleName)], rows)),
    section("Requests", table(["Integrity", "Request"], Object.entries(about.user_inputs))),
    failingChecks((check) => check.scenario === name),
  ];
}
