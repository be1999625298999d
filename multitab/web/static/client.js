// Calls the API. A refusal becomes an Error that carries the server's advice.

const token = new URLSearchParams(location.hash.slice(1)).get("token");

export async function call(method, path, body) {
  const isJson = body && !(body instanceof Blob);
  const headers = {
    ...(isJson && { "Content-Type": "application/json" }),
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  const response = await fetch(`api/${path}`, { method, headers, body: isJson ? JSON.stringify(body) : body })
    .catch(() => {
      throw new Error("The server does not answer. Check that multitab serve is still running.");
    });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({ detail: "The server failed. See its terminal." }));
  throw new Error(refusal.detail);
}

// JavaScript's numbers would round a long id.
export async function read(response) {
  const keepDigits = (_, value, context) =>
    Number.isInteger(value) && !Number.isSafeInteger(value) ? context?.source ?? value : value;
  return JSON.parse(await response.text(), keepDigits);
}
