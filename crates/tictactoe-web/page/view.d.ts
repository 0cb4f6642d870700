// The JSON that the Rust half gives. A square is known by its index, from 0 along the rows.

type Mark = "X" | "O";

/** From `view.rs`. */
interface View {
  board: BoardView;
  /** The side that the headline speaks of. */
  mark: Mark | null;
  headline: string;
  remark: string;
  isProblem: boolean;
  /** Such as "O plays b2". */
  lastMove: string | null;
  /** The words for what a person most likely wants next. */
  offer: string | null;
  /** The names of the buttons that are on. */
  allowed: string[];
  sides: { mark: Mark; name: string; player: string; wins: number }[];
  draws: number;
  opponents: { words: string; description: string }[];
  /** Which of the opponents it is, unless no person plays. */
  opponent: number | null;
  caption: string;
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
  last: number | null;
  hint: number | null;
  /** What the last move should have been, if it was a mistake. */
  better: number | null;
  /** The two ends of each completed line. */
  lines: [number, number][];
}

/** A recent match, or why an entry of the storage is none. */
type RowView = { summary: string; details: string; isPresent: boolean } | { damage: string };

/** From `form.rs`. Each record goes by the names of the fields. */
interface FormView {
  values: Record<string, string | number>;
  placeholders: Record<string, string>;
  options: Record<string, [value: string, words: string][]>;
  longestLine: number;
}
