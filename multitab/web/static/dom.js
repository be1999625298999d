// Builds elements. Text is only ever added as text nodes, so it cannot become markup.

export const byId = (id) => document.getElementById(id);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else node.setAttribute(name, value);
  }
  node.append(...children.flat().filter((child) => child || child === 0));
  return node;
}

export function element(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function shape(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function cellText(cell) {
  const isReal = typeof cell === "number" && !Number.isInteger(cell);
  return String(isReal ? Number(cell.toPrecision(12)) : cell);
}

export function table({ name = "Answer", columns, rows, marked = [] }, markClass = "") {
  const marks = new Set(marked.map(String));
  const isText = (index) => rows.some((row) => typeof row[index] === "string");
  const kinds = columns.map((_, index) => (isText(index) ? "" : "number"));
  const header = columns.map((text, index) => element("th", { scope: "col", class: kinds[index] }, text));
  const body = rows.map((row, number) =>
    element("tr", {}, row.map((cell, index) => {
      const text = cell === null ? element("i", { class: "quiet" }, "null") : cellText(cell);
      const content = marks.has(`${number},${index}`) ? element("mark", { class: markClass }, text) : text;
      return element("td", { class: kinds[index] }, content);
    })));
  return element("div", { class: "scroll", tabindex: 0, role: "region", "aria-label": name },
    element("table", {}, element("thead", {}, element("tr", {}, header)), element("tbody", {}, body)));
}
