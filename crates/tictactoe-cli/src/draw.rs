//! Boards as text for people. Colour only repeats what the brackets and letters say.

use std::collections::BTreeMap;

use anstyle::{AnsiColor, Style};
use tictactoe_core::{Board, Mark, Rules, Square, SquareSet, Value};

/// Whether play on this board shows the squares' numbers.
pub fn is_numbered(rules: Rules) -> bool {
    (rules.width(), rules.height()) == (3, 3)
}

/// The board to play on: a grid of numbers on 3×3, and otherwise as [`labelled`].
pub fn for_play(board: &Board, last: Option<Square>) -> String {
    let rules = board.rules();
    if !is_numbered(rules) {
        return labelled(board, last);
    }
    let number =
        |square| rules.number(square).map_or_else(dot, |number| faint(&number.to_string()));
    let rows: Vec<String> = cells(board, last, number).iter().map(|row| row.join("|")).collect();
    format!("\n{}\n", rows.join("\n---+---+---\n"))
}

/// The board with column letters and row numbers.
pub fn labelled(board: &Board, last: Option<Square>) -> String {
    with_labels(&cells(board, last, |_| dot()))
}

/// The board with the value of each move, and a key.
pub fn with_values(board: &Board, values: &BTreeMap<Square, Value>) -> String {
    let letter = |square| match values.get(&square) {
        Some(Value::Win) => paint(" W ", AnsiColor::Green.on_default()),
        Some(Value::Draw) => paint(" D ", Style::new()),
        Some(Value::Loss) => paint(" L ", AnsiColor::Magenta.on_default()),
        None => faint("?"),
    };
    let unknown = if values.len() < board.legal_moves().len() { ", ? is not known" } else { "" };
    let key = format!("For {} with best play: W wins, D draws, L loses{unknown}.", board.turn());
    format!("{}\n{key}", with_labels(&cells(board, None, letter)))
}

/// Three characters for each square: `[X]` in a winning line, and `(X)` for the last move.
fn cells(
    board: &Board,
    last: Option<Square>,
    empty: impl Fn(Square) -> String,
) -> Vec<Vec<String>> {
    let winning: SquareSet = board.winning_squares();
    let cell = |square| {
        let Some(mark) = board.get(square) else { return empty(square) };
        let style =
            if mark == Mark::X { AnsiColor::Cyan } else { AnsiColor::Yellow }.on_default().bold();
        if winning.contains(square) {
            paint(&format!("[{mark}]"), style.invert())
        } else if Some(square) == last {
            paint(&format!("({mark})"), style)
        } else {
            paint(&format!(" {mark} "), style)
        }
    };
    let cells: Vec<String> = board.rules().squares().iter().map(cell).collect();
    cells.chunks(board.rules().width()).map(<[_]>::to_vec).collect()
}

fn with_labels(rows: &[Vec<String>]) -> String {
    let letters: String = ('a'..).zip(&rows[0]).map(|(letter, _)| format!("  {letter}")).collect();
    let rows: String =
        (1..).zip(rows).map(|(n, row)| format!("{n:>2} {}\n", row.concat())).collect();
    format!("\n  {letters}\n{rows}")
}

fn dot() -> String {
    faint(".")
}

fn faint(sign: &str) -> String {
    paint(&format!(" {sign} "), Style::new().dimmed())
}

fn paint(text: &str, style: Style) -> String {
    format!("{style}{text}{style:#}")
}
