// Shows the view that the address names, and turns the controls into addresses.

const [form, view, summary, announcer] =
  ["filters", "view", "summary", "announcer"].map(id => document.getElementById(id));
const pageTitle = document.title;
const views = new Map([["failures", failuresView], ["matrix", matrixView], ["cases", casesView], ["summary", () => []]]);

function viewName() {
  const chosen = address();
  const named = views.has(chosen.get("view")) ? chosen.get("view") : "failures";
  return ["case", "requirement"].find(name => chosen.has(name)) ?? named;
}

function show() {
  const name = viewName(), subject = address().get(name);
  const content = {case: caseView, requirement: requirementView}[name] ?? views.get(name);
  form.hidden = name == "case" || name == "summary";
  summary.hidden = name != "summary";
  view.replaceChildren(html("div", {}, !form.hidden && chosenFilters(), ...content(subject)));
  showChoices(form);
  for (const tab of document.querySelectorAll("[data-view]")) {
    tab.href = hrefOf({view: tab.dataset.view, requirement: ""}, name == "case" ? [] : address());
    tab.setAttribute("aria-current", tab.dataset.view == name);
  }
  document.title = `${spelled(subject ?? name)} · ${pageTitle}`;
  announcer.textContent = view.querySelector(".count, h2")?.textContent ?? "";
}

// A search is one entry of the history, however many keys it takes.
function filter({target: input}) {
  const typed = input.name == "search";
  const others = address().getAll(input.name).filter(value => value != input.value);
  const href = hrefHere({[input.name]: typed ? input.value : [...others, input.checked && input.value]});
  history[typed && history.state?.typed ? "replaceState" : "pushState"]({typed}, "", href);
  show();
  scrollTo(0, 0);
}

// An entry without a state is new. In the others, the browser restores the scrolling.
function arrive() {
  const state = history.state;
  show();
  const left = [...document.links].find(each => each.hash == state?.left);
  (left ?? view).focus({preventScroll: true});
  if (!state)
    scrollTo(0, 0);
  remember({typed: false});
}

function linkSummary() {
  summary.querySelectorAll("tbody tr").forEach((row, index) => {
    for (const cell of row.querySelectorAll("[data-filter]:not(.zero)")) {
      const href = hrefOf(only(runs[index]), cell.dataset.filter);
      cell.replaceChildren(link(href, cell.textContent));
    }
  });
}

const openMenu = () => form.querySelector(".menu[open]");

function closeMenuUnlessIn({target}) {
  if (openMenu() && !openMenu().contains(target))
    openMenu().open = false;
}

addEventListener("keydown", event => {
  if (event.key == "Escape" && openMenu()) {
    openMenu().firstChild.focus();
    openMenu().open = false;
  } else if (event.key == "/" && event.target != form.elements.search && !form.hidden) {
    form.elements.search.select();
    form.elements.search.focus();
    event.preventDefault();
  }
});
addEventListener("click", ({target}) => target.closest("a") && remember({left: target.closest("a").hash}));
addEventListener("pointerdown", closeMenuUnlessIn);
addEventListener("focusin", closeMenuUnlessIn);
addEventListener("popstate", arrive);
form.addEventListener("input", filter);
form.addEventListener("submit", event => event.preventDefault());

form.append(...menus());
linkSummary();
document.querySelector(".bar").hidden = false;
show();
remember({typed: false});
