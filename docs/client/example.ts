// npm install openapi-fetch
// npx openapi-typescript http://localhost:8080/api/v1/openapi.json -o scorebook.d.ts
import createClient from "openapi-fetch";
import type { paths } from "./scorebook.js";

export async function bowl(server: string, token: string): Promise<(number | null)[]> {
  const api = createClient<paths>({ baseUrl: server, headers: { Authorization: `Bearer ${token}` } });
  const { data: game, error } = await api.POST("/api/v1/games", {
    body: { kind: "bowling", players: ["Mina"], notation: "X 7/ 9-" },
  });
  if (error) throw new Error(`${error.code}: ${error.detail}`);
  // The kind tells which sheet a seat has.
  return game.kind === "bowling" ? game.seats[0].sheet.frames.map((frame) => frame.total) : []; // [20, 39, 48]
}
