// From a story's events to the lanes and rows of its sequence diagram.

const CONTROLLER = "(controller)";
const MOST_SERVERS = 16;
const PAUSE = 10000; // microseconds in which nothing happens that are worth a row
const ENDINGS = ["return", "callback", "deadlock", "blocked"];

// What a row says of an event, other than a message.
const CAPTIONS = {
  "call": event => event.text,
  "return": event => `↳ ${event.text}` + (event.matched ? `, from rank ${event.matched}` : ""),
  "callback": event => `↳ callback: ${event.text}`,
  "deadlock": () => "✕ never returns",
  "blocked": event => `✕ still ${event.text ?? "waits"}`,
  "schedule.hold": event => event.sender ? `${event.duration} delay from ${event.sender}` : `held back ${event.duration}`,
  "mismatch": event => `✕ expected ${event.text}`,
  "misuse": event => `✕ breaks ${event.requirement}`,
  "output": event => `writes ${event.text.trimEnd()}`,
  "datastore.add": event => `stores ${event.key}`,
  "datastore.remove": event => `drops ${event.key}`,
  "datastore.refuse": event => `refuses ${event.key}`,
  "datastore.miss": event => `has no ${event.key}`,
  "datastore.consider": event => event.why === "seen" ? `finds ${event.key}`
    : `hides ${event.key}: ${event.why.replace("_", " ")}`,
  "datastore.wait": () => "holds the lookup",
  "datastore.timeout": () => "times out",
  "host.timeout": () => "times out",
  "server.timeout": () => "times out",
  "get.wait": event => `waits for ${event.awaited}`,
  "get.copy": event => `has a copy from ${event.poster}`,
  "get.cached": () => "from its cache",
  "query.cached": () => "from its cache",
  "event.deliver": event => `event ${event.code}`,
  "process.spawned": () => "starts",
  "process.exit": () => "ends",
  "process.killed": () => "✕ killed",
  "process.disconnected": () => "✕ disconnected",
  "process.delayed": () => "stalls",
  "node.down": () => "✕ down",
  "node.partitioned": () => "✕ cut off",
};

// Without the servers' start, and the init and finalize that no step asked for.
function eventsWorthDrawing(events) {
  const routine = new Set(), start = events.findIndex(event => event.event === "call");
  return events.slice(Math.max(start, 0)).filter(event => {
    if (event.event === "call" && !event.line && ["init", "finalize"].includes(event.text))
      routine.add(event.actor);
    const hidden = [event.actor, event.to, event.from].some(party => routine.has(party));
    if (ENDINGS.includes(event.event))
      routine.delete(event.actor);
    return !hidden && (event.to ?? event.from) !== event.actor;
  });
}

// Each node's processes and then its server; last, the controller, which has the datastore.
function lanesOf(story, events) {
  const followed = story.processes.filter(process => process.followed);
  const known = new Set([CONTROLLER, ...story.processes.map(process => process.name)]);
  const others = events.filter(event => event.event === "send" && !known.has(event.actor))
    .map(event => event.actor).filter(name => !name.includes(":"));
  const nodes = [...new Set([...followed.map(process => process.node), ...others])].slice(0, MOST_SERVERS);
  return [
    ...nodes.sort(byName).flatMap(node => [
      ...followed.filter(process => process.node === node).map(process => ({name: process.name, node, process})),
      {name: node, node},
    ]),
    {name: CONTROLLER, node: ""},
  ];
}

// A row has an `event`, and may have a `caption` or `pause`. That of a send or a call has the row
// of its `end`, if that came.
function timelineOf(story) {
  const events = eventsWorthDrawing(story.events), lanes = lanesOf(story, events);
  const drawn = new Set(lanes.map(lane => lane.name)), open = new Map(), rows = [];
  const queue = (...name) => open.get(JSON.stringify(name)) ?? open.set(JSON.stringify(name), []).get(JSON.stringify(name));
  for (const event of events) {
    const row = {event, caption: CAPTIONS[event.event]?.(event)};
    const message = event.event === "send" || event.event === "receive";
    if (!drawn.has(event.actor) || (message ? !drawn.has(event.to ?? event.from) : !row.caption))
      continue;
    let start = null;
    if (event.event === "receive")
      start = queue(event.from, event.actor, event.message).shift();
    else if (ENDINGS.includes(event.event))
      start = queue(event.actor, event.verb).pop();
    if (start)
      start.end = row;
    else if (event.event === "send")
      queue(event.actor, event.to, event.message).push(row);
    else if (event.event === "call")
      queue(event.actor, event.verb).push(row);
    else if (message)
      continue;
    const pause = event.time - (rows.at(-1)?.event.time ?? 0);
    if (pause >= PAUSE)
      rows.push({event, pause});
    rows.push(row);
  }
  return {lanes, rows};
}
