//! Games of the search against itself, as samples.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tictactoe_core::training::{self, Network, WON};
use tictactoe_core::{Board, Dice, Mark, Rules, Skill, Square, Strategy};

use crate::Random;
use crate::sample::{Sample, chance};

/// Width, height and line, and how often each is played.
const BOARDS: [(usize, usize, usize, u32); 8] = [
    (15, 15, 5, 20),
    (20, 20, 5, 3),
    (12, 12, 5, 2),
    (10, 10, 5, 3),
    (8, 8, 5, 1),
    (15, 15, 6, 2),
    (7, 6, 4, 2),
    (9, 4, 4, 1),
];

/// How much of a target comes from the later positions of the game: the λ of TD(λ).
const LATER: f32 = 0.75;
/// A game that is this long is a slow draw, with little to teach.
const MOST_MOVES: usize = 60;
/// A side line has up to this many moves, by this level of [`Skill`], which only glances.
const SIDE_LINE_MOVES: usize = 6;
const SIDE_LINE_LEVEL: u8 = 3;

/// The same seed and network give the same samples.
pub fn game(network: &Network, nodes: u64, seed: u64) -> Vec<Sample> {
    let mut random = Random::seed_from_u64(seed);
    let mut board = opening(&mut random);
    let mut samples = Vec::new();
    let mut turns = Vec::new();
    while let Some((best, score)) = training::search(&board, network, nodes) {
        turns.push((board.clone(), chance(score)));
        if score.abs() > WON || turns.len() == MOST_MOVES {
            break;
        }
        samples.extend(side_line(board.clone(), network, nodes, &mut random));
        board.play(best).unwrap();
    }

    // It works back from the end, and each target takes in the one after it.
    let mut next_target: Option<f32> = None;
    for (board, chance) in turns.into_iter().rev() {
        let target = match next_target {
            Some(theirs) => (1.0 - LATER) * chance + LATER * (1.0 - theirs),
            None => chance,
        };
        samples.extend(Sample::new(&board, target));
        next_target = Some(target);
    }
    samples
}

/// A position a few hasty moves away. Most of those that a search has to judge are like this, and
/// unlike those of a well-played game.
fn side_line(
    mut board: Board,
    network: &Network,
    nodes: u64,
    random: &mut Random,
) -> Option<Sample> {
    let mut player = Skill::new(SIDE_LINE_LEVEL)?;
    let mut dice = Dice::seeded(random.random());
    for _ in 0..random.random_range(1..=SIDE_LINE_MOVES) {
        board.play(player.choose(&board, &mut dice)?).unwrap();
    }
    // The sample comes first, since a position that has none needs no search.
    let sample = Sample::new(&board, 0.5)?;
    let (_, score) = training::search(&board, network, nodes)?;
    Some(Sample { target: chance(score), ..sample })
}

/// A few marks at random around some square, which may be close to an edge.
fn opening(random: &mut Random) -> Board {
    let &(width, height, line, _) = BOARDS.choose_weighted(random, |&(.., often)| often).unwrap();
    let mut board = Board::with_rules(Rules::new(width, height, line).unwrap(), Mark::X);
    let centre =
        Square::new(random.random_range(0..width), random.random_range(0..height)).unwrap();
    let reach = random.random_range(2..=5);
    for _ in 0..random.random_range(2..=6) {
        board.play(near(&board, centre, reach, random)).unwrap();
    }
    board
}

/// An empty square within `reach` of `centre`.
fn near(board: &Board, centre: Square, reach: usize, random: &mut Random) -> Square {
    let is_near = |square: &Square| {
        square.column().abs_diff(centre.column()) <= reach
            && square.row().abs_diff(centre.row()) <= reach
    };
    let squares = Vec::from_iter(board.legal_moves().iter().filter(is_near));
    *squares.choose(random).expect("even a corner has more squares near it than an opening takes")
}
