//! VCF, victory by continuous fours. A four is a line that is one square short, so a move that makes
//! one forces the reply. A run of such moves wins when the last leaves two squares to win on.
//!
//! ```text
//! . . . . # .      Five in a row win. X plays 1, and O has to block at a.
//! O X X X 1 a      Then X plays 2, and can win at either #.
//! . . . . X .
//! . . . . X .
//! . . . . 2 .
//! . . . . # .
//! ```
//!
//! A run counts only if no forced reply makes a four of its own. Then the opponent never has a
//! choice, and the win is certain. Runs that this misses are left to the prover.

use crate::analysis::solver::bits::Bits;
use crate::analysis::solver::line::{self, Line};
use crate::analysis::solver::position::Position;

/// How many fours a search may try, for each word of a set of squares.
const STEPS_PER_WORD: usize = 32;
/// With more threes than this, and no two that share a square, a search gives up.
const MOST_THREES: usize = 16;

/// A winning run of fours.
#[derive(Clone, Copy)]
pub struct Run<const N: usize> {
    pub start: usize,
    /// The winner's moves, the forced replies and the two squares left at the end.
    squares: Bits<N>,
    replies: Bits<N>,
    /// The only moves that might save the opponent, given one before the run starts. Any other
    /// neither takes a square of the run nor helps to make a four, so the run still wins.
    pub defences: Bits<N>,
}

impl<const N: usize> Run<N> {
    /// The run still wins if the loser, with these `lines`, is `given` so many marks outside this
    /// zone. Those block no square of the run, and make no four with the loser's replies.
    pub fn zone(&self, lines: &[Line<N>], given: usize) -> Bits<N> {
        let mut zone = self.squares;
        for line in lines {
            let could_become_a_four = (line.needs - self.replies).len() <= given + 1;
            if could_become_a_four {
                zone |= line.needs;
            }
        }
        zone
    }
}

/// A run for the owner of `mine`, if it moves now. Neither side may have a four yet.
pub fn find<const N: usize>(mine: &[Line<N>], theirs: &[Line<N>]) -> Option<Run<N>> {
    let mut finder = Finder { mine, theirs, steps_left: STEPS_PER_WORD * N };
    let mut run = finder.extend(Bits::NONE, Bits::NONE, None)?;
    run.defences |= line::fours(theirs);
    Some(run)
}

/// The winner's moves in a run for the side to move, and the opponent's [`Run::defences`].
///
/// A `Run` keeps only its start, so this plays that and looks again.
pub fn moves<const N: usize>(position: &Position<N>) -> Option<(Vec<usize>, Bits<N>)> {
    let mut position = position.clone();
    let (mut moves, mut defences) = (Vec::new(), Bits::NONE);
    loop {
        let run = find(&position.mine, &position.theirs)?;
        moves.push(run.start);
        defences |= run.defences;
        position = position.after(run.start);
        let threats = line::wins(&position.theirs);
        if threats.len() > 1 {
            return Some((moves, defences));
        }
        position = position.after(threats.first()?);
    }
}

struct Finder<'a, const N: usize> {
    mine: &'a [Line<N>],
    theirs: &'a [Line<N>],
    steps_left: usize,
}

impl<const N: usize> Finder<'_, N> {
    /// The rest of a run that has `played` some fours, ending with `last`, and had these `replies`.
    fn extend(&mut self, played: Bits<N>, replies: Bits<N>, last: Option<usize>) -> Option<Run<N>> {
        // A three is a line that is two short, kept as those two squares. To play either is a four,
        // and the other is the reply.
        let mut threes = [Bits::NONE; MOST_THREES];
        let mut count = 0;
        let mut in_a_three = Bits::NONE;
        // Fours that do not build on the last one would mostly repeat runs in another order.
        let mut fresh = Bits::NONE;

        for line in self.mine {
            let needs = line.needs - played;
            // Most lines are untouched, and need not be counted again.
            let short = if line.needs.meets(played) { needs.len() } else { line.short.into() };
            if short != 2 || needs.meets(replies) || threes[..count].contains(&needs) {
                continue;
            }
            // A square in two threes makes two fours, and only one can be blocked.
            if let Some(start) = (needs & in_a_three).first() {
                let other = *threes[..count].iter().find(|three| three.has(start))?;
                let squares = played | replies | needs | other;
                return Some(Run { start, squares, replies, defences: squares });
            }
            if count == MOST_THREES {
                return None;
            }
            threes[count] = needs;
            count += 1;
            in_a_three |= needs;
            if last.is_none_or(|last| line.needs.has(last)) {
                fresh |= needs;
            }
        }

        for &three in &threes[..count] {
            if three.meets(fresh)
                && let Some(run) = self.try_three(three, played, replies)
            {
                return Some(run);
            }
        }
        None
    }

    /// The rest of a run that goes on with either square of `three`.
    fn try_three(&mut self, three: Bits<N>, played: Bits<N>, replies: Bits<N>) -> Option<Run<N>> {
        for four in three.iter() {
            if self.steps_left == 0 {
                return None;
            }
            self.steps_left -= 1;
            let played = played | Bits::of(four);
            let replies = replies | (three - Bits::of(four));
            if let Some(rest) = self.extend(played, replies, Some(four))
                && let Some(counters) = self.counters(played, replies)
            {
                return Some(Run { start: four, defences: rest.defences | counters, ..rest });
            }
        }
        None
    }

    /// The squares that would give the opponent a four at this point. `None` if it has one.
    fn counters(&self, played: Bits<N>, replies: Bits<N>) -> Option<Bits<N>> {
        let mut counters = Bits::NONE;
        for line in self.theirs {
            if line.needs.meets(played) {
                continue;
            }
            let needs = line.needs - replies;
            match needs.len() {
                0 | 1 => return None,
                2 => counters |= needs,
                _ => {}
            }
        }
        Some(counters)
    }
}
