// The side panel: each table's columns and joins, and questions to start from.

import { element } from "./dom.js";

const OPEN_AT_FIRST = 5;

export function tableCards({ tables, foreign_keys: keys }) {
  return tables.map((table) => {
    const columns = table.columns.map(({ name, type }) => {
      const key = keys.find((key) => key.table === table.name && key.column === name);
      const role = key
        ? element("span", { class: "link", title: key.evidence }, `→ ${key.parent_table}.${key.parent_column}`)
        : element("span", { class: "quiet" }, table.primary_key.includes(name) ? "key" : type);
      return element("li", {}, element("span", {}, name), role);
    });
    const size = `${table.rows.toLocaleString("en")} ${table.rows === 1 ? "row" : "rows"}`;
    return element("details", { class: "card", ...(tables.length <= OPEN_AT_FIRST && { open: "" }) },
      element("summary", {}, element("strong", {}, table.name), element("span", { class: "quiet" }, size)),
      element("ul", {}, columns),
      table.notes.map((note) => element("p", { class: "note" }, note)));
  });
}

export function suggestions({ tables, foreign_keys: keys }) {
  const [table] = tables.toSorted((a, b) => b.rows - a.rows);
  if (!table) return [];
  const spoken = (name) => name.replaceAll("_", " ").toLowerCase();
  const isKey = (name) =>
    table.primary_key.includes(name) || keys.some((key) => key.table === table.name && key.column === name);
  const last = (pattern) => table.columns.findLast(({ name, type }) => pattern.test(type) && !isKey(name));
  const [amount, label, date] = [last(/real/) ?? last(/int/), last(/text|char/), last(/date/)];
  return [
    `How many ${spoken(table.name)} are there?`,
    amount && label && `Average ${spoken(amount.name)} by ${spoken(label.name)}`,
    amount && date && `Total ${spoken(amount.name)} per month`,
  ].filter(Boolean);
}
