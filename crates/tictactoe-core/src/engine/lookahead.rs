//! Alpha-beta search over the most promising moves, for positions that the solver cannot finish.

mod open_lines;

use std::cmp::Reverse;

use crate::engine::{Meter, SolveError};
use crate::game::{Board, Square, SquareSet};
use open_lines::OpenLines;

/// The score of a win now. A later win scores a point less for each move.
const WIN: i32 = 1 << 28;
/// How many moves are tried in each position after the first.
const WIDTH: usize = 10;
/// How many fours a line of play gets for free. Were they charged, a side in trouble would use
/// them up to push its loss out of sight.
const FREE_FOURS: u8 = 3;

/// The best of `moves`, by the deepest search that the meter allows. Neither side may have a four.
pub(crate) fn best(board: &Board, moves: &[Square], meter: &mut Meter) -> SquareSet {
    let (rules, side) = (board.rules(), board.turn() as usize);
    let mut lookahead = Lookahead { lines: OpenLines::new(board), meter, ply: 0 };
    let mut scored: Vec<(i32, Square)> = moves.iter().map(|&square| (0, square)).collect();
    let mut best = moves.iter().copied().take(1).collect();

    for depth in 1..=board.legal_moves().len() {
        let mut top = -WIN;
        for (score, square) in &mut scored {
            // The window opens just below the best so far, so that equal moves show as equal.
            let window = (top - 1, WIN);
            match lookahead.try_move(side, rules.index(*square), depth, FREE_FOURS, window) {
                Ok(found) => *score = found,
                Err(_) => return best,
            }
            top = top.max(*score);
        }
        scored.sort_by_key(|&(score, _)| Reverse(score));
        best = scored.iter().filter(|&&(score, _)| score == top).map(|&(_, s)| s).collect();
        if top.abs() > WIN / 2 {
            break;
        }
    }
    best
}

struct Lookahead<'a, 'b> {
    lines: OpenLines,
    meter: &'a mut Meter<'b>,
    ply: i32,
}

type Score = Result<i32, SolveError>;

impl Lookahead<'_, '_> {
    /// The score of `square` for `side`.
    fn try_move(
        &mut self,
        side: usize,
        square: usize,
        depth: usize,
        fours: u8,
        (alpha, beta): (i32, i32),
    ) -> Score {
        let is_free = fours > 0 && self.lines.at(side, square).threes > 0;
        let (depth, fours) = if is_free { (depth, fours - 1) } else { (depth - 1, fours) };
        self.with(side, square, |this| this.search(1 - side, square, depth, fours, (-beta, -alpha)))
            .map(|score| -score)
    }

    /// The score for `side`, which is to move after the opponent's `last`.
    fn search(
        &mut self,
        side: usize,
        last: usize,
        depth: usize,
        fours: u8,
        (mut alpha, beta): (i32, i32),
    ) -> Score {
        match self.threats(1 - side, last) {
            Threats::Two => return Ok(self.ply + 1 - WIN),
            Threats::One(block) => {
                let reply =
                    |this: &mut Self| this.search(1 - side, block, depth, fours, (-beta, -alpha));
                return self.with(side, block, reply).map(|score| -score);
            }
            Threats::None => {}
        }
        if let Some(score) = self.win_by_fours(side, None)? {
            return Ok(score);
        }
        if depth == 0 {
            // The side to move can put its lines to use first.
            return Ok(self.lines.total(side).points * 5 / 4 - self.lines.total(1 - side).points);
        }

        let mut best = None;
        for square in self.promising(side) {
            let score = self.try_move(side, square, depth, fours, (alpha, beta))?;
            (best, alpha) = (best.max(Some(score)), alpha.max(score));
            if alpha >= beta {
                break;
            }
        }
        Ok(best.unwrap_or(0))
    }

    fn promising(&self, side: usize) -> Vec<usize> {
        let points =
            |square| self.lines.at(side, square).points + self.lines.at(1 - side, square).points;
        let mut moves: Vec<_> =
            self.lines.empty().map(|square| (Reverse(points(square)), square)).collect();
        if moves.len() > WIDTH {
            moves.select_nth_unstable(WIDTH);
            moves.truncate(WIDTH);
        }
        moves.sort_unstable();
        moves.into_iter().map(|(_, square)| square).collect()
    }

    /// The score of a win by consecutive fours, each after the first on a line through `last`.
    fn win_by_fours(
        &mut self,
        side: usize,
        last: Option<usize>,
    ) -> Result<Option<i32>, SolveError> {
        let mut squares: Vec<usize> = match last {
            _ if self.lines.total(side).threes == 0 => return Ok(None),
            Some(last) => self.lines.needed(side, last, 2).collect(),
            None => self.lines.empty().filter(|&s| self.lines.at(side, s).threes > 0).collect(),
        };
        squares
            .sort_unstable_by_key(|&square| (Reverse(self.lines.at(side, square).threes), square));
        squares.dedup();
        for square in squares {
            let win = self.with(side, square, |this| match this.threats(side, square) {
                Threats::Two => Ok(Some(WIN - this.ply - 1)),
                Threats::One(block) => {
                    this.with(1 - side, block, |this| match this.lines.total(1 - side).fours {
                        0 => this.win_by_fours(side, Some(square)),
                        _ => Ok(None),
                    })
                }
                Threats::None => Ok(None),
            })?;
            if win.is_some() {
                return Ok(win);
            }
        }
        Ok(None)
    }

    /// The squares where `side` would win, given that its move at `last` made any that there are.
    fn threats(&self, side: usize, last: usize) -> Threats {
        if self.lines.total(side).fours == 0 {
            return Threats::None;
        }
        let mut squares = self.lines.needed(side, last, 1);
        match squares.next() {
            Some(square) if squares.all(|other| other == square) => Threats::One(square),
            _ => Threats::Two,
        }
    }

    /// Runs `then` with the move on the board.
    fn with<T>(
        &mut self,
        side: usize,
        square: usize,
        then: impl FnOnce(&mut Self) -> Result<T, SolveError>,
    ) -> Result<T, SolveError> {
        self.meter.charge(1)?;
        self.lines.toggle(side, square);
        self.ply += 1;
        let result = then(self);
        self.ply -= 1;
        self.lines.toggle(side, square);
        result
    }
}

enum Threats {
    None,
    One(usize),
    Two,
}
