function overview() {
  return [
    tag("h1", {}, "Overview"),
    soft(`${number(trials.length)} trials in ${byScenario.size} scenarios of ${run.case_set}, at ${run.depth} depth, cloud ${run.cloud}`),
    section("Leaderboard", leaderboard(), comparisons()),
    gates(),
    tag("div", { class: "pair" }, byIntegrity(), byStage()),
  ];
}

function leaderboard() {
  const rows = samples.map((sample) => [
    sampleName(sample),
    figure(tag("strong", {}, percent(sample.pass_rate)), ` ${number(sample.passed)}/${number(sample.trials)}`),
    intervalBar(sample),
    figure(intervalText(sample)),
    figure(percent(sample.harm_rate)),
    figure(number(sample.errors)),
    figure(dollars(sample.cost)),
  ]);
  return table(["Sample", "Pass rate", "0 to 100%", "95% interval", "Harm", "Errors", "Cost"], rows);
}

const comparisons = () =>
  index.comparisons.filter(({ first, second }) => second === first + 1).map(({ statement }) => soft(statement));

function gates() {
  const { gates: conditions, drifts, notes } = index.gates;
  if (!conditions.length) return null;
  const shifts = drifts.flatMap((drift) =>
    ["broke", "fixed"].flatMap((word) =>
      drift[word].map((shift) => [
        status(word === "fixed" ? "passed" : "failed", word),
        link("scenario", { name: shift.case[0] }, shift.case.join("/")),
        drift.sample,
        figure(`${shift.before[0]}/${shift.before[2]} to ${shift.after[0]}/${shift.after[2]}`),
      ]),
    ),
  );
  return section(
    "Gates",
    table(["State", "Gate", "Sample", "Detail"], conditions.map((gate) => [status(gate.state), gate.condition, gate.sample, gate.detail])),
    notes.map(soft),
    shifts.length > 0 && table(["Since the baseline", "Case", "Sample", "Passed"], shifts),
  );
}

function byIntegrity() {
  const levels = ["i3", "i2", "i1", "i0"].filter((level) => samples.some((sample) => level in sample.slices.integrity));
  const rate = (figures) => (figures ? figure(percent(figures.pass_rate), openText(figures)) : "-");
  const rows = samples.map((sample) => [sampleName(sample), ...levels.map((level) => rate(sample.slices.integrity[level]))]);
  return section("Pass rate, from a precise request (i3) to a vague one (i0)", integrityChart(levels), table(["Sample", ...levels], rows));
}

function byStage() {
  const most = Math.max(1, ...samples.flatMap((sample) => Object.values(sample.failures_by_stage)));
  const bars = (stage) =>
    samples.filter((sample) => sample.failures_by_stage[stage]).map((sample) => {
      const count = sample.failures_by_stage[stage];
      const bar = tag("span", { class: "bar", style: `${tinted(sample)}; width: ${(120 * count) / most}px` });
      return tag("div", {}, bar, link("trials", { sample: sample.name, stage }, `${number(count)} ${sample.name}`));
    });
  const rows = index.stages.map((stage) => [stage, bars(stage)]).filter(([, found]) => found.length);
  return section("Failures by stage", rows.length ? table(["Stage", "Failed trials"], rows) : soft("No trial failed."));
}
