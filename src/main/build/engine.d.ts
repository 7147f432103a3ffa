/** What the build compiles dev.scorebook.web.views.Engine into. Its methods are explained there. */

export type Refused = (code: string, parts: string[], seats: Int32Array) => void;

export interface Engine {
  after(notation: string, seat: number, told: Refused): Engine | null;
  allows(notation: string, seat: number): boolean;
  moves(): number;
  beforeLast(): Engine;
  lastSeat(): number;
  lastNotation(): string;
  next(): number;
  score(seat: number): number;
  result(seat: number): number;
  isWinner(seat: number): boolean;
  allowsOutOfTurn(): boolean;
  title(): string;
  example(): string;
  keys(): string;
  sheet(up: number, won: boolean, unsent: number, disputable: boolean, onPad: boolean): string;
}

export function kinds(): string[];

export function begin(
  id: string,
  kind: string,
  version: number,
  options: string[],
  players: string[],
  language: string,
  told: Refused,
): Engine | null;
