// The results, from what data.c wrote:
//   verdicts  their names, from the worst
//   forms     by the label of a fact: "words", "lines", "links", or "command" for the pieces around the case's id
//   runs      each with its `requirements`, the parties that are `unjudged`, and its `cases` beside their `outcomes`
//   ranked    the run's number and the case's id of each failure, from the worst
// An outcome has a `verdict`, `marks` and `facts`; a `section` if it deviates; and a `source` if it is ranked.

// The inverse of pack_json. Values that are equal are one object.
function unpacked(packed) {
  const values = [];
  for (const value of packed) {
    if (Array.isArray(value)) {
      values.push(value.map(place => values[place]));
    } else if (value instanceof Object) {
      const [[keys, places]] = Object.entries(value);
      values.push(Object.fromEntries(values[keys].map((key, index) => [key, values[places[index]]])));
    } else {
      values.push(value);
    }
  }
  return values.at(-1);
}

const distinct = items => [...new Set(items)].filter(Boolean);

const data = unpacked(JSON.parse(document.querySelector("[type='application/json']").textContent));
const {verdicts, forms, runs} = data;
const marks = ["unexpected", "known", "flaky", "warnings"];

// By id, each with its results. A case that cites none stands in for one, which has no id.
const requirements = new Map();
const requirementOf = ([id, family, level, binds, statement = "", ...source]) =>
  ({id, family: family || "other", level, binds, statement, source: source.join("; "), results: []});

// Where runs word a requirement differently, the last one's words are shown.
for (const row of distinct(runs.map(run => run.requirements)).flat())
  requirements.set(row[0], requirementOf(row));

function testOf([id, title, ...cites]) {
  const known = (key, row) => requirements.get(key) ?? requirements.set(key, requirementOf(row)).get(key);
  const cited = distinct(cites).map(key => known(key, [key]));
  return {id, title, cited: cited.length ? cited : [known(`\0${id}`, ["", "", "", "", title])]};
}

const tests = new Map(distinct(runs.map(run => run.cases)).flat().map(row => [row, testOf(row)]));
const results = runs.flatMap(run =>
  run.cases.map((row, index) => ({run, test: tests.get(row), outcome: run.outcomes[index]})));
for (const result of results)
  for (const about of result.test.cited)
    about.results.push(result);

const cases = grouped(results, result => result.test.id);
const ranked = distinct(data.ranked.flatMap(([run, id]) =>
  cases.get(id).filter(result => result.run == runs[run] && result.outcome.source)));
const unranked = results.filter(({outcome}) => outcome.section && !outcome.source);
