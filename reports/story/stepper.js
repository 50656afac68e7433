// Steps through each story of the page: its start, each of its beats, and its end.

// A step marks the events `from` one `to` another, and shows what is stored at its `cursor`. That is
// its last event, or the last so far where several processes take one step of the scenario.
function stepsOf(story) {
  const endings = new Set(story.events.filter(event => ENDINGS.includes(event.event)).map(event => event.index));
  const steps = [{from: 0, to: -1, cursor: -1}];
  for (const beat of story.beats) {
    const {cursor, beat: previous} = steps.at(-1), first = beat.first_event ?? beat.event;
    const from = endings.has(first) ? Math.min(first, cursor + 1) : first;
    const together = !beat.processes.length || (beat.verb === previous?.verb && beat.line === previous?.line);
    steps.push({beat, from, to: beat.event, cursor: together ? Math.max(cursor, beat.event) : beat.event});
  }
  return [...steps, {from: 0, to: -1, cursor: Infinity}];
}

function cutNotices(story) {
  const listed = story.processes.length, placed = story.processes.filter(process => process.node);
  const followed = placed.filter(process => process.followed).length;
  return [
    story.process_count > listed && `The cluster, and what is put, show the first ${listed} of ${counted(story.process_count)} processes.`,
    placed.length > followed && `The diagram follows ${followed} processes.`,
    story.events_cut && `The diagram and the stored data stop early, at ${timeText(story.events.at(-1).time)}.`,
  ].filter(Boolean);
}

function stepContent(article, story, number) {
  const copies = selector => [...article.querySelectorAll(selector)].map(element => element.cloneNode(true));
  if (number === 0)
    return [html("p", {class: "action"}, "Before the first step."), ...copies(".jobs > *")];
  if (number <= story.beats.length)
    return copies(`.transcript > ol > li:nth-child(${number}) > *`);
  const ending = story.notices.length ? "The story stops here. The whole run's verdict: " : "The run is over. Its verdict: ";
  return [html("p", {class: "action"}, ending, copies(".facts .verdict")), ...copies(":scope > .outcome > *")];
}

class Stepper {
  constructor(article) {
    this.article = article;
    this.story = JSON.parse(article.querySelector("script").textContent);
    this.steps = stepsOf(this.story);
    this.timeline = timelineOf(this.story);
    this.number = 0;
    this.root = article.querySelector(".stepper");
    this.root.append(document.getElementById("stepper").content.cloneNode(true));
    const notices = cutNotices(this.story);
    if (notices.length)
      this.root.before(html("p", {class: "notice"}, `This run is large, so it is cut down. ${notices.join(" ")}`));
    this.part("input").max = this.steps.length - 1;
    this.part("input").addEventListener("input", event => this.go(event.target.valueAsNumber));
    this.root.addEventListener("click", event => this.clicked(event.target));
    this.fit();
    addEventListener("resize", () => this.fit());
  }

  part(selector) {
    return this.root.querySelector(selector);
  }

  fit() {
    if (this.width === this.root.clientWidth)
      return;
    this.width = this.root.clientWidth;
    this.mark = drawDiagram(this.part(".diagram"), this.story, this.timeline);
    this.go(this.number);
  }

  clicked(target) {
    const {go, entry, index} = target.closest("button, g")?.dataset ?? {};
    if (go)
      this.move(go);
    else if (entry)
      this.choose(entry === this.chosen ? null : entry);
    else if (index)
      this.go(this.stepWith(Number(index)));
  }

  // The shortest step that has the event, or else the next to end.
  stepWith(index) {
    const [best] = this.steps.filter(({from, to}) => from <= index && index <= to)
      .sort((a, b) => (a.to - a.from) - (b.to - b.from));
    return this.steps.findIndex(step => best ? step === best : step.cursor >= index);
  }

  move(where) {
    this.go({first: 0, back: this.number - 1, next: this.number + 1, last: Infinity}[where]);
  }

  choose(id) {
    const step = this.steps[this.number], state = stateAt(this.story, step.cursor);
    const told = this.steps[this.number - 1]?.cursor ?? -1;
    const before = stateAt(this.story, step.beat ? Math.min(told, step.from - 1) : told);
    const entry = [...state.published, ...state.posted].find(other => other.id === id);
    const stale = this.story.events_cut && step.cursor > this.story.events.at(-1).index;
    this.chosen = id;
    drawCluster(this.part(".cluster"), this.story, state, entry, step.beat?.processes ?? []);
    drawData(this.part(".data"), state, before, id);
    this.part(".clock").textContent = `at ${timeText(state.time)}${stale ? ": later changes are not shown" : ""}`;
  }

  go(wanted) {
    const last = this.steps.length - 1, number = this.number = Math.min(Math.max(wanted, 0), last);
    const {from, to, cursor} = this.steps[number];
    const position = {0: "Start", [last]: "End"}[number] ?? `Step ${number} of ${last - 1}`;
    this.part(".position").textContent = this.part("input").ariaValueText = position;
    this.part("input").value = number;
    for (const button of this.root.querySelectorAll("[data-go]"))
      button.ariaDisabled = number === (["first", "back"].includes(button.dataset.go) ? 0 : last);
    this.part(".step").replaceChildren(...stepContent(this.article, this.story, number));
    this.choose(this.chosen);
    this.mark(from, to, cursor);
  }
}

// A stepper is built when its story comes near the window, since a page may have hundreds.
const steppers = new Map();
const stepperOf = article => steppers.get(article) ?? steppers.set(article, new Stepper(article)).get(article);
const articles = [...document.querySelectorAll("article:has(.stepper)")];
const nearby = new IntersectionObserver(
  entries => entries.filter(entry => entry.isIntersecting).forEach(entry => stepperOf(entry.target)), {rootMargin: "100%"});
for (const article of articles) {
  article.querySelector(".transcript").open = false;
  article.classList.add("scripted");
  nearby.observe(article);
}
articles.slice(0, 1).forEach(stepperOf);
addEventListener("beforeprint", () => articles.forEach(article => article.querySelector(".transcript").open = true));

function heightInView(article) {
  const {top, bottom} = article.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0);
}

// Keys go to the story that has the focus, if it is in view, or else to the one most in view.
// Home and End keep scrolling the page, unless the focus is in a stepper.
addEventListener("keydown", event => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || !articles.length)
    return;
  const focused = event.target.closest(".scripted"), inStepper = event.target.closest(".stepper");
  const article = focused && heightInView(focused) > 0 ? focused
    : articles.reduce((best, other) => heightInView(other) > heightInView(best) ? other : best);
  const where = {ArrowLeft: "back", ArrowRight: "next", Home: inStepper && "first", End: inStepper && "last"}[event.key];
  if (event.key === "Escape")
    stepperOf(article).choose(null);
  if (!where)
    return;
  event.preventDefault();
  stepperOf(article).move(where);
  const {top, bottom} = article.querySelector(".stepper").getBoundingClientRect();
  if (top > 0 || bottom < innerHeight / 2)
    article.querySelector(".stepper").scrollIntoView({block: "nearest"});
});
