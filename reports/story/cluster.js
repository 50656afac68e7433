// The nodes and their processes, lit by who can see the chosen value.

const SHAPES = ["●", "■", "▲", "◆", "▼", "★"];
const ROOMY = 24; // more processes than this are drawn as ranks alone
const SIGHTS = {
  holds: ["✓", "its own"],
  sees: ["✓", "can see"],
  wider: ["+", "with wider range"],
  later: ["…", "after commit"],
  blind: ["✕", "cannot see"],
};

function jobMark(story, namespace) {
  const place = [...new Set(story.processes.map(process => process.namespace))].indexOf(namespace);
  return {hue: `hue-${place % SHAPES.length}`, shape: SHAPES[place % SHAPES.length]};
}

const fateOf = (process, state) =>
  state.fates.get(process.name) ?? (process.spawned || !process.node ? "not started" : "");

function processChip(story, process, view) {
  const fate = fateOf(process, view.state);
  const sight = view.sights.get(process), [sign, words] = SIGHTS[sight] ?? [];
  const acting = view.acting.includes(process.name);
  const title = [process.name, acting && "acts in this step", fate, words].filter(Boolean).join(", ");
  const attributes = {
    class: `process ${sight ?? ""} ${acting ? "acting" : ""} ${fate ? "absent" : ""}`,
    "data-name": process.name, title, "aria-label": title,
  };
  if (story.processes.length > ROOMY)
    return html("li", attributes, sign, process.name.slice(process.namespace.length + 1));
  return html("li", attributes, html("b", {}, process.name),
              html("small", {}, sight ? `${sign} ${words}` : fate));
}

function jobBox(story, members, view) {
  const {namespace, user, session} = members[0], {hue, shape} = jobMark(story, namespace);
  return html("div", {class: `job ${hue}`},
              html("p", {}, html("b", {}, `${shape} ${namespace}`), ` user “${user}”, session ${session}`),
              html("ul", {}, members.map(process => processChip(story, process, view))));
}

function audienceText(entry, sights) {
  const counts = grouped(sights.values(), sight => sight);
  const parts = Object.entries(SIGHTS).filter(([sight]) => counts.has(sight))
    .map(([sight, [sign, words]]) => html("span", {}, `${sign} ${words}: ${counts.get(sight).length}`));
  const terms = entry.publisher ? `range ${entry.range}` : `scope ${entry.scope}`;
  return [html("span", {}, html("code", {}, clipped(entry.key, 40)), ` from ${entry.publisher ?? entry.actor}, ${terms}`), ...parts];
}

// `entry` is the chosen value, if it is stored now; `acting` names the processes of the step.
function drawCluster(panel, story, state, entry, acting) {
  const sights = new Map();
  story.processes.forEach((process, number) => {
    if (entry && !fateOf(process, state))
      sights.set(process, sightOf(story, entry, number));
  });
  const nodes = [...grouped(story.processes, process => process.node ?? "")]
    .sort(([a], [b]) => !a - !b || byName(a, b))
    .map(([node, residents]) => html("div", {class: "node"},
      html("h3", {}, node || "On no node", state.fates.get(node) && html("em", {}, ` ${state.fates.get(node)}`)),
      [...grouped(residents, process => process.namespace).values()]
        .map(members => jobBox(story, members, {state, sights, acting}))));
  panel.classList.toggle("crowded", story.processes.length > ROOMY);
  panel.querySelector(".nodes").replaceChildren(...nodes);
  panel.querySelector(".audience").replaceChildren(
    ...entry ? audienceText(entry, sights) : ["Choose a stored key to light up the processes that can see it."]);
}
