// Shows the OpenAPI description. FastAPI's own viewer loads from a CDN, so it would not work offline.

import { byId, element, table } from "./dom.js";

const api = await (await fetch("openapi.json")).json();
const nameOf = (schema) => schema.$ref?.split("/").at(-1);
const typeOf = (schema) =>
  nameOf(schema) ?? schema.enum?.join(" | ") ?? schema.anyOf?.map(typeOf).join(" | ")
  ?? (schema.items ? `list of ${typeOf(schema.items)}` : schema.type);

function fields(title, properties) {
  const rows = Object.entries(properties ?? {}).map(([name, schema]) =>
    [name, typeOf(schema), String(schema.default ?? ""), schema.description ?? ""]);
  const columns = ["field", "type", "default", "meaning"];
  return rows.length ? [element("h3", {}, title), table({ name: title, columns, rows })] : [];
}

function body(message) {
  const schema = message?.content?.["application/json"]?.schema;
  return schema && api.components.schemas[nameOf(schema)]?.properties;
}

for (const [path, methods] of Object.entries(api.paths)) {
  for (const [method, operation] of Object.entries(methods)) {
    const parameters = Object.fromEntries((operation.parameters ?? []).map(({ name, schema }) => [name, schema]));
    byId("reference").append(element("section", { class: "card" },
      element("code", { class: "link" }, `${method.toUpperCase()} ${path}`),
      element("p", {}, operation.description),
      fields("Parameters", parameters),
      fields("Request", body(operation.requestBody)),
      fields("Response", body(operation.responses[200]))));
  }
}
