//! Wins by consecutive fours. A four is a move that leaves a line one square short, so the reply
//! is forced, and a run of them wins when the last leaves two such squares.
//!
//! A run counts only if no forced reply makes a four of its own. Then the opponent never has a
//! choice, and the win is certain. Runs that this misses are left to the search.

use crate::engine::solver::bits::Bits;
use crate::engine::solver::position::Line;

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
    /// The zone outside which the loser, with these `lines`, can have so many more `marks`. They
    /// take no square of the run, and with its replies they still make no four.
    pub fn zone(&self, lines: &[Line<N>], marks: usize) -> Bits<N> {
        let at_risk = lines.iter().filter(|line| (line.needs - self.replies).len() <= marks + 1);
        at_risk.fold(self.squares, |zone, line| zone | line.needs)
    }
}

/// The moves that make a four.
pub fn moves<const N: usize>(lines: &[Line<N>]) -> Bits<N> {
    lines.iter().filter(|line| line.len == 2).fold(Bits::NONE, |all, line| all | line.needs)
}

/// The moves that leave two lines two squares short, and so are likely to threaten a run.
pub fn open_threes<const N: usize>(lines: &[Line<N>]) -> Bits<N> {
    let (mut once, mut twice) = (Bits::NONE, Bits::NONE);
    for line in lines.iter().filter(|line| line.len == 3) {
        twice |= once & line.needs;
        once |= line.needs;
    }
    twice
}

/// A run for the owner of `mine`, if it moves now. Neither side may have a four yet.
pub fn find<const N: usize>(mine: &[Line<N>], theirs: &[Line<N>]) -> Option<Run<N>> {
    let mut finder = Finder { mine, theirs, steps_left: 32 * N };
    let run = finder.extend(Bits::NONE, Bits::NONE, None)?;
    Some(Run { defences: run.defences | moves(theirs), ..run })
}

struct Finder<'a, const N: usize> {
    mine: &'a [Line<N>],
    theirs: &'a [Line<N>],
    steps_left: usize,
}

impl<const N: usize> Finder<'_, N> {
    fn extend(&mut self, played: Bits<N>, replies: Bits<N>, last: Option<usize>) -> Option<Run<N>> {
        // What each line needs, of those that need two. One move on two of them wins.
        let mut pairs = [Bits::NONE; 16];
        let (mut count, mut seen, mut fresh) = (0, Bits::NONE, Bits::NONE);
        for line in self.mine {
            let needs = line.needs - played;
            let len = if line.needs.meets(played) { needs.len() } else { line.len.into() };
            if len != 2 || needs.meets(replies) || pairs[..count].contains(&needs) {
                continue;
            }
            if let Some(start) = (needs & seen).first() {
                let other = *pairs[..count].iter().find(|pair| pair.has(start))?;
                let squares = played | replies | needs | other;
                return Some(Run { start, squares, replies, defences: squares });
            }
            // Fours that do not build on the last one would mostly repeat runs in another order.
            if last.is_none_or(|last| line.needs.has(last)) {
                fresh |= needs;
            }
            seen |= needs;
            *pairs.get_mut(count)? = needs;
            count += 1;
        }

        for &pair in pairs[..count].iter().filter(|pair| pair.meets(fresh)) {
            for start in pair.iter() {
                self.steps_left = self.steps_left.checked_sub(1)?;
                let (played, replies) =
                    (played | Bits::of(start), replies | (pair - Bits::of(start)));
                if let Some(run) = self.extend(played, replies, Some(start))
                    && let Some(counters) = self.counters(played, replies)
                {
                    return Some(Run { start, defences: run.defences | counters, ..run });
                }
            }
        }
        None
    }

    /// The squares that would give the opponent a four at this point. `None` if it has one.
    fn counters(&self, played: Bits<N>, replies: Bits<N>) -> Option<Bits<N>> {
        let open = self.theirs.iter().filter(|line| !line.needs.meets(played));
        open.map(|line| line.needs - replies).try_fold(Bits::NONE, |all, needs| match needs.len() {
            0 | 1 => None,
            2 => Some(all | needs),
            _ => Some(all),
        })
    }
}
