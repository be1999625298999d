// The page's behaviour: asking, editing the SQL, paging, comparing, saving and uploading.

import { chart } from "./chart.js";
import { call, read } from "./client.js";
import { byId, element, table } from "./dom.js";
import { suggestions, tableCards } from "./tables.js";

const PAGE = 50;
const CHOICES = {
  "--dates": [["Day first", "dates=dmy"], ["Month first", "dates=mdy"]],
  "--decimal": [["The decimal mark is a point", "decimal=."], ["It is a comma", "decimal=,"]],
};
const shown = { question: "", sql: "", offset: 0, turn: 0 };
const percent = (share) => `${Math.round(share * 100)}%`;
const button = (text, click, attributes) => element("button", { type: "button", click, ...attributes }, text);

async function attempt(activity, work, remedies = () => []) {
  byId("problem").hidden = true;
  byId("status").textContent = activity;
  try {
    byId("status").textContent = (await work()) ?? "";
    return true;
  } catch (error) {
    byId("status").textContent = "";
    byId("problem").replaceChildren(element("p", {}, error.message), ...remedies(error));
    byId("problem").hidden = false;
    return false;
  }
}

// Resolves to null if a later request has been made meanwhile.
async function fetchPage(query, offset) {
  const turn = ++shown.turn;
  const response = await call("POST", "ask", { query, offset, limit: PAGE });
  const answer = { ...(await read(response)), offset, total: Number(response.headers.get("X-Row-Count")) };
  return turn === shown.turn ? answer : null;
}

function showRows(answer) {
  const { rows, offset, total } = answer;
  const drawing = total <= PAGE && chart(answer);
  Object.assign(shown, { sql: answer.sql, offset });
  byId("result").classList.toggle("single", total === 1 && answer.columns.length === 1);
  byId("rows").replaceChildren(table(answer));
  byId("chart").replaceChildren(drawing || "");
  byId("chart").hidden = !drawing;
  byId("count").textContent = `${total.toLocaleString("en")} ${total === 1 ? "row" : "rows"}`;
  byId("pager").hidden = total <= PAGE;
  byId("range").textContent = `${offset + 1}–${offset + rows.length}`;
  byId("previous").disabled = offset === 0;
  byId("next").disabled = offset + PAGE >= total;
}

function showAnswer(answer, query) {
  const { confidence, alternatives } = answer;
  const isWritten = answer.sql !== query;
  const level = !isWritten || confidence >= 0.75 ? "sure" : confidence >= 0.45 ? "unsure" : "doubtful";
  byId("answer").hidden = false;
  byId("confidence").className = `badge ${level}`;
  byId("confidence").textContent = isWritten ? `Confidence ${percent(confidence)}` : "Exact for this SQL";
  byId("notes").replaceChildren(...answer.notes.map((note) => element("li", { class: "note" }, note)));
  byId("sql").value = answer.sql;
  byId("save").disabled = !shown.question;
  showRows(answer);
  const readings = alternatives.filter((other) => other.confidence >= 0.01).map((other) =>
    button([element("span", { class: "quiet" }, percent(other.confidence)), element("code", {}, other.sql)],
      () => ask(other.sql, true), { class: "reading" }));
  if (isWritten || !shown.question) {
    byId("alternatives").replaceChildren(...(readings.length ? [element("h2", {}, "Other readings")] : []), ...readings);
  }
}

async function ask(query, isCorrection = false) {
  const succeeded = await attempt("Working…", async () => {
    const answer = await fetchPage(query, 0);
    if (!answer) return;
    if (!isCorrection) shown.question = answer.sql === query ? "" : query;
    showAnswer(answer, query);
  });
  if (succeeded) await showComparison();
  else if (!isCorrection) byId("answer").hidden = true;
}

async function showComparison() {
  byId("comparison").replaceChildren();
  if (!byId("generate").checked) return;
  const { sql } = shown;
  await attempt("The model is writing its table…", async () => {
    const { generated, executed, verified, evidence } = await read(await call("POST", "compare", { query: sql }));
    if (sql !== shown.sql || !byId("generate").checked) return;
    const panel = (part, mark) => element("div", {}, element("h3", {}, part.name), table(part, mark));
    byId("comparison").replaceChildren(
      element("h2", {}, "Generate mode"),
      element("p", {}, verified ? "The model's table agrees with SQLite's." : "The tables differ in the marked cells."),
      element("div", { class: "pair" }, panel(generated, "differs"), panel(executed, "differs")),
      ...(evidence.length ? [element("h2", {}, "Cells behind the answer")] : []),
      ...evidence.map((part) => panel(part, "evidence")));
  });
}

async function showTables(response) {
  const found = await read(response);
  const remove = (name) => attempt("Removing…", async () =>
    showTables(await call("DELETE", `files/${encodeURIComponent(name)}`)));
  byId("tables").replaceChildren(...tableCards(found));
  byId("uploads").replaceChildren(...found.uploads.map((name) =>
    button(`${name} ✕`, () => remove(name), { "aria-label": `Remove ${name}` })));
  byId("suggestions").replaceChildren(...suggestions(found).map((question) =>
    button(question, () => ask((byId("question").value = question)))));
  return found.tables.length ? "" : "Add a file, then ask about it.";
}

async function upload([file, ...rest], settings = []) {
  if (!file) return;
  const path = `files/${encodeURIComponent(file.name)}?${settings.join("&")}`;
  const remedies = (error) => [
    ...Object.keys(CHOICES).filter((option) => error.message.includes(option)).flatMap((option) =>
      CHOICES[option].map(([text, setting]) => button(text, () => upload([file, ...rest], [...settings, setting])))),
    ...(rest.length ? [button(`Skip it, and add the other ${rest.length}`, () => upload(rest))] : []),
  ];
  if (await attempt(`Reading ${file.name}…`, async () => showTables(await call("PUT", path, file)), remedies)) {
    await upload(rest);
  }
}

async function download(format) {
  const file = await (await call("POST", "download", { query: shown.sql, format })).blob();
  const link = element("a", { href: URL.createObjectURL(file), download: `answer.${format}` });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function saveExample() {
  const saved = await read(await call("POST", "examples", { question: shown.question, sql: byId("sql").value }));
  return `Saved in ${saved.file}. Teach it with multitab-train tune --examples ${saved.file}`;
}

const turnPage = (by) => attempt("Working…", async () => {
  const answer = await fetchPage(shown.sql, shown.offset + by);
  if (answer) showRows(answer);
});

function handle(target, type, action) {
  target.addEventListener(type, (event) => {
    event.preventDefault();
    action(event);
  });
}

handle(byId("ask"), "submit", () => ask(byId("question").value.trim()));
handle(byId("edit"), "submit", () => ask(byId("sql").value.trim(), true));
handle(byId("previous"), "click", () => turnPage(-PAGE));
handle(byId("next"), "click", () => turnPage(PAGE));
handle(byId("save"), "click", () => attempt("Saving…", saveExample));
handle(byId("generate"), "change", showComparison);
handle(byId("files"), "change", ({ target }) => {
  upload([...target.files]);
  target.value = "";
});
handle(document, "dragover", () => byId("drop").classList.add("over"));
handle(document, "dragleave", () => byId("drop").classList.remove("over"));
handle(document, "drop", (event) => {
  byId("drop").classList.remove("over");
  upload([...event.dataTransfer.files]);
});
for (const control of document.querySelectorAll("[data-download]")) {
  handle(control, "click", () => attempt("Preparing the file…", () => download(control.dataset.download)));
}
byId("sql").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) byId("edit").requestSubmit();
});
attempt("", async () => showTables(await call("GET", "tables")));
