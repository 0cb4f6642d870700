//! Alpha-beta search in its negamax form: a move is worth the negative of what the position after
//! it is worth to the opponent.
//!
//! It guesses freely about which moves matter, but never about a win or a loss. A move is left out
//! only once another is known not to lose, or where it plainly loses. So a score past [`WON`] is a
//! proof.

use super::depth::{Depth, PLY};
use super::field::Field;
use super::guesser::Guesser;
use super::layout::BySquare;
use super::network::Network;
use super::order::{Move, Order};
use super::score::{INFINITY, Score, WON, Window};
use super::table::{Entry, Table};
use super::threat::Threat;
use super::vcf::Vcf;
use super::{evaluation, tuning};
use crate::analysis::{Meter, SolveError};
use crate::game::{Square, SquareSet};

/// The most positions that it remembers, in 8 MiB.
const MOST_SLOTS: u64 = 1 << 18;

/// An error means that the budget has ended. That stops the tree for good, with moves still on its
/// field, and only [`Tree::choice`] is of use afterwards.
type Searched = Result<Score, SolveError>;

pub struct Tree<'a, 'm> {
    field: Field,
    guesser: Guesser<'a>,
    meter: &'a mut Meter<'m>,
    table: Table<Entry>,
    order: Order,
    vcf: Vcf,
    choice: Square,
    /// The nodes that each of the root's moves has taken.
    effort: Box<BySquare<u64>>,
}

impl<'a, 'm> Tree<'a, 'm> {
    /// `first` is the move to try first, and the choice until more is known.
    pub fn new(
        field: Field,
        network: &'a Network,
        meter: &'a mut Meter<'m>,
        first: Square,
    ) -> Self {
        // A short search would spend its time clearing a large table.
        let slots = MOST_SLOTS.min(meter.nodes_left() / 2) as usize;
        let (table, vcf) = (Table::new(slots), Vcf::new(slots / 8));
        let guesser = Guesser::new(network, &field);
        let (order, effort) = Default::default();
        Tree { field, guesser, meter, table, order, vcf, choice: first, effort }
    }

    /// The root's best move so far. It has not lost in the present pass, unless all defences have.
    pub fn choice(&self) -> Square {
        self.choice
    }

    /// The share of the meter's nodes that went to other moves than the choice.
    pub fn effort_on_rivals(&self) -> f64 {
        1.0 - self.effort[self.choice] as f64 / self.meter.nodes() as f64
    }

    /// How much of the budget has gone, from 0 to 1.
    pub fn share_spent(&self) -> f64 {
        self.meter.share_spent()
    }

    /// The best score of the root's `moves`.
    pub fn search_root(&mut self, moves: SquareSet, depth: Depth, window: Window) -> Searched {
        self.try_moves(moves, Some(self.choice), depth, window)
    }

    /// The score of the position. The steps go from the cheapest to the dearest.
    fn search(&mut self, depth: Depth, window: Window) -> Searched {
        if let Some(score) = evaluation::proved(&self.field) {
            return Ok(score);
        }
        self.guesser.follow(&self.field);
        if let Some(block) = self.field.forced_block() {
            return self.score_of(block, depth, window);
        }
        // Mate distance pruning. With no four on the board, a win takes a four, a reply and a last
        // move. That is of no use if one as quick is known already.
        let quickest_win = evaluation::win_in(3, &self.field);
        if quickest_win <= window.alpha {
            return Ok(window.alpha);
        }
        if self.field.empty().is_empty() {
            return Ok(0);
        }

        let guess = self.guesser.guess(&self.field);
        let defences = evaluation::defences(&self.field);
        // A guess is worth little while an open three waits for its answer.
        let horizon = if defences.is_some() { -tuning::OVERTIME } else { 0 };
        if depth <= horizon {
            return if guess >= window.beta { Ok(guess) } else { self.win_by_fours_or(guess) };
        }

        // Reverse futility pruning: so far above beta, no reply is likely to bring it back.
        let may_prune = !window.asks_for_proof() && defences.is_none();
        let at_worst = guess - tuning::REVERSE_FUTILITY_MARGIN * depth / PLY;
        if may_prune && at_worst >= window.beta {
            return Ok(at_worst);
        }

        let known = self.table.get(self.field.hash());
        if let Some(score) = known.and_then(|entry| entry.settles(depth, window)) {
            return Ok(score);
        }

        // Futility pruning: so far below alpha, only a forced win is likely to help.
        let at_best = guess + tuning::FUTILITY_MARGIN * depth / PLY;
        if may_prune && at_best <= window.alpha {
            return self.win_by_fours_or(at_best);
        }

        // A position that is in the table has been searched for fours before.
        if known.is_none()
            && let Some(win) = self.win_by_fours()?
        {
            return Ok(win);
        }
        let moves = defences.unwrap_or(self.field.empty());
        self.try_moves(moves, known.and_then(|entry| entry.best), depth, window)
    }

