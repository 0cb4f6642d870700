//! The fastest forced win, by iterative deepening: races of one move, then two, until one is won.

use super::line;
use super::numbering::Numbering;
use super::position::{Position, Role};
use super::pruning::symmetry::Symmetries;
use super::race::{Race, RaceSearch};
use crate::analysis::{Meter, SolveError};
use crate::game::{Board, Square, SquareSet};

/// The fastest win that the side to move can force, from
/// [`Solver::fastest_win`](crate::Solver::fastest_win).
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct ForcedWin {
    /// Every move that wins as fast.
    pub first_moves: SquareSet,
    /// The moves of both sides to the end of the game, with the longest defence. The winner makes
    /// `play.len().div_ceil(2)` of them, the first and the last among them.
    pub play: Vec<Square>,
}

pub fn find(
    board: &Board,
    within: usize,
    memory: usize,
    meter: &mut Meter,
) -> Result<Option<ForcedWin>, SolveError> {
    match board.legal_moves().len() {
        0 => Ok(None),
        1..=64 => find_in::<1>(board, within, memory, meter),
        65..=128 => find_in::<2>(board, within, memory, meter),
        129..=256 => find_in::<4>(board, within, memory, meter),
        _ => find_in::<7>(board, within, memory, meter),
    }
}

/// `N` words hold a bit for each empty square.
fn find_in<const N: usize>(
    board: &Board,
    within: usize,
    memory: usize,
    meter: &mut Meter,
) -> Result<Option<ForcedWin>, SolveError> {
    let numbering = Numbering::of(board);
    let position = Position::<N>::of(board, &numbering);
    let search = RaceSearch::new(Symmetries::of(board, &numbering), memory);
    let until_board_is_full = numbering.squares.len().div_ceil(2);

    for moves in 1..=within.min(until_board_is_full) {
        let race = Race::new(position.clone(), moves);
        if search.winner(&race, meter)? == Role::Attacker {
            let mut reader = Reader { search, numbering, meter };
            let first_moves = reader.first_moves(&race)?;
            return Ok(Some(ForcedWin { first_moves, play: reader.play(race)? }));
        }
    }
    Ok(None)
}

/// Reads the moves off a race that the attacker wins with no move to spare.
struct Reader<'a, 'm, const N: usize> {
    search: RaceSearch<N>,
    numbering: Numbering,
    meter: &'a mut Meter<'m>,
}

impl<const N: usize> Reader<'_, '_, N> {
    fn first_moves(&mut self, race: &Race<N>) -> Result<SquareSet, SolveError> {
        let mut first_moves = SquareSet::new();
        for number in 0..self.numbering.squares.len() {
            if self.is_best(race, number)? {
                first_moves.insert(self.numbering.squares[number]);
            }
        }
        Ok(first_moves)
    }

    fn play(&mut self, mut race: Race<N>) -> Result<Vec<Square>, SolveError> {
        let mut play = Vec::new();
        while let Some(number) = self.best_move(&race)? {
            play.push(self.numbering.squares[number]);
            if line::wins(&race.position.mine).has(number) {
                break;
            }
            race = race.after(number);
        }
        Ok(play)
    }

    /// Of equal moves it takes the most urgent, so that the loser blocks even when that is in vain.
    fn best_move(&mut self, race: &Race<N>) -> Result<Option<usize>, SolveError> {
        for number in self.search.ranked_moves(race) {
            if self.is_best(race, number)? {
                return Ok(Some(number));
            }
        }
        Ok(None)
    }

    /// The attacker's move has to win in time, and the defender's has to let it win no sooner.
    fn is_best(&mut self, race: &Race<N>, number: usize) -> Result<bool, SolveError> {
        if line::wins(&race.position.mine).has(number) {
            return Ok(true);
        }
        let turn = race.position.turn;
        let next = match turn {
            Role::Attacker => race.after(number),
            Role::Defender => race.after(number).shortened(),
        };
        Ok(self.search.winner(&next, self.meter)? == turn)
    }
}
