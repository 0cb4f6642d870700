//! Games of the search against itself, as samples.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tictactoe_core::training::{self, Network, WON};
use tictactoe_core::{Board, Mark, Rules, Square};

use crate::Random;
use crate::sample::{Sample, chance};

/// Width, height and line, and how often each is played.
const BOARDS: [(usize, usize, usize, u32); 8] = [
    (15, 15, 5, 20),
    (20, 20, 5, 3),
    (12, 12, 5, 2),
    (10, 10, 5, 2),
    (8, 8, 5, 1),
    (15, 15, 6, 1),
    (7, 6, 4, 2),
    (9, 4, 4, 1),
];

/// How often a move is made at random. A search meets many poor positions, and has to judge them.
const SLIPS: f64 = 0.08;
/// How much of a target comes from the later positions of the game: the λ of TD(λ).
const LATER: f32 = 0.75;
/// A game that is this long is a slow draw, with little to teach.
const MOST_MOVES: usize = 70;

/// A position, and what the search made of it.
struct Turn {
    board: Board,
    chance: f32,
    has_slipped: bool,
}

/// The same seed and network give the same samples.
pub fn game(network: &Network, nodes: u64, seed: u64) -> Vec<Sample> {
    let mut random = Random::seed_from_u64(seed);
    let mut board = opening(&mut random);
    let mut turns = Vec::new();
    while let Some((best, score)) = training::search(&board, network, nodes) {
        let is_settled = score.abs() > WON;
        let is_forced = !board.winning_moves(board.turn().opponent()).is_empty();
        let has_slipped = !is_settled && !is_forced && random.random_bool(SLIPS);
        let square = if has_slipped { near(&board, best, 2, &mut random) } else { best };
        turns.push(Turn { board: board.clone(), chance: chance(score), has_slipped });
        if is_settled || turns.len() == MOST_MOVES || board.play(square).is_err() {
            break;
        }
    }
    samples(&turns)
}

/// Works back from the end. What follows a slip says nothing of the position before it.
fn samples(turns: &[Turn]) -> Vec<Sample> {
    let mut samples = Vec::new();
    let mut next_target: Option<f32> = None;
    for turn in turns.iter().rev() {
        let target = match next_target {
            Some(theirs) if !turn.has_slipped => {
                (1.0 - LATER) * turn.chance + LATER * (1.0 - theirs)
            }
            _ => turn.chance,
        };
        samples.extend(Sample::new(&turn.board, target));
        next_target = Some(target);
    }
    samples
}

/// A few marks at random around some square, which may be close to an edge.
fn opening(random: &mut Random) -> Board {
    let &(width, height, line, _) = BOARDS.choose_weighted(random, |board| board.3).unwrap();
    let mut board = Board::with_rules(Rules::new(width, height, line).unwrap(), Mark::X);
    let centre =
        Square::new(random.random_range(0..width), random.random_range(0..height)).unwrap();
    let reach = random.random_range(2..=5);
    for _ in 0..random.random_range(2..=6) {
        board.play(near(&board, centre, reach, random)).unwrap();
    }
    board
}

/// An empty square within `reach` of `centre`. If there is none, `centre` has to be empty.
fn near(board: &Board, centre: Square, reach: usize, random: &mut Random) -> Square {
    let is_near = |square: &Square| {
        square.column().abs_diff(centre.column()) <= reach
            && square.row().abs_diff(centre.row()) <= reach
    };
    let squares = Vec::from_iter(board.legal_moves().iter().filter(is_near));
    *squares.choose(random).unwrap_or(&centre)
}