    /// The best score of `moves`, of which there has to be one.
    fn try_moves(
        &mut self,
        moves: SquareSet,
        earlier_best: Option<Square>,
        depth: Depth,
        window: Window,
    ) -> Searched {
        let mut stages = self.order.start(&self.field, moves, earlier_best);
        let mut best_move = earlier_best;
        let mut best = -INFINITY;
        let mut tried = 0;
        let mut top_urgency = i32::MIN;

        // A score of beta refutes the opponent's last move, and the other moves are cut off.
        while best < window.beta {
            let has_safe_move = best > -WON;
            let next = if !has_safe_move {
                self.order.next_of_all(&mut stages, &self.field)
            } else if tried < breadth(depth, window) {
                self.order.next_likely(&mut stages, &self.field)
            } else {
                None
            };
            let Some(Move { square, urgency }) = next else { break };
            if has_safe_move && depth < tuning::IDLE_FOUR_DEPTH && self.is_idle_four(square) {
                continue;
            }
            if !has_safe_move {
                self.choose_untried_at_root(square);
            }

            tried += 1;
            top_urgency = top_urgency.max(urgency);
            let depth_left = depth - self.cost(square);
            let narrowed = Window { alpha: window.alpha.max(best), beta: window.beta };
            let score = if tried == 1 {
                self.score_of(square, depth_left, narrowed)?
            } else {
                let reduction = reduction(tried, top_urgency - urgency, depth_left, narrowed);
                self.score_of_later(square, depth_left, reduction, narrowed)?
            };

            // Below alpha a score is only a bound, but any move is better than one that loses.
            if score > narrowed.alpha || (!has_safe_move && score > best) {
                best_move = Some(square);
            }
            best = best.max(score);
            self.choose_at_root(best_move);
            self.order.learn(self.field.turn(), square, depth, score >= window.beta);
        }
        self.order.finish(&stages);
        self.table.insert(self.field.hash(), Entry::new(best, best_move, depth, window));
        Ok(best)
    }

    /// The score of `square` for the side to move.
    fn score_of(&mut self, square: Square, depth: Depth, window: Window) -> Searched {
        let nodes_before = self.meter.nodes();
        self.field.play(square, self.meter)?;
        let their_score = self.search(depth, window.opposite())?;
        self.field.undo(square);
        if self.field.ply() == 0 {
            self.effort[square] += self.meter.nodes() - nodes_before;
        }
        Ok(-their_score)
    }

    /// Principal variation search: a move after the first is not expected to beat alpha. It gets a
    /// null window and less depth, and more of each only as long as it does beat it.
    fn score_of_later(
        &mut self,
        square: Square,
        depth: Depth,
        reduction: Depth,
        window: Window,
    ) -> Searched {
        let mut score = self.score_of(square, depth - reduction, window.null())?;
        if score > window.alpha && reduction > 0 {
            score = self.score_of(square, depth, window.null())?;
        }
        if score > window.alpha && score < window.beta {
            score = self.score_of(square, depth, window)?;
        }
        Ok(score)
    }

    /// The budget may end at any move, so the root keeps its choice up to date.
    fn choose_at_root(&mut self, square: Option<Square>) {
        if self.field.ply() == 0
            && let Some(square) = square
        {
            self.choice = square;
        }
    }

    /// An untried move is a better choice than those that have lost, unless it ignores an open three.
    fn choose_untried_at_root(&mut self, square: Square) {
        if self.field.ply() == 0
            && evaluation::defences(&self.field).is_none_or(|moves| moves.contains(square))
        {
            self.choice = square;
        }
    }

    fn win_by_fours(&mut self) -> Result<Option<Score>, SolveError> {
        self.vcf.search(&mut self.field, self.meter)
    }

    fn win_by_fours_or(&mut self, guess: Score) -> Searched {
        Ok(self.win_by_fours()?.unwrap_or(guess))
    }

    /// The depth that a move takes.
    fn cost(&self, square: Square) -> Depth {
        if self.field.mine().fours.contains(square) {
            tuning::FOUR_COST
        } else if self.field.theirs().can_make(Threat::OpenFour) {
            tuning::DEFENCE_COST
        } else {
            PLY
        }
    }

    /// Whether a move is a four that builds nothing and stops nothing, and so only spends a turn.
    fn is_idle_four(&self, square: Square) -> bool {
        let made = self.field.rating(self.field.turn(), square).threat;
        let stopped = self.field.rating(self.field.turn().opponent(), square).threat;
        made == Threat::Four && stopped < Threat::FourAndThree
    }
}

/// Late move pruning: how many moves are tried at most, once one is known not to lose.
fn breadth(depth: Depth, window: Window) -> i32 {
    let breadth = tuning::BREADTH + tuning::BREADTH_GAIN * depth.max(0) / (4 * PLY);
    if window.is_null() { breadth } else { 2 * breadth }
}

/// Late move reductions: the depth taken off a move for its rank in the order, and for the urgency
/// that it lacks against the most urgent.
fn reduction(rank: i32, urgency_lacked: i32, depth: Depth, window: Window) -> Depth {
    let late_cost =
        tuning::LATE_COST + tuning::LATE_COST_GAIN * (depth / PLY).max(1).ilog2() as Depth;
    let for_lateness = late_cost * rank.ilog2() as Depth;
    let for_dullness = PLY * urgency_lacked / tuning::URGENCY_PER_PLY;
    let relief = if window.is_null() { 0 } else { tuning::PRINCIPAL_RELIEF };
    (for_lateness + for_dullness - relief).min(depth).max(0)
}
