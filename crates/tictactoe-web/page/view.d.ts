// The JSON that the Rust half gives. A square is known by its index, from 0 along the rows.

type Mark = "X" | "O";

/** From `view.rs`. */
interface View {
  board: BoardView;
  choices: ChoicesView;
  /** In a match by link, the mark that is played here. */
  mine: Mark | null;
  /** The side that the headline speaks of. */
  mark: Mark | null;
  /** The headline is a name, which may be empty, and then the news. */
  name: string;
  news: string;
  remark: string;
  isProblem: boolean;
  /** Such as "O plays b2". */
  lastMove: string | null;
  /** The words for what a person most likely wants next. */
  offer: string | null;
  offersToSend: boolean;
  /** The names of the buttons that are on. */
  allowed: string[];
  isComputersTurn: boolean;
  isReplaying: boolean;
  /** Whether the game on show has an end, though a replay may not have come to it. */
  isOver: boolean;
  /** A side is here if a person plays it at this screen. */
  sides: { mark: Mark; name: string; isHere: boolean; wins: number }[];
  draws: number;
  /** Which game of the match is on show, from 1. */
  game: number;
  /** Those of the whole game, each with a better square if it is a mistake. */
  moves: { square: string; mark: Mark; better: string | null }[];
  /** How many of them are on the board. */
  shownMoves: number;
}

interface BoardView {
  width: number;
  height: number;
  /** Whether people know the squares by their numbers, 1 to 9. */
  isNumbered: boolean;
  /** A value is what the move leads to, from a hint. */
  squares: { name: string; mark: Mark | null; value: "win" | "draw" | "loss" | null }[];
  /** The mark that a person may play now. */
  toPlay: Mark | null;
  /** The square that has had its first tap. */
  aimed: number | null;
  last: number | null;
  hint: number | null;
  /** What the last move should have been, if it was a mistake. */
  better: number | null;
  /** The squares of each completed line, from end to end. */
  lines: number[][];
}

/** A recent match, or why an entry of the storage is none. */
type RowView = { summary: string; details: string; isPresent: boolean } | { damage: string };

/** From `choices.rs`. Each record goes by the names of the controls. */
interface ChoicesView {
  lists: Record<string, { options: [value: string, words: string][]; value: string }>;
  fields: Record<string, string>;
}
