// What is stored, and what has become of each process, after some event of the trace. It knows no
// rule of PMIx: who sees a value is what the datastore or the library recorded.

const CONDITIONS = {
  "process.spawned": "", "process.exit": "ended", "process.killed": "killed",
  "process.disconnected": "disconnected", "node.down": "down", "node.partitioned": "cut off",
};

const recordId = event => JSON.stringify([event.key, event.publisher, event.range]);
const postId = event => JSON.stringify([event.key, event.actor, event.poster, event.qualifiers, event.scope]);

function stateAt(story, cursor) {
  const published = new Map(), puts = new Map(), commits = new Map(), conditions = new Map();
  let time = 0;
  for (const event of story.events) {
    if (event.index > cursor)
      break;
    time = event.time;
    if (event.event in CONDITIONS)
      conditions.set(event.actor, CONDITIONS[event.event]);
    else if (event.event === "datastore.add")
      published.set(recordId(event), {...event, id: recordId(event)});
    else if (event.event === "datastore.audience" && published.has(recordId(event)))
      published.get(recordId(event)).sees = event.sees;
    else if (event.event === "datastore.remove")
      published.delete(recordId(event));
    else if (event.event === "put.store")
      puts.set(postId(event), {...event, id: postId(event)});
    else if (event.event === "commit.send" && puts.has(postId(event))) {
      commits.set(postId(event), {...event, id: postId(event), committed: true});
      puts.delete(postId(event));
    }
  }
  // A value that is put again stands beside the committed one until the next commit.
  const fresh = [...puts.values()].map(put => commits.has(put.id) ? {...put, id: `${put.id} again`} : put);
  const posted = [...commits.values(), ...fresh].sort((a, b) => byName(a.actor, b.actor) || byName(a.key, b.key));
  return {published: [...published.values()], posted, conditions, time};
}

// One of the names in VISIBILITIES, for the process with that number.
function visibilityOf(story, entry, number) {
  if (entry.publisher)
    return {d: "sees", w: "wider"}[entry.sees?.[number]] ?? "blind";
  const process = story.processes[number];
  if (process.name === entry.actor)
    return "holds";
  const near = process.node === story.processes.find(other => other.name === entry.actor)?.node;
  const reached = entry.readers === "all" || entry.readers === (near ? "same_node" : "other_node");
  if (!reached)
    return "blind";
  return entry.committed ? "sees" : "later";
}
