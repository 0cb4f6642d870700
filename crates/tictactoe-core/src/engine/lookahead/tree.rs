//! Alpha-beta search, with a null window for all but the best line.
//!
//! It guesses freely about which moves matter, but never about a win or a loss. A move is left out
//! only once another is known not to lose, or where it plainly loses. So a score past [`WON`] is a
//! proof.

use super::field::Field;
use super::moves::{Move, Order};
use super::prospect::Threat;
use super::score::{self, INFINITY, Score, WON};
use super::table::{Entry, Table};
use super::tuning;
use crate::engine::{Meter, SolveError};
use crate::game::{Square, SquareSet};

/// How much further to look, in parts of a [`tuning::PLY`].
pub(super) type Depth = i32;

/// The scores that matter: the side to move has `alpha` elsewhere, and is not allowed `beta`.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    pub const ALL: Window = Window { alpha: -INFINITY, beta: INFINITY };

    /// Asks only whether a score is above alpha.
    fn null(self) -> Window {
        Window { beta: self.alpha + 1, ..self }
    }

    fn is_null(self) -> bool {
        self.beta == self.alpha + 1
    }
}

type Searched = Result<Score, SolveError>;

pub(super) struct Tree<'a, 'b> {
    pub field: Field,
    pub meter: &'a mut Meter<'b>,
    /// What a move costs on the meter.
    pub nodes_per_move: u64,
    pub table: Table<Entry>,
    /// The positions known to hold no win by fours.
    pub no_run: Table<()>,
    pub order: Order,
    /// The root's best move so far.
    pub best: Option<Square>,
}

impl Tree<'_, '_> {
    fn search(&mut self, depth: Depth, window: Window) -> Searched {
        if let Some(score) = score::at_sight(&self.field) {
            return Ok(score);
        }
        if let Some(block) = self.forced_block() {
            return self.after(block, depth, window);
        }
        // No win here can be quicker than one that is known already.
        if score::win_in(3, &self.field) <= window.alpha {
            return Ok(window.alpha);
        }
        if self.field.empty().is_empty() {
            return Ok(0);
        }

        let (guess, defences) = (score::guess(&self.field), self.defences());
        // A guess is worth little while an open three waits for its answer.
        if depth <= if defences.is_some() { -tuning::OVERTIME } else { 0 } {
            return if guess >= window.beta { Ok(guess) } else { self.fours_or(guess) };
        }
        let may_guess = window.is_null() && window.alpha.abs() < WON && defences.is_none();
        let least = guess - tuning::ABOVE_BETA * depth / tuning::PLY;
        if may_guess && least >= window.beta {
            return Ok(least);
        }
        let known = self.table.get(self.field.hash());
        if let Some(score) = known.and_then(|entry| entry.settles(depth, window)) {
            return Ok(score);
        }
        let most = guess + tuning::BELOW_ALPHA * depth / tuning::PLY;
        if may_guess && most <= window.alpha {
            return self.fours_or(most);
        }
        if known.is_none()
            && let Some(win) = self.win_by_fours(tuning::LONGEST_RUN)?
        {
            return Ok(win);
        }
        let moves = defences.unwrap_or(self.field.empty());
        self.try_moves(moves, known.and_then(|entry| entry.best), depth, window)
    }

    fn fours_or(&mut self, guess: Score) -> Searched {
        Ok(self.win_by_fours(tuning::LONGEST_RUN)?.unwrap_or(guess))
    }

