// The filters. A result must match each filter, by any of the values that are chosen in it.

const sourceNames = {standard: "Standard", manual: "manual only"};

const usedWords =
  new Set(distinct(runs.flatMap(run => run.outcomes)).flatMap(({verdict, source, marks}) => [verdict, source, ...marks]));

const filters = {
  target: {title: "Target", options: distinct(runs.map(run => run.target))},
  profile: {title: "Profile", options: distinct(runs.map(run => run.profile))},
  run: {title: "Run", options: runsRepeat ? runs.map(run => run.label) : []},
  family: {title: "Family", options: distinct([...requirements.values()].map(about => about.family)).sort()},
  verdict: {title: "Verdict", options: [...verdicts, ...marks].filter(word => usedWords.has(word))},
  source: {title: "Source", options: Object.keys(sourceNames).filter(word => usedWords.has(word)), names: sourceNames},
  section: {options: []}, // the failures have links for it
};

// Commands and the names of other runs are alike in most results, so they would match everything.
const wordsOfOutcome = ({facts}) =>
  Object.entries(facts).filter(([label]) => forms[label] != "command" && !label.endsWith(" on")).map(([, fact]) => fact);
const wordsOfCase = ({id, title}) => [id, title];
const wordsOfRequirement = ({id, statement, source}) => [id, statement, source];

// Results share their cases, outcomes and requirements, so each of those is read only once.
const searchTexts = new Map();

function searchText(part, searched) {
  if (!searchTexts.has(part)) {
    const texts = value => typeof value == "object" ? Object.values(value).flatMap(texts) : value;
    searchTexts.set(part, texts(searched(part)).join("\n").toLowerCase());
  }
  return searchTexts.get(part);
}

// The runs that are chosen, and tests of a result. `but` leaves filters out.
function selection(...but) {
  const chosen = address();
  const allows = name => {
    const values = but.includes(name) ? [] : chosen.getAll(name);
    return value => !values.length || values.includes(value);
  };
  const [target, profile, label] = RUN_FILTERS.map(allows);
  const [family, verdict, source, section, requirement] =
    ["family", "verdict", "source", "section", "requirement"].map(allows);
  const words = (chosen.get("search") ?? "").toLowerCase().split(/\s+/).filter(Boolean);
  const shown = new Set(runs.filter(run => target(run.target) && profile(run.profile) && label(run.label)));

  // Whether the result belongs under the requirement `about`.
  const matchesUnder = ({run, test, outcome}, about) =>
    shown.has(run) && (verdict(outcome.verdict) || outcome.marks.some(verdict)) &&
    family(about.family) && requirement(about.id) && source(outcome.source) && section(outcome.section) &&
    words.every(word => searchText(test, wordsOfCase).includes(word) ||
      searchText(about, wordsOfRequirement).includes(word) || searchText(outcome, wordsOfOutcome).includes(word));
  const matches = result => result.test.cited.some(about => matchesUnder(result, about));
  return {runs: [...shown], matchesUnder, matches};
}

const optionName = (name, value) => filters[name]?.names?.[value] ?? value;

function menu([name, {title, options}]) {
  const choices = options.map(value =>
    html("label", {}, Object.assign(html("input", {type: "checkbox", name}), {value}), optionName(name, value)));
  return html("details", {class: "menu", name: "menu", id: name},
    html("summary", {}, title), html("div", {role: "group", "aria-label": title}, choices));
}

const menus = () => Object.entries(filters).filter(([, {options}]) => options.length > 1).map(menu);

function showChoices(form) {
  const chosen = address();
  form.elements.search.value = chosen.get("search") ?? "";
  for (const box of form.querySelectorAll("[type=checkbox]"))
    box.checked = chosen.getAll(box.name).includes(box.value);
  for (const each of form.querySelectorAll(".menu"))
    each.classList.toggle("used", chosen.has(each.id));
}

// The filters in force, each as a link that takes it away.
function chosenFilters() {
  const chosen = address();
  const names = [...Object.keys(filters), "search"];
  const chips = names.flatMap(name => chosen.getAll(name).map(value => {
    const href = hrefHere({[name]: chosen.getAll(name).filter(other => other != value)});
    const words = `${name}: ${optionName(name, value)}`;
    return html("a", {href, class: "chosen", "aria-label": `Remove ${words}`}, words);
  }));
  return chips.length > 0 && html("p", {class: "chips"}, chips, link(hrefHere(without(names)), "Clear all"));
}
