// The tables of stored data. Each key is a button that chooses its value.

const MOST_ROWS = 100;
const STORES = [
  {
    name: "published", caption: "Published, in the datastore",
    columns: {
      "By": entry => `${entry.publisher} (${entry.user})`,
      "Range": entry => entry.range + (entry.access ? `, for ${entry.access}` : ""),
      "Persistence": entry => entry.persistence,
    },
  },
  {
    name: "posted", caption: "Put by processes",
    columns: {
      "By": entry => entry.actor + (entry.poster === entry.actor ? "" : `, about ${entry.poster}`),
      "Scope": entry => entry.scope + (entry.qualifiers ? `, ${entry.qualifiers}` : ""),
      "Committed": entry => {
        if (entry.committed)
          return "yes";
        return entry.readers === "self" ? "never" : "not yet";
      },
    },
  },
];

function changeOf(store, entry, view) {
  const earlier = view.before[store.name].find(other => other.id === entry.id);
  if (view.gone.includes(entry))
    return "removed";
  if (!earlier)
    return "new";
  return earlier.index !== entry.index ? "changed" : "";
}

function dataRow(store, entry, view) {
  const change = changeOf(store, entry, view);
  const key = change === "removed" ? html("s", {}, entry.key)
    : html("button", {"aria-pressed": entry.id === view.chosen}, entry.key);
  key.dataset.entry = entry.id;
  return html("tr", {class: change},
              html("th", {scope: "row"}, key, change && html("em", {}, change)),
              html("td", {class: "value"}, clipped(entry.value ?? "", 200)),
              Object.values(store.columns).map(cell => html("td", {}, cell(entry))));
}

function dataTable(store, state, before, chosen) {
  const ids = new Set(state[store.name].map(entry => entry.id));
  const gone = store.name === "published" ? before.published.filter(entry => !ids.has(entry.id)) : [];
  const entries = [...state[store.name], ...gone], more = entries.length - MOST_ROWS;
  if (!entries.length)
    return [];
  return html("table", {class: store.name},
              html("caption", {}, store.caption, more > 0 && `: the first ${MOST_ROWS}, and ${counted(more)} more are not shown`),
              html("thead", {}, html("tr", {}, ["Key", "Value", ...Object.keys(store.columns)]
                .map(name => html("th", {scope: "col"}, name)))),
              html("tbody", {}, entries.slice(0, MOST_ROWS).map(entry => dataRow(store, entry, {before, gone, chosen}))));
}

// `before` is the state of the step before, against which changes are marked.
function drawData(panel, state, before, chosen) {
  const focused = panel.contains(document.activeElement) && document.activeElement.dataset.entry;
  const tables = STORES.flatMap(store => dataTable(store, state, before, chosen));
  panel.querySelector(".tables").replaceChildren(
    ...tables.length ? tables : [html("p", {class: "empty"}, "Nothing is put or published.")]);
  [...panel.querySelectorAll("button")].find(button => button.dataset.entry === focused)?.focus({preventScroll: true});
}
