// The pieces that several views are made of.

const ROWS_AT_ONCE = 60;

const plural = (count, noun) => `${counted(count)} ${noun}${count == 1 ? "" : "s"}`;
const joined = (items, separator) => items.flatMap((item, index) => index ? [separator, item] : [item]);
const verdictBadge = verdict => html("span", {class: `verdict ${verdict}`}, verdict);
const markBadges = outcome => outcome.marks.map(mark => html("span", {class: `badge ${mark}`}, mark));
const sourceBadge = source => source && html("span", {class: `badge ${source}`}, sourceNames[source]);

// Tabs and the ends of lines are the control characters that keep their meaning.
function preformatted(lines) {
  const pieces = lines.join("\n").trimEnd().split(/([\t\n])/);
  return html("pre", {}, pieces.map((piece, index) => index % 2 ? new Text(piece) : piece));
}

// A target stands for all of its runs.
function runNames(some) {
  const byTarget = [...grouped(distinct(some), run => run.target)];
  return byTarget.flatMap(([target, own]) => {
    const whole = own.length == runs.filter(run => run.target == target).length;
    return whole && target ? target : own.map(run => run.label);
  }).join(", ");
}

const linksTo = reports => joined(reports.map(({name, url}) => link(url, name)), ", ");

const requirementBadges = about => [
  about.level && html("span", {class: "badge"}, about.level),
  about.binds && html("span", {class: "badge"}, `binds the ${about.binds}`),
  about.family && html("span", {class: "badge"}, about.family),
];

const statementOf = about => [
  about.statement && html("p", {class: "statement"}, about.statement),
  about.source && html("p", {class: "source"}, about.source),
];

// Gives each item to `add`, a screenful or two at a time, as the reader nears the button that this
// returns. Thousands of rows at once would make every filter slow.
function byInstalments(items, add) {
  const button = html("button", {type: "button", class: "more"});
  const watcher = new IntersectionObserver(seen => seen.at(-1).isIntersecting && more(), {rootMargin: "100% 0px"});
  let shown = 0;
  function showUpTo(count) {
    items.slice(shown, count).forEach(add);
    shown = count;
    button.hidden = shown >= items.length;
    button.textContent = `Show more (${counted(items.length - shown)} left)`;
    // Watching anew reports a button that is still near.
    watcher.disconnect();
    if (!button.hidden)
      watcher.observe(button);
  }
  function more() {
    if (!button.isConnected)
      return;
    showUpTo(shown + ROWS_AT_ONCE);
    remember({shown});
  }
  button.onclick = more;
  showUpTo(history.state?.shown ?? ROWS_AT_ONCE);
  return button;
}

// How many of the selected results have each verdict and mark, as links to those cases.
function tally() {
  const counts = new Map();
  for (const {outcome} of results.filter(selection("verdict").matches))
    for (const word of [outcome.verdict, ...outcome.marks])
      counts.set(word, (counts.get(word) ?? 0) + 1);
  const chip = word => html("a", {
    href: hrefHere({view: !address().has("requirement") && "cases", verdict: word}),
    class: `${verdicts.includes(word) ? "verdict" : "badge"} ${word}`,
  }, `${counted(counts.get(word))} ${word}`);
  return html("p", {class: "chips tally"}, filters.verdict.options.filter(word => counts.has(word)).map(chip));
}

const countLine = (...words) => html("p", {class: "count"}, ...words);
