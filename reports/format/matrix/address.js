// What the page shows is all in the fragment of its address, as in #view=cases&verdict=crash.

const address = () => new URLSearchParams(location.hash.slice(1));

// `changes` has a value, or a list of them, for each name. An empty one takes the name away.
function hrefOf(changes, base = []) {
  const next = new URLSearchParams(base);
  for (const [name, values] of Object.entries(changes)) {
    next.delete(name);
    for (const value of [values].flat().filter(Boolean))
      next.append(name, value);
  }
  return "#" + next.toString().replaceAll("%2F", "/");
}

const without = names => Object.fromEntries(names.map(name => [name, ""]));
const link = (href, ...children) => html("a", {href}, ...children);
const hrefHere = changes => hrefOf(changes, address());
const caseHref = (id, run) => hrefOf({case: id, run: runs.length > 1 && run?.label});

const RUN_FILTERS = ["target", "profile", "run"];
const runsRepeat = distinct(runs.map(run => `${run.target} ${run.profile}`)).length < runs.length;

// The filters that leave only this run.
function only({target, profile, label}) {
  if (runsRepeat)
    return {run: label};
  return runs.length > 1 ? {target, profile} : {};
}

// A requirement opens with all of its cases: in that run, or else in those that are chosen.
function requirementHref(id, run) {
  const chosen = Object.fromEntries(RUN_FILTERS.map(name => [name, address().getAll(name)]));
  return hrefOf({requirement: id, ...run ? only(run) : chosen});
}

// Keeps something with this entry of the history, for when the reader comes back to it.
const remember = facts => history.replaceState({...history.state, ...facts}, "");
