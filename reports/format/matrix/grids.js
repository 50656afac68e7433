// The tables with a column for each run: of requirements, and of cases.

const WORDY_COLUMNS = 2; // up to this many, even a phone has room for the verdicts' names

const symbols = {crash: "C", hang: "H", fail: "✕", error: "E", warn: "W", unsupported: "U", pass: "✓", skip: "–",
  "not judged": "○"};

const worstOf = some => verdicts.find(verdict => some.some(({outcome}) => outcome.verdict == verdict));

// What goes wrong under our host is the library's doing, whomever the requirement binds.
function isJudged(some, about) {
  return !Object.hasOwn(some[0].run.unjudged, about.binds) ||
    some.some(({outcome}) => outcome.section && outcome.verdict != "pass");
}

// A row's heading leads to all of its cells, so they are not stops for the Tab key.
function gridCell(some, verdict, href) {
  const count = some.filter(({outcome}) => outcome.verdict == verdict).length;
  const share = some.length > 1 && count > 0 && `${count}/${some.length}`;
  const noted = marks.filter(mark => some.some(({outcome}) => outcome.marks.includes(mark)));
  const title = [`${some[0].run.label}: ${verdict}`, share, ...noted].filter(Boolean).join(", ");
  const classes = [verdict.replace(" ", "-"), ...noted].join(" ");
  return html("td", {class: classes},
    html("a", {href, title, "aria-label": title, tabindex: -1, "data-symbol": symbols[verdict]},
      html("span", {}, verdict), share && html("small", {}, share),
      noted.length > 0 && html("small", {class: "mark"}, noted.join(", "))));
}

function legend() {
  const entry = ([verdict, symbol]) => html("span", {}, html("b", {class: verdict.replace(" ", "-")}, symbol), verdict);
  return html("p", {class: "legend"}, Object.entries(symbols).map(entry),
    html("span", {}, html("b", {class: "unexpected"}), "unexpected or flaky"));
}

function gridHead(heading, columns) {
  const column = run => html("th", {scope: "col", title: run.label},
    html("span", {}, html("b", {}, run.target), " ", html("small", {}, run.label.slice(run.target.length).trim())));
  const head = html("thead", {}, html("tr", {}, html("th", {scope: "col"}, heading), columns.map(column)));
  // A family's heading stays in view just below this one.
  new ResizeObserver(() => head.parentNode.style.setProperty("--head", `${head.offsetHeight}px`)).observe(head);
  return head;
}

// A row has `family`, `heading()`, its `results`, and `cell(results of one run)`.
function grid(heading, columns, rows) {
  if (!rows.length)
    return [];
  const table = html("table", {}, gridHead(heading, columns));
  let body;
  function add(row) {
    if (body?.dataset.family !== row.family) {
      body = table.createTBody();
      body.dataset.family = row.family;
      if (row.family)
        body.append(html("tr", {class: "family"}, html("th", {scope: "rowgroup", colspan: columns.length + 1}, row.family)));
    }
    const byRun = grouped(row.results, result => result.run);
    body.append(html("tr", {}, html("th", {scope: "row"}, row.heading()),
      columns.map(run => byRun.has(run) ? row.cell(byRun.get(run)) : html("td", {title: "no case"}))));
  }
  const more = byInstalments(rows.sort((a, b) => byName(a.family, b.family)), add);
  const crowded = columns.length > WORDY_COLUMNS ? "crowded" : "";
  return html("div", {class: `grid ${crowded}`, style: `--columns: ${columns.length}`}, legend(), table, more);
}

function requirementRow(about) {
  const href = run => about.id ? requirementHref(about.id, run) : caseHref(about.results[0].test.id, run);
  return {
    family: about.family,
    results: about.results,
    heading: () => [link(href(), about.id || about.results[0].test.id), " ",
      html("small", {title: about.statement}, about.level && html("i", {}, `${about.level} `), about.statement)],
    cell: some => gridCell(some, isJudged(some, about) ? worstOf(some) : "not judged", href(some[0].run)),
  };
}

function matrixView() {
  const {runs: columns, matchesUnder} = selection();
  const shown = [...requirements.values()].filter(about => about.results.some(result => matchesUnder(result, about)));
  shown.sort((a, b) => byName(a.id, b.id));
  return [tally(),
    countLine(plural(shown.length, "requirement"), shown.length < requirements.size && ` of ${counted(requirements.size)}`),
    html("p", {class: "hint"}, "A cell has the worst verdict of the requirement's cases, and how many of them gave it. ",
      "What binds the host earns a library nothing, since the host is ours."),
    grid("Requirement", columns, shown.map(requirementRow))];
}

function caseRow(all) {
  const [{test}] = all;
  return {
    family: address().has("requirement") ? "" : test.cited[0].family,
    results: all,
    heading: () => [link(caseHref(test.id), test.id), " ", html("small", {title: test.title}, test.title)],
    cell: some => gridCell(some, worstOf(some), caseHref(test.id, some[0].run)),
  };
}

// The worst cases come first, in each family.
function casesView() {
  const {runs: columns, matches} = selection();
  const worst = all => verdicts.indexOf(worstOf(all.filter(matches)));
  const shown = [...cases.values()].map(all => [worst(all), all]).filter(([place]) => place >= 0);
  return [tally(), countLine(plural(shown.length, "case")),
    grid("Case", columns, shown.sort(([a], [b]) => a - b).map(([, all]) => caseRow(all)))];
}

function requirementView(id) {
  const about = requirements.get(id);
  if (!about)
    return missing(`requirement “${id}”`);
  const narrowed = selection().runs.length < runs.length;
  return [html("section", {class: "subject"},
    html("h2", {}, id, " ", requirementBadges(about)), statementOf(about),
    narrowed && html("p", {}, link(hrefHere(without(RUN_FILTERS)), "Compare all runs"))), ...casesView()];
}
