// The nodes and their processes, lit by who can see the chosen value.

const SHAPES = ["●", "■", "▲", "◆", "▼", "★"];
const MOST_NAMED = 24; // more processes than this are drawn as ranks alone
const VISIBILITIES = {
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

const conditionOf = (process, state) =>
  state.conditions.get(process.name) ?? (process.spawned || !process.node ? "not started" : "");

function processChip(story, process, view) {
  const condition = conditionOf(process, view.state);
  const visibility = view.visibilities.get(process), [sign, words] = VISIBILITIES[visibility] ?? [];
  const acting = view.acting.includes(process.name);
  const title = [process.name, acting && "acts in this step", condition, words].filter(Boolean).join(", ");
  const attributes = {
    class: `process ${visibility ?? ""} ${acting ? "acting" : ""} ${condition ? "absent" : ""}`,
    "data-name": process.name, title, "aria-label": title,
  };
  if (story.processes.length > MOST_NAMED)
    return html("li", attributes, sign, process.name.slice(process.namespace.length + 1));
  return html("li", attributes, html("b", {}, process.name),
              html("small", {}, visibility ? `${sign} ${words}` : condition));
}

function jobBox(story, members, view) {
  const {namespace, user, session} = members[0], {hue, shape} = jobMark(story, namespace);
  return html("div", {class: `job ${hue}`},
              html("p", {}, html("b", {}, `${shape} ${namespace}`), ` user “${user}”, session ${session}`),
              html("ul", {}, members.map(process => processChip(story, process, view))));
}

function audienceText(entry, visibilities) {
  const counts = grouped(visibilities.values(), visibility => visibility);
  const parts = Object.entries(VISIBILITIES).filter(([visibility]) => counts.has(visibility))
    .map(([visibility, [sign, words]]) => html("span", {}, `${sign} ${words}: ${counts.get(visibility).length}`));
  const terms = entry.publisher ? `range ${entry.range}` : `scope ${entry.scope}`;
  return [html("span", {}, html("code", {}, clipped(entry.key, 40)), ` from ${entry.publisher ?? entry.actor}, ${terms}`), ...parts];
}

// `entry` is the chosen value, if it is stored now; `acting` names the processes of the step.
function drawCluster(panel, story, state, entry, acting) {
  const visibilities = new Map();
  story.processes.forEach((process, number) => {
    if (entry && !conditionOf(process, state))
      visibilities.set(process, visibilityOf(story, entry, number));
  });
  const nodes = [...grouped(story.processes, process => process.node ?? "")]
    .sort(([a], [b]) => !a - !b || byName(a, b))
    .map(([node, processes]) => html("div", {class: "node"},
      html("h3", {}, node || "On no node", state.conditions.get(node) && html("em", {}, ` ${state.conditions.get(node)}`)),
      [...grouped(processes, process => process.namespace).values()]
        .map(members => jobBox(story, members, {state, visibilities, acting}))));
  panel.classList.toggle("crowded", story.processes.length > MOST_NAMED);
  panel.querySelector(".nodes").replaceChildren(...nodes);
  panel.querySelector(".audience").replaceChildren(
    ...entry ? audienceText(entry, visibilities) : ["Choose a stored key to light up the processes that can see it."]);
}
