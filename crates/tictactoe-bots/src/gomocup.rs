//! The protocol of the Gomocup tournament for five in a row, from both ends.
//!
//! ```text
//! manager            engine
//! START 15           OK
//! INFO rule 0                   a setting, which gets no reply
//! BEGIN              7,7        a column and a row, from 0
//! TURN 8,7           8,8
//! BOARD                         any other position
//! 7,7,1                         1 for the engine's own stones, and 2 for its opponent's
//! 8,7,2
//! DONE               6,6
//! END
//! ```
//!
//! It is specified at <https://plastovicka.github.io/protocl2en.htm>.

mod brain;
mod engine;
mod limits;

use tictactoe_core::{Square, SquareSet};

pub use brain::{Brain, is_end};
pub(crate) use engine::Engine;
pub use engine::Setting;

/// The protocol has no way to name another.
pub(crate) const LINE: usize = 5;

/// A position as an engine sees it, with no marks and no order of moves.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
struct Stones {
    own: SquareSet,
    theirs: SquareSet,
}

impl Stones {
    /// An order in which they could have been played, up to the engine's own turn. `None` if one
    /// side has too many.
    fn in_turns(self) -> Option<Vec<Square>> {
        let (first, second) = match self.theirs.len().checked_sub(self.own.len())? {
            0 => (self.own, self.theirs),
            1 => (self.theirs, self.own),
            _ => return None,
        };
        let (mut moves, mut replies) = (Vec::new(), second.iter());
        for square in first {
            moves.push(square);
            moves.extend(replies.next());
        }
        Some(moves)
    }
}

fn coordinates(square: Square) -> String {
    format!("{},{}", square.column(), square.row())
}

/// The numbers in `7,8` or `7,8,1`, if there are `N`.
fn numbers<const N: usize>(text: &str) -> Option<[i64; N]> {
    let numbers: Option<Vec<i64>> = text.split(',').map(|part| part.trim().parse().ok()).collect();
    numbers?.try_into().ok()
}

/// The one of `squares` in this column and row.
fn square_among(squares: SquareSet, [column, row]: [i64; 2]) -> Option<Square> {
    let square = Square::new(column.try_into().ok()?, row.try_into().ok()?)?;
    squares.contains(square).then_some(square)
}

/// The first word of a line, in capitals, and the rest.
fn keyword(line: &str) -> (String, &str) {
    let (word, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
    (word.to_uppercase(), rest.trim())
}
