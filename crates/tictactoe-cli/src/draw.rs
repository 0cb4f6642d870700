//! Boards as text for people. Colour only repeats what the brackets and letters say, unless the
//! terminal is too narrow for brackets.

use std::collections::BTreeMap;

use anstyle::{AnsiColor, Style};
use tictactoe_core::{Board, Mark, Rules, Square, Value};
use tictactoe_match::text::is_numbered;

use crate::{complain, screen};

/// One square's sign, and the two characters that stand around it where there is room.
struct Cell {
    sign: String,
    brackets: [char; 2],
    style: Style,
}

/// The board to play on: a grid of numbers on 3×3, and otherwise as [`labelled`].
pub fn for_play(board: &Board, last: Option<Square>) -> String {
    let rules = board.rules();
    if !is_numbered(rules) {
        return labelled(board, last);
    }
    let number = |square| rules.number(square).map_or(Cell::faint('.'), Cell::faint);
    let cells = Vec::from_iter(cells(board, last, number).iter().map(Cell::roomy));
    let rows = Vec::from_iter(cells.chunks(rules.width()).map(|row| row.join("|")));
    format!("\n{}\n", rows.join("\n---+---+---\n"))
}

/// The board with column letters and row numbers.
pub fn labelled(board: &Board, last: Option<Square>) -> String {
    with_labels(board.rules(), &cells(board, last, |_| Cell::faint('.')))
}

/// The board with the value of each move, and a key.
pub fn with_values(board: &Board, values: &BTreeMap<Square, Value>) -> String {
    let letter = |square| match values.get(&square) {
        Some(Value::Win) => Cell::new('W', AnsiColor::Green.on_default()),
        Some(Value::Draw) => Cell::new('D', Style::new()),
        Some(Value::Loss) => Cell::new('L', AnsiColor::Magenta.on_default()),
        None => Cell::faint('?'),
    };
    let unknown = if values.len() < board.legal_moves().len() { ", ? is not known" } else { "" };
    let key = format!("For {} with best play: W wins, D draws, L loses{unknown}.", board.turn());
    format!("{}\n{}", with_labels(board.rules(), &cells(board, None, letter)), screen::wrap(&key))
}

/// Warns if even the compact drawing does not fit.
pub fn warn_if_too_wide(rules: Rules) {
    let needed = 2 + 2 * rules.width();
    if screen::width().is_some_and(|width| width < needed) {
        complain(&format!("warning: this board needs a terminal that is {needed} columns wide."));
    }
}

/// Every square in reading order: `[X]` in a winning line, and `(X)` for the last move.
fn cells(board: &Board, last: Option<Square>, empty: impl Fn(Square) -> Cell) -> Vec<Cell> {
    let winning = board.winning_squares();
    let cell = |square| {
        let Some(mark) = board.get(square) else { return empty(square) };
        let style =
            if mark == Mark::X { AnsiColor::Cyan } else { AnsiColor::Yellow }.on_default().bold();
        if winning.contains(square) {
            Cell { brackets: ['[', ']'], ..Cell::new(mark, style.invert()) }
        } else if Some(square) == last {
            Cell { brackets: ['(', ')'], ..Cell::new(mark, style) }
        } else {
            Cell::new(mark, style)
        }
    };
    board.rules().squares().iter().map(cell).collect()
}

fn with_labels(rules: Rules, cells: &[Cell]) -> String {
    let is_compact = screen::width().is_some_and(|width| width < 3 + 3 * rules.width());
    let (gap, margin, draw): (_, _, fn(&Cell) -> String) =
        if is_compact { (" ", "", Cell::compact) } else { ("  ", " ", Cell::roomy) };
    let letters: String =
        ('a'..).take(rules.width()).map(|letter| format!("{gap}{letter}")).collect();
    let row = |(number, row): (u8, &[Cell])| {
        format!("{number:>2}{margin}{}\n", String::from_iter(row.iter().map(draw)))
    };
    format!("\n  {letters}\n{}", String::from_iter((1..).zip(cells.chunks(rules.width())).map(row)))
}

impl Cell {
    fn new(sign: impl ToString, style: Style) -> Cell {
        Cell { sign: sign.to_string(), brackets: [' '; 2], style }
    }

    fn faint(sign: impl ToString) -> Cell {
        Cell::new(sign, Style::new().dimmed())
    }

    fn roomy(&self) -> String {
        let Cell { sign, brackets: [open, close], style } = self;
        format!("{style}{open}{sign}{close}{style:#}")
    }

    /// What would have had brackets is underlined.
    fn compact(&self) -> String {
        let style = if self.brackets == [' '; 2] { self.style } else { self.style.underline() };
        format!(" {style}{}{style:#}", self.sign)
    }
}
