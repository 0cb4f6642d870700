//! A position reduced to what still matters: the lines that each side can yet complete.
//!
//! ```text
//!   a b c
//! 1 X O X      X needs a2 and a3, or c2 and c3, or a3 and c3.
//! 2 . O .      O needs a2 and c2.
//! 3 . X .
//! ```
//!
//! Marks and squares on no open line are forgotten, so boards that differ only in those are one
//! position. Leaving such a dead square aside is safe because an extra mark never hurts its owner:
//! playing there is no better than any live move.

use super::bits::Bits;
use super::line::Line;
use super::numbering::Numbering;
use crate::game::{Board, Mark};

/// The solver only asks whether one side can force a win.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Succeeds only by completing a line.
    Attacker,
    /// Succeeds with a draw or a win.
    Defender,
}

impl Role {
    pub fn opponent(self) -> Role {
        match self {
            Role::Attacker => Role::Defender,
            Role::Defender => Role::Attacker,
        }
    }
}

/// A position as the side to move sees it.
#[derive(Clone)]
pub struct Position<const N: usize> {
    /// The open lines of the side to move.
    pub mine: Vec<Line<N>>,
    pub theirs: Vec<Line<N>>,
    /// The role of the side to move.
    pub turn: Role,
    /// The squares that the side to move has played since the root.
    pub my_moves: Bits<N>,
    pub their_moves: Bits<N>,
}

impl<const N: usize> Position<N> {
    /// The position on `board`, with the side to move as the attacker.
    pub fn of(board: &Board, numbering: &Numbering) -> Self {
        let mine = open_lines(board, board.turn(), numbering);
        let theirs = open_lines(board, board.turn().opponent(), numbering);
        Position::root(mine, theirs, Role::Attacker)
    }

    /// The position that a search starts from.
    pub fn root(mine: Vec<Line<N>>, theirs: Vec<Line<N>>, turn: Role) -> Self {
        Position { mine, theirs, turn, my_moves: Bits::NONE, their_moves: Bits::NONE }
    }

    /// The position after a move that does not complete a line. The sides change places.
    pub fn after(&self, square: usize) -> Self {
        Position {
            mine: not_blocked(&self.theirs, square),
            theirs: advanced(&self.mine, square),
            turn: self.turn.opponent(),
            my_moves: self.their_moves,
            their_moves: self.my_moves | Bits::of(square),
        }
    }

    /// The position if the side to move could pass.
    pub fn passed(&self) -> Self {
        Position {
            mine: self.theirs.clone(),
            theirs: self.mine.clone(),
            turn: self.turn.opponent(),
            my_moves: self.their_moves,
            their_moves: self.my_moves,
        }
    }

    /// How many moves have been made since the root.
    pub fn ply(&self) -> usize {
        (self.my_moves | self.their_moves).len()
    }

    pub fn attackers_lines(&self) -> &[Line<N>] {
        match self.turn {
            Role::Attacker => &self.mine,
            Role::Defender => &self.theirs,
        }
    }

    /// What a look at it costs, in nodes of about a microsecond. Every step scans the lines, so
    /// that goes by their number and their size.
    pub fn cost(&self) -> u64 {
        // The unit is the time that one word of a line takes.
        const LINE_OVERHEAD: usize = 4;
        const WORK_PER_NODE: usize = 160;
        let lines = self.mine.len() + self.theirs.len();
        let work = lines * (N + LINE_OVERHEAD);
        1 + (work / WORK_PER_NODE) as u64
    }
}

/// The lines that `mark` can still complete.
fn open_lines<const N: usize>(board: &Board, mark: Mark, numbering: &Numbering) -> Vec<Line<N>> {
    let blocked = board.squares_of(mark.opponent());
    let mut lines = Vec::new();
    for squares in board.rules().line_squares() {
        if !squares.clone().any(|square| blocked.contains(square)) {
            let needs = squares.filter_map(|square| numbering.number(square));
            lines.push(Line::needing(needs.collect()));
        }
    }
    lines
}

/// A side's lines after its opponent has played `square`.
fn not_blocked<const N: usize>(lines: &[Line<N>], square: usize) -> Vec<Line<N>> {
    let mut open = Vec::with_capacity(lines.len());
    for line in lines {
        if !line.needs.has(square) {
            open.push(*line);
        }
    }
    open
}

/// A side's lines after it has played `square` itself. Those through the square come first.
///
/// A line that needs all that another does can never be completed sooner, and is dropped. Here four
/// win, X has just played the star, and each line needs the squares marked #:
///
/// ```text
/// . * X X . .
/// # X X X
///   X X X #
///     X X # #      dropped, since the line above needs less
/// ```
fn advanced<const N: usize>(lines: &[Line<N>], square: usize) -> Vec<Line<N>> {
    let mut open = Vec::with_capacity(lines.len());
    for line in lines {
        if line.needs.has(square) {
            open.push(Line { needs: line.needs - Bits::of(square), short: line.short - 1 });
        }
    }
    let through_square = open.len();
    for line in lines {
        if line.needs.has(square) {
            continue;
        }
        let is_outdone = open[..through_square].iter().any(|new| new.needs.is_within(line.needs));
        if !is_outdone {
            open.push(*line);
        }
    }
    open
}
