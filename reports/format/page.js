"use strict";
const matrix = document.getElementById("matrix");
const only = document.getElementById("only");
const templates = document.querySelectorAll("template");
let opened = null;

function fill(cell) {
  const list = cell.appendChild(document.createElement("dl"));
  for (const number of cell.dataset.d.trim().split(" "))
    list.append(templates[number].content.cloneNode(true));
  if (cell.dataset.more)
    list.insertAdjacentHTML("beforeend", `<dt class=case>and<dd class=case>${cell.dataset.more} more`);
}

// The toggle event does not bubble, so it is caught on its way down.
matrix.addEventListener("toggle", ({target: cell}) => {
  if (!cell.open) return;
  if (!cell.querySelector("dl")) fill(cell);
  if (opened && opened !== cell) opened.open = false;
  opened = cell;
}, true);

addEventListener("keydown", event => {
  if (event.key !== "Escape" || !opened?.open) return;
  opened.open = false;
  opened.firstChild.focus();
});

const rows = [...matrix.querySelectorAll("tbody tr:not(.family)")];
for (const part of [...matrix.tBodies, ...rows])
  part.classList.toggle("conforming", !part.querySelector(".deviates"));
const deviating = rows.filter(row => !row.classList.contains("conforming"));
document.querySelector("output").value = `(${deviating.length} of ${rows.length} rows)`;

only.onchange = () => matrix.classList.toggle("only", only.checked);
only.onchange();
