// The server's routes, which /openapi.json describes.

import { language, say } from "./words.js";

export class Failure extends Error {
  constructor(message, code) {
    super(message);
    this.code = code;
  }
}

export function address(path, query = {}) {
  const given = Object.entries({ lang: language(), ...query }).filter(([, value]) => value || value === 0);
  return `api/${path}?${new URLSearchParams(given)}`;
}

export const gamePath = (name, rest = "") => `games/${encodeURIComponent(name)}${rest}`;

/** The answer's JSON; null if it has none. A file is sent as it is, and any other body as JSON. */
export async function call(method, path, { query, body } = {}) {
  const raw = body instanceof Blob;
  let response;
  try {
    response = await fetch(address(path, query), {
      method,
      headers: body ? { "Content-Type": raw ? "application/octet-stream" : "application/json" } : {},
      body: raw ? body : JSON.stringify(body),
    });
  } catch {
    throw new Failure(say("unreachable"), "unreachable");
  }
  const answer = await response.json().catch(() => null);
  if (!response.ok) throw new Failure(answer?.message ?? say("server_fault"), answer?.code);
  return answer;
}
