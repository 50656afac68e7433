// Draws a timeline, and marks the stretch of it that a step takes.

const GUTTER = 76, NARROWEST_LANE = 58, WIDEST_LANE = 150, HEAD = 48, LETTER = 6.7;

const ROW_HEIGHTS = {pause: 34, caption: 20, send: 15, receive: 7};

function rowKind(row) {
  if (row.pause)
    return "pause";
  return row.caption ? "caption" : row.event.event;
}

const heightOf = row => ROW_HEIGHTS[rowKind(row)];

function laneHeads(story, {lanes, width, pitch, x}) {
  const head = svg("svg", {class: "heads", width, height: HEAD});
  for (const [node, members] of grouped(lanes, lane => lane.node)) {
    const left = x.get(members[0].name) - pitch / 2 + 2, span = members.length * pitch - 4;
    head.append(svg("rect", {x: left, y: 3, width: span, height: HEAD - 6, rx: 6}),
                svg("text", {class: "place", x: left + span / 2, y: 18}, clipped(node || "host", span / LETTER | 0)));
  }
  for (const {name, node, process} of lanes) {
    const service = node ? "server" : "datastore", room = Math.max(pitch / 6 | 0, 9);
    const rank = process ? name.slice(process.namespace.length) : "";
    head.append(svg("text", {class: process ? jobMark(story, process.namespace).hue : "", x: x.get(name), y: 37},
                    svg("title", {}, name), process ? clipped(process.namespace, room - rank.length) + rank : service));
  }
  return head;
}

function arrow(row, {x}) {
  const from = x.get(row.event.actor), to = x.get(row.event.to), way = Math.sign(to - from);
  const [tipX, tipY] = row.end ? [to - way * 3, row.end.y] : [from + way * 36, row.y + 4];
  const angle = Math.atan2(tipY - row.y, tipX - from) * 180 / Math.PI;
  return [
    svg("line", {class: row.end ? "message" : "message unreceived", x1: from, y1: row.y, x2: tipX, y2: tipY}),
    row.end && svg("path", {d: "M0 0l-7 -3v6z", transform: `translate(${tipX} ${tipY}) rotate(${angle})`}),
    svg("text", {class: "name", x: from + way * 8, y: row.y - 3, "text-anchor": way > 0 ? "start" : "end"}, row.event.message),
  ];
}

function captionClass({caption: text, event}) {
  if (text.startsWith("✕"))
    return "trouble";
  if (!ENDINGS.includes(event.event))
    return event.event === "call" ? "call" : "decision";
  return /^(SUCCESS|OPERATION_SUCCEEDED)/.test(event.text) ? "result" : "trouble";
}

function caption(row, {x, width}) {
  const {event, y} = row, at = x.get(event.actor), right = width - at - 14, left = at - GUTTER - 6;
  const flipped = spelled(row.caption).length * LETTER > right && left > right;
  return [
    row.end ? svg("rect", {class: "busy", x: at - 3, y: y - 3, width: 6, height: row.end.y - y + 6, rx: 3})
      : !ENDINGS.includes(event.event) && svg("circle", {cx: at, cy: y, r: 3}),
    svg("text", {class: captionClass(row), x: at + (flipped ? -9 : 9), y: y + 4, "text-anchor": flipped ? "end" : "start"},
        svg("title", {}, row.caption), clipped(row.caption, Math.min((flipped ? left : right) / LETTER | 0, 72))),
  ];
}

function pauseMark(row, {width}) {
  return [svg("line", {class: "pause", x1: 0, x2: width, y1: row.y, y2: row.y}),
          svg("text", {class: "decision", x: GUTTER, y: row.y + 4}, `${+(row.pause / 1e6).toFixed(3)} s later`)];
}

function timeLabels(rows) {
  let last = null;
  return rows.filter(row => {
    const due = !row.pause && (!last || (row.event.time !== last.event.time && row.y - last.y >= 15));
    last = due ? row : last;
    return due;
  }).map(row => svg("text", {class: "time", x: GUTTER - 8, y: row.y + 4}, timeText(row.event.time)));
}

// Returns a function that marks the events from one index to another, and scrolls to them.
function drawDiagram(frame, story, {lanes, rows}) {
  const pitch = Math.min(Math.max((frame.clientWidth - GUTTER - 18) / lanes.length | 0, NARROWEST_LANE), WIDEST_LANE);
  const x = new Map(lanes.map((lane, place) => [lane.name, GUTTER + (place + 0.5) * pitch]));
  const layout = {lanes, pitch, x, width: GUTTER + lanes.length * pitch + 2};
  let height = 8;
  for (const row of rows) {
    row.top = height;
    row.y = height + (row.event.event === "send" && !row.pause ? 12 : heightOf(row) / 2);
    height += heightOf(row);
  }
  const band = svg("rect", {class: "band", width: "100%"});
  const shapes = rows.map(row => svg("g", {"data-index": row.event.index},
    {pause: pauseMark, caption, send: arrow}[rowKind(row)]?.(row, layout)));
  const lifelines = lanes.map(lane => svg("line", {
    class: lane.process ? "lifeline" : "lifeline service", x1: x.get(lane.name), x2: x.get(lane.name), y2: "100%",
  }));
  frame.replaceChildren(laneHeads(story, layout),
                        svg("svg", {class: "rows", width: layout.width, height: height + 12}, band, lifelines, timeLabels(rows), shapes));

  return (from, to, cursor) => {
    const marked = rows.filter(row => row.event.index >= from && row.event.index <= to);
    const top = marked[0]?.top ?? 0, size = marked.length ? marked.at(-1).top + heightOf(marked.at(-1)) - top : 0;
    rows.forEach((row, place) => shapes[place].classList.toggle("ahead", row.event.index > cursor));
    filled(band, {y: top, height: size}, []);
    if (marked.length)
      frame.scrollTo(x.get(marked[0].event.actor) - frame.clientWidth / 3,
                     top - Math.max((frame.clientHeight - HEAD - size) / 2, 8));
    else
      frame.scrollTo(0, cursor < 0 ? 0 : (rows.find(row => row.event.index > cursor)?.top ?? height) - frame.clientHeight / 2);
  };
}
