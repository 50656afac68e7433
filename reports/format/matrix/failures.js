// The failures, from the worst, under the first requirement that each cites.

const CASES_SHOWN = 3;
const FINDING_LINES = 3; // expected, observed and problem

// Why the case ended, if its result opens with that; and what its first finding expected and observed.
function gist({verdict, facts}) {
  const lines = facts.result ?? facts.warnings ?? [];
  const first = lines.findIndex(line => line.startsWith("  expected: "));
  const finding = first < 0 ? [] : lines.slice(first, first + FINDING_LINES).filter(line => line.startsWith("  "));
  // All the results that are warned open alike.
  const reason = first < 0 || first > 1 && verdict != "warn" ? lines.slice(0, 1) : [];
  return [...reason, ...finding].map(line => html("p", {class: "gist"}, line.trim()));
}

function failedCase(failed, groupSource) {
  const [{run, test, outcome}] = failed;
  const fact = (label, text) => text && html("p", {}, html("span", {}, `${label}: `), text);
  const passing = cases.get(test.id).filter(other => other.outcome.verdict == "pass" && !failed.includes(other));
  const passes = outcome.facts["passes on"] ?? runNames(passing.map(result => result.run));
  return html("li", {},
    verdictBadge(outcome.verdict), " ", link(caseHref(test.id, run), test.id), " ", markBadges(outcome),
    outcome.source != groupSource && sourceBadge(outcome.source),
    gist(outcome), fact("unexpected", outcome.facts.unexpected), fact("flaky", outcome.facts.flaky),
    runs.length > 1 && [...grouped(failed, result => result.outcome.verdict)].map(([verdict, some]) =>
      fact(`${verdict} on`, runNames(some.map(result => result.run)))),
    passes ? fact("passes on", passes) : fact("does not pass on", outcome.facts["does not pass on"]));
}

function failureGroup(failed) {
  const [{test, outcome: {source}}] = failed, [about] = test.cited;
  const byCase = [...grouped(failed, result => result.test.id).values()];
  const upstream = distinct(failed.flatMap(({outcome}) => outcome.facts.upstream ?? []));
  const rest = byCase.length - CASES_SHOWN;
  return html("article", {class: "failure"},
    html("div", {},
      html("h3", {}, about.id ? link(requirementHref(about.id), about.id) : test.id, " ", sourceBadge(source)),
      statementOf(about), upstream.length > 0 && html("p", {class: "source"}, "Upstream: ", linksTo(upstream))),
    html("div", {}, html("ul", {}, byCase.slice(0, CASES_SHOWN).map(own => failedCase(own, source))),
      rest > 0 && html("p", {}, link(requirementHref(about.id), `and ${plural(rest, "more case")}`))));
}

function sourceCounts(shown) {
  const failed = shown.filter(({outcome}) => outcome.source && outcome.verdict != "warn");
  const by = (source, words) =>
    link(hrefHere({source}), `${counted(failed.filter(({outcome}) => outcome.source == source).length)} ${words}`);
  if (!failed.length)
    return countLine(plural(shown.length, "deviation"));
  const all = results.filter(selection("verdict", "source", "section").matches).length;
  return countLine(`${plural(failed.length, "failure")} in ${plural(all, "result")}: `,
    by("standard", "against the Standard"), ", ", by("manual", "against the manual only"));
}

function sectionLinks() {
  const sections = grouped([...ranked, ...unranked].filter(selection("section").matches), ({outcome}) => outcome.section);
  const chosen = address().getAll("section");
  return html("nav", {class: "chips sections", "aria-label": "Sections"}, [...sections].map(([section, some]) =>
    html("a", {href: hrefHere({section}), "aria-current": chosen.includes(section)},
      section, " ", html("small", {}, counted(some.length)))));
}

// With an expectation file, these are what made the run fail.
function surprises(shown) {
  const count = shown.filter(({outcome}) => outcome.marks.includes("unexpected")).length;
  return count > 0 && !address().getAll("verdict").includes("unexpected") && html("p", {class: "notice"},
    link(hrefHere({verdict: "unexpected"}), `${plural(count, "result")} that the expectation file does not expect`));
}

function failuresView() {
  const {matches} = selection();
  const parts = [ranked, unranked].map(part => part.filter(matches));
  const groups = parts.flatMap(part => [...grouped(part, result => result.test.cited[0]).values()]);
  const list = html("div", {});
  function add(failed) {
    const heading = failed[0].outcome.section;
    if (list.lastChild?.firstChild.textContent != heading)
      list.append(html("section", {class: "harm"}, html("h2", {}, heading)));
    list.lastChild.append(failureGroup(failed));
  }
  if (!groups.length)
    return [countLine(results.some(matches) ? "No failures" : "Nothing matches"), tally()];
  return [surprises(parts.flat()), sourceCounts(parts.flat()), sectionLinks(), list, byInstalments(groups, add)];
}
