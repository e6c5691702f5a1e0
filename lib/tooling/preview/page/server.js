// Requests to `cardrender preview`. Addresses are relative, so each carries the token that this page's does.

/** The server's answer was no, and the message says why. */
export class Refusal extends Error {}

/**
 * @param {string} route
 * @param {Record<string, string | number>} query
 */
export function addressOf(route, query) {
  return `${route}?${new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]))}`;
}

/**
 * With a body it is a POST.
 * @param {string} route
 * @param {Record<string, string | number>} query
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function ask(route, query, body) {
  const response = await fetch(addressOf(route, query), body && { method: 'POST', body: JSON.stringify(body) });
  const text = await response.text();
  if (!response.ok) throw new Refusal(text);
  return text === '' ? null : JSON.parse(text);
}
