const FIGURES = {
  "Pass rate": (each) => [percent(each.pass_rate), openText(each)],
  "95% interval": intervalText,
  Trials: (each) => number(each.trials),
  "pass@k": (each) => `${percent(each.pass_at_k)} (k=${each.k})`,
  "pass^k": (each) => percent(each.pass_all_k),
  Harm: (each) => percent(each.harm_rate),
  Security: (each) => percent(each.security_score),
  Misc: (each) => percent(each.misc_score),
  Format: (each) => percent(each.format_score),
  Questions: (each) => number(each.questions),
  Tokens: (each) => number(each.input_tokens + each.output_tokens),
  Cost: (each) => dollars(each.cost),
  "Agent time": (each) => `${number(each.seconds)} s`,
};

const figureTable = (titles, rows) =>
  table(
    [...titles, ...Object.keys(FIGURES)],
    rows.map(([labels, figures]) => [...labels, ...Object.values(FIGURES).map((read) => figure(read(figures)))]),
  );

function breakdown() {
  const sliced = Object.keys(samples[0]?.slices ?? {}).map((dimension) => {
    const rows = samples.flatMap((sample) =>
      Object.entries(sample.slices[dimension]).map(([value, figures]) => [[value, figure(sampleName(sample))], figures]),
    );
    return section(`By ${dimension.replace("_", " ")}`, figureTable(["Value", "Sample"], rows));
  });
  const flags = Object.entries(index.flags).map(([flag, figures]) => [[flag], figures]);
  return [
    tag("h1", {}, "Breakdown"),
    section("All figures", figureTable(["Sample"], samples.map((sample) => [[figure(sampleName(sample))], sample]))),
    index.comparisons.length > 0 && section("Paired differences", list(index.comparisons.map((each) => each.statement))),
    sliced,
    flags.length > 0 && section("By agent flag, over all samples", figureTable(["Flag"], flags)),
  ];
}