    /// The best score of `moves`, of which there has to be one.
    pub fn try_moves(
        &mut self,
        moves: SquareSet,
        mut best_move: Option<Square>,
        depth: Depth,
        window: Window,
    ) -> Searched {
        let breadth = tuning::BREADTH + tuning::BREADTH_GAIN * depth.max(0) / (4 * tuning::PLY);
        let breadth = if window.is_null() { breadth } else { 2 * breadth };
        let mut moves = self.order.start(&self.field, moves, best_move);
        let (mut best, mut tried, mut top_urgency) = (-INFINITY, 0, i32::MIN);

        while best < window.beta {
            let is_safe = best > -WON;
            let next = match is_safe {
                true if tried >= breadth => None,
                true => self.order.next_likely(&mut moves, &self.field),
                false => {
                    self.order.next_likely(&mut moves, &self.field).or_else(|| moves.next_far())
                }
            };
            let Some(Move { square, urgency }) = next else { break };
            if is_safe && depth < tuning::IDLE_FOUR_DEPTH && self.is_idle_four(square) {
                continue;
            }
            if !is_safe {
                self.fall_back_on(Some(square));
            }
            (tried, top_urgency) = (tried + 1, top_urgency.max(urgency));
            let (left, alpha) = (depth - self.cost(square), window.alpha.max(best));
            let score = match tried {
                1 => self.after(square, left, window)?,
                _ => {
                    let doubt = tuning::LATE_COST * tried.ilog2() as Depth
                        + tuning::PLY * (top_urgency - urgency) / tuning::URGENCY_PER_PLY;
                    self.after_doubtful(square, left, doubt, Window { alpha, ..window })?
                }
            };
            if score > alpha {
                best_move = Some(square);
            }
            self.fall_back_on(best_move);
            let earned = if score >= window.beta { tuning::HISTORY } else { 0 };
            self.order.learn(self.field.turn(), square, depth, earned);
            best = best.max(score);
        }
        self.order.finish(&moves);
        self.table.insert(self.field.hash(), Entry::new(best, best_move, depth, window));
        Ok(best)
    }

    /// The budget may end at any move, so the root keeps one ready that is not known to lose.
    fn fall_back_on(&mut self, square: Option<Square>) {
        if self.field.ply() == 0 {
            self.best = square;
        }
    }

    /// As [`Tree::after`], for a move that is not expected to beat alpha. It gets a null window and
    /// less depth, and more of each only while it does.
    fn after_doubtful(
        &mut self,
        square: Square,
        depth: Depth,
        doubt: Depth,
        window: Window,
    ) -> Searched {
        let relief = if window.is_null() { 0 } else { tuning::BEST_LINE_RELIEF };
        let reduction = (doubt - relief).min(depth).max(0);
        let mut score = self.after(square, depth - reduction, window.null())?;
        if score > window.alpha && reduction > 0 {
            score = self.after(square, depth, window.null())?;
        }
        if score > window.alpha && score < window.beta {
            score = self.after(square, depth, window)?;
        }
        Ok(score)
    }

    /// The depth that a move takes.
    fn cost(&self, square: Square) -> Depth {
        let [mine, theirs] = score::sides(&self.field);
        match mine.fours.contains(square) {
            true => tuning::FOUR_COST,
            false if theirs.of(Threat::OpenFour) > 0 => tuning::DEFENCE_COST,
            false => tuning::PLY,
        }
    }

    /// Whether a move is a four that builds nothing and stops nothing, and so only spends a turn.
    fn is_idle_four(&self, square: Square) -> bool {
        let threat = |mark| self.field.prospect(mark, square).threat;
        let me = self.field.turn();
        threat(me) == Threat::Four && threat(me.opponent()) < Threat::FourAndThree
    }

    /// The square where the opponent would complete a line.
    pub fn forced_block(&self) -> Option<Square> {
        let them = self.field.turn().opponent();
        let has_five = self.field.counts(them).of(Threat::Five) > 0;
        has_five.then(|| self.field.squares_with(them, Threat::Five).next()).flatten()
    }

    /// Against an open four to come, the only moves that might not lose: one's own fours, and
    /// those that spoil every way to make it. If there are none, any one move shows the loss.
    fn defences(&self) -> Option<SquareSet> {
        let (field, me) = (&self.field, self.field.turn());
        if field.counts(me.opponent()).of(Threat::OpenFour) == 0 {
            return None;
        }
        let threats = || field.squares_with(me.opponent(), Threat::OpenFour);
        let spoilers =
            threats().map(|square| field.completions(me.opponent(), square) | square.into());
        let defences = spoilers.reduce(|a, b| a & b)? | field.counts(me).fours;
        Some(defences.or_else(|| threats().take(1).collect()))
    }

    /// The score of `square` for the side to move.
    fn after(&mut self, square: Square, depth: Depth, window: Window) -> Searched {
        let theirs = Window { alpha: -window.beta, beta: -window.alpha };
        self.with(square, |tree| tree.search(depth, theirs)).map(|score| -score)
    }

    /// Runs `then` with the move on the board.
    #[inline]
    pub fn with<T>(
        &mut self,
        square: Square,
        then: impl FnOnce(&mut Self) -> Result<T, SolveError>,
    ) -> Result<T, SolveError> {
        self.meter.charge(self.nodes_per_move)?;
        self.field.play(square);
        let result = then(self);
        self.field.undo(square);
        result
    }
}
