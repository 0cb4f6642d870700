//! The threats that a move makes or stops, by the names that five-in-a-row players give them.
//!
//! ```text
//! X X . X X        a four: one more mark wins
//! . X X X . .      an open three: one more makes . X X X X . which wins at either end
//! . X X . X .      a split three: the same, with its gap between the marks
//! ```
//!
//! With another length of line the shapes are the same, and the numbers move with it.

use std::ops::RangeInclusive;

use tictactoe_core::{Board, Mark, Rules, Square, SquareSet};

use crate::model::Level;

/// Along a row, down a column, and down each diagonal, as steps to the right and down.
const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// With a shorter line a single mark would be a threat, and players have no names for the threats
/// of a longer one.
const NAMED_LINES: RangeInclusive<usize> = 4..=7;

/// What playing `square` does, as in `stops a split three and makes a four`. `None` if it does
/// nothing that has a name.
pub(super) fn describe(board: &Board, square: Square) -> Option<String> {
    let line = board.rules().line();
    // On a small board every line is in plain sight, and needs no name.
    if board.rules().area() <= Level::SMALL_AREA || !NAMED_LINES.contains(&line) {
        return None;
    }
    let me = board.turn();
    let after = board.after(square).ok()?;
    let four = in_words(line - 1);

    let mut deeds = Vec::new();
    if board.winning_moves(me.opponent()).contains(square) {
        deeds.push(format!("stops a {four}"));
    } else if let Some(threes) = threes_only_in(board, &after, me.opponent()) {
        deeds.push(format!("stops {threes}"));
    }

    let ways_to_win = after.winning_moves(me).len();
    if ways_to_win > 1 {
        deeds.push(format!("makes a {four} with {} ways to win", in_words(ways_to_win)));
    } else if ways_to_win == 1 {
        deeds.push(format!("makes a {four}"));
    }
    if let Some(threes) = threes_only_in(&after, board, me) {
        deeds.push(format!("makes {threes}"));
    }
    (!deeds.is_empty()).then(|| deeds.join(" and "))
}

/// An open or a split three.
#[derive(PartialEq)]
struct Three {
    marks: SquareSet,
    is_split: bool,
}

/// Names the threes that `mark` has on `board` but not on `other`, if there are any.
fn threes_only_in(board: &Board, other: &Board, mark: Mark) -> Option<String> {
    let elsewhere = threes(other, mark);
    let mut only_here = threes(board, mark);
    only_here.retain(|three| !elsewhere.contains(three));

    let three = in_words(board.rules().line() - 2);
    match only_here.as_slice() {
        [] => None,
        [one] if one.is_split => Some(format!("a split {three}")),
        [_] => Some(format!("an open {three}")),
        several => Some(format!("{} open {three}s", in_words(several.len()))),
    }
}

fn threes(board: &Board, mark: Mark) -> Vec<Three> {
    let mut threes = Vec::new();
    for start in board.rules().squares() {
        for direction in DIRECTIONS {
            let three = span(board.rules(), start, direction)
                .and_then(|squares| three_in(board, mark, &squares));
            // Two spans hold the same three in . . X X X . .
            if let Some(three) = three
                && !threes.contains(&three)
            {
                threes.push(three);
            }
        }
    }
    threes
}

/// A line and one more square, from `start` on. `None` if they leave the board.
fn span(rules: Rules, start: Square, (right, down): (isize, isize)) -> Option<Vec<Square>> {
    let mut squares = Vec::new();
    for steps in 0..=rules.line().cast_signed() {
        let column = start.column().checked_add_signed(steps * right)?;
        let row = start.row().checked_add_signed(steps * down)?;
        if column >= rules.width() || row >= rules.height() {
            return None;
        }
        squares.push(Square::new(column, row)?);
    }
    Some(squares)
}

/// A span holds a three if both its ends are empty, and `mark` has all between but one gap.
fn three_in(board: &Board, mark: Mark, span: &[Square]) -> Option<Three> {
    let [first, between @ .., last] = span else { return None };
    let is_empty = |square: &Square| board.get(*square).is_none();
    let marks = SquareSet::from_iter(between.iter().copied()) & board.squares_of(mark);
    let gap = between.iter().position(is_empty)?;

    let is_three = is_empty(first) && is_empty(last) && marks.len() == between.len() - 1;
    let is_split = gap != 0 && gap != between.len() - 1;
    is_three.then_some(Three { marks, is_split })
}

fn in_words(number: usize) -> String {
    const WORDS: [&str; 8] = ["no", "one", "two", "three", "four", "five", "six", "seven"];
    WORDS.get(number).map_or_else(|| number.to_string(), |&word| word.to_owned())
}
