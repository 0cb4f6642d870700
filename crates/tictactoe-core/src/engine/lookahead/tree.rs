//! Alpha-beta search, with a null window for all but the best line.
//!
//! It guesses freely about which moves matter, but never about a win or a loss. A move is left out
//! only once another is known not to lose, or where it plainly loses. So a score past [`WON`] is a
//! proof.

use super::field::Field;
use super::prospect::Threat;
use super::score::{self, INFINITY, Score, WON};
use super::table::{Entry, Table};
use super::tuning;
use crate::engine::{Meter, SolveError};
use crate::game::{MAX_SIDE, Mark, Square, SquareSet};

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
    /// For each mark and square, the urgency that it has earned or lost in this search.
    pub history: Box<[[[i32; MAX_SIDE]; MAX_SIDE]; 2]>,
    /// The moves of the positions on the present line that have yet to be tried.
    pub untried: Vec<(i32, Square)>,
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

        let guess = score::guess(&self.field);
        let defences = self.defences();
        let horizon = if defences.is_some() { -tuning::OVERTIME } else { 0 };
        let margin = |per_ply| per_ply * depth.max(0) / tuning::PLY;
        let may_guess = depth <= horizon || window.is_null() && defences.is_none();
        if may_guess
            && guess - margin(tuning::ABOVE_BETA) >= window.beta
            && (window.beta > -WON || depth <= horizon)
        {
            return Ok(guess - margin(tuning::ABOVE_BETA));
        }
        let known = if depth > horizon { self.table.get(self.field.hash()) } else { None };
        if let Some(score) = known.and_then(|entry| entry.settles(depth, window)) {
            return Ok(score);
        }
        if known.is_none()
            && let Some(win) = self.win_by_fours(tuning::LONGEST_RUN)?
        {
            return Ok(win);
        }
        let is_hopeless = guess + margin(tuning::BELOW_ALPHA) <= window.alpha && window.alpha < WON;
        if depth <= horizon || may_guess && is_hopeless {
            return Ok(guess + margin(tuning::BELOW_ALPHA));
        }
        self.try_moves(defences.unwrap_or(self.field.empty()), depth, window)
    }

    /// The best score of `moves`, of which there has to be one.
    pub fn try_moves(&mut self, moves: SquareSet, depth: Depth, window: Window) -> Searched {
        let (me, hash) = (self.field.turn(), self.field.hash());
        let is_threatened = self.field.counts(me.opponent()).of(Threat::OpenFour) > 0;
        let is_root = self.field.ply() == 0;
        let hint =
            if is_root { self.best } else { self.table.get(hash).and_then(|entry| entry.best) };
        let hint = hint.filter(|&square| moves.contains(square));
        let breadth = tuning::BREADTH + tuning::BREADTH_PER_PLY * depth.max(0) / (4 * tuning::PLY);
        let breadth = if window.is_null() { breadth } else { 2 * breadth };

        // The table's move comes first, then those near a mark, and then the rest.
        let first = SquareSet::from_iter(hint);
        let near = (moves - first) & self.field.near();
        let mut stages = [first, near, moves - first - near].into_iter();
        let (base, mut narrowed) = (self.untried.len(), window);
        let (mut best, mut best_move, mut tried, mut top_urgency) = (-INFINITY, hint, 0, i32::MIN);
        while best < window.beta {
            let is_safe = best > -WON;
            if is_safe && tried >= breadth {
                break;
            }
            let Some((urgency, square)) = self.most_urgent(base) else {
                match stages.next() {
                    Some(stage) if !is_safe || stages.len() > 0 => self.rank(stage),
                    _ => break,
                }
                continue;
            };
            top_urgency = top_urgency.max(urgency);
            let threat = self.field.prospect(me, square).threat;
            // A four that makes nothing else only puts off the answer to a threat.
            if is_safe
                && threat == Threat::Four
                && depth < 2 * tuning::PLY
                && self.field.prospect(me.opponent(), square).threat < Threat::FourAndThree
            {
                continue;
            }
            let cost = match threat >= Threat::Four {
                true => tuning::FOUR_COST,
                false if is_threatened => tuning::DEFENCE_COST,
                false => tuning::PLY,
            };
            tried += 1;

            let score = if tried == 1 {
                self.after(square, depth - cost, narrowed)?
            } else {
                let mut reduction = tuning::LATE_COST * tried.ilog2() as Depth
                    + (top_urgency - urgency) * tuning::PLY / tuning::URGENCY_PER_PLY;
                if !window.is_null() {
                    reduction -= tuning::BEST_LINE_RELIEF;
                }
                let reduction = reduction.min(depth - cost).max(0);
                let mut score = self.after(square, depth - cost - reduction, narrowed.null())?;
                if score > narrowed.alpha && reduction > 0 {
                    score = self.after(square, depth - cost, narrowed.null())?;
                }
                if score > narrowed.alpha && score < window.beta {
                    score = self.after(square, depth - cost, narrowed)?;
                }
                score
            };
            if score > narrowed.alpha {
                (narrowed.alpha, best_move) = (score, Some(square));
                if is_root {
                    self.best = best_move;
                }
            }
            self.learn(me, square, depth, if score >= window.beta { 1 } else { -1 });
            best = best.max(score);
        }
        self.untried.truncate(base);

        let least = if best > window.alpha { best } else { -INFINITY };
        let most = if best < window.beta { best } else { INFINITY };
        self.table.insert(hash, Entry { bounds: (least, most), depth, best: best_move });
        Ok(best)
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

    fn rank(&mut self, moves: SquareSet) {
        let (field, history) = (&self.field, &self.history[self.field.turn() as usize]);
        let urgency = |s: Square| score::urgency(field, s) + history[s.row()][s.column()] / 64;
        self.untried.extend(moves.iter().map(|square| (urgency(square), square)));
    }

    fn most_urgent(&mut self, base: usize) -> Option<(i32, Square)> {
        let place = (base..self.untried.len()).max_by_key(|&place| self.untried[place].0)?;
        Some(self.untried.swap_remove(place))
    }

    fn learn(&mut self, mark: Mark, square: Square, depth: Depth, sign: i32) {
        let history = &mut self.history[mark as usize][square.row()][square.column()];
        let target = sign.max(0) * tuning::HISTORY * 64;
        *history += (target - *history) * (depth / tuning::PLY + 1).clamp(1, 16) / 32;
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
