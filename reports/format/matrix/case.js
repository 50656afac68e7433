// One case: what it checks, its verdict in each run, and the evidence of one run.

const missing = what => [countLine(`These results have no ${what}. `, link("#", "Show the failures"))];

// The command's pieces are those around the case's id.
function command(pieces, id) {
  // A word that is an element of its own is not broken at its hyphens.
  const text = html("pre", {}, joined(pieces.join(id).split(" ").map(word => html("span", {}, word)), " "));
  const copy = html("button", {type: "button"}, "Copy");
  copy.onclick = async () => {
    // It stays selected, for where the page may not write to the clipboard.
    getSelection().selectAllChildren(text);
    copy.textContent = await navigator.clipboard?.writeText(text.textContent).then(() => "Copied", () => "") || "Selected";
  };
  return html("div", {class: "command"}, text, copy);
}

function evidence({run, test, outcome}) {
  const shown = {words: text => text, links: linksTo, command: pieces => command(pieces, test.id), lines: preformatted};
  // The result leads, and the commands come before the evidence, which may be long.
  const place = ([label]) => label == "result" ? -1 : Object.keys(shown).indexOf(forms[label]);
  const terms = Object.entries(outcome.facts).sort((a, b) => place(a) - place(b));
  return html("section", {class: "evidence"},
    html("h3", {}, verdictBadge(outcome.verdict), " ", run.label, " ", sourceBadge(outcome.source), markBadges(outcome)),
    runs.length > 1 && html("p", {class: "hint"}, run.version),
    html("dl", {}, terms.flatMap(([label, fact]) => [html("dt", {}, label), html("dd", {}, shown[forms[label]](fact))])));
}

function runChooser(all, chosen) {
  const choice = ([run, some]) => html("a", {href: caseHref(all[0].test.id, run), "aria-current": run == chosen},
    html("span", {}, run.label), " ", verdictBadge(worstOf(some)));
  return html("nav", {class: "runs", "aria-label": "Runs"}, html("h3", {}, "In each run"),
    [...grouped(all, result => result.run)].map(choice));
}

// Without a run in the address, it opens on the last of those with the worst verdict.
function caseView(id) {
  const all = cases.get(id), label = address().get("run");
  if (!all)
    return missing(`case “${id}”`);
  const worst = worstOf(all);
  const result = all.findLast(({run, outcome}) => label ? run.label == label : outcome.verdict == worst);
  if (!result)
    return missing(`run “${label}” of the case “${id}”`);
  const cite = about => html("div", {class: "cited"},
    html("h3", {}, link(requirementHref(about.id), about.id), " ", requirementBadges(about)),
    statementOf(about));
  return [html("article", {class: "case"},
    html("section", {class: "subject"}, html("h2", {}, id), html("p", {}, result.test.title),
      result.test.cited.filter(about => about.id).map(cite)),
    html("div", {}, all.filter(({run}) => run == result.run).map(evidence)),
    runs.length > 1 && runChooser(all, result.run))];
}
