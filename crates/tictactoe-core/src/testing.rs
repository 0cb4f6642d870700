//! Generators for [mod@proptest], to test a strategy on boards that are too large to audit.
//!
//! [`Rules`], [`Board`] and [`Game`] are [`Arbitrary`], and [`ongoing_boards`] leaves out the
//! finished games. The positions come from random games, mostly where there are wins and threats.
//!
//! A failure shrinks by losing the marks, rows and columns that it does not need. A few dozen classic
//! games are tried in its place too, so a fault that is common on 3×3 is reported there, but a rare
//! one may not be. The [audit](crate::audit()) asks about every classic position.
//!
//! ```
//! use proptest::{prop_assert, proptest};
//! use tictactoe_core::testing::ongoing_boards;
//! use tictactoe_core::{Heuristic, Strategy};
//!
//! proptest!(|(board in ongoing_boards())| {
//!     let wins = board.winning_moves(board.turn());
//!     prop_assert!(wins.is_empty() || Heuristic.candidates(&board) == wins);
//! });
//! ```
//!
//! proptest has a trait called `Strategy` too. Import ours by name, and it wins over the one in
//! proptest's prelude.

mod shrink;

use proptest::prelude::*;
use proptest::sample::Index;

use crate::game::{Board, Game, MAX_SIDE, Mark, Rules};
use crate::strategies::Dice;
use shrink::Shrinking;

/// Positions of any shape in which the game goes on. The side to move can win, has to block, or
/// neither, each in over a quarter of them.
pub fn ongoing_boards() -> impl Strategy<Value = Board> {
    Shrinking { games: ongoing_games(any::<Rules>()), simpler: shrink::smaller_or_shorter }
        .prop_map(last_ongoing)
}

/// The same under such rules as `Just(Rules::CLASSIC)` or [`rules_up_to(5)`](rules_up_to). A
/// failure keeps its rules as it shrinks.
pub fn ongoing_boards_on(rules: impl Strategy<Value = Rules>) -> impl Strategy<Value = Board> {
    Shrinking { games: ongoing_games(rules), simpler: shrink::fewer_moves }.prop_map(last_ongoing)
}

/// Games from the empty board, finished or not. A failure keeps its rules as it shrinks.
pub fn games_on(rules: impl Strategy<Value = Rules>) -> impl Strategy<Value = Game> {
    Shrinking { games: random_games(rules), simpler: shrink::fewer_moves }
}

/// Rules with sides of up to `side`, mostly with lines of three to five. A `side` below 1 or above
/// 20 counts as that limit.
pub fn rules_up_to(side: usize) -> impl Strategy<Value = Rules> {
    let side = side.clamp(1, MAX_SIDE);
    let classic = side.min(3);
    let line = prop_oneof![4 => 3..=5_usize, 1 => 1..=side];
    let shape = prop_oneof![1 => Just((classic, classic, 3)), 9 => (1..=side, 1..=side, line)];
    shape.prop_filter_map("no such rules", |(width, height, line)| {
        Rules::new(width, height, line.min(width.max(height))).ok()
    })
}

impl Arbitrary for Rules {
    type Parameters = ();
    type Strategy = BoxedStrategy<Rules>;

    fn arbitrary_with((): ()) -> BoxedStrategy<Rules> {
        rules_up_to(MAX_SIDE).boxed()
    }
}

/// Games from the empty board, of any shape, finished or not.
impl Arbitrary for Game {
    type Parameters = ();
    type Strategy = BoxedStrategy<Game>;

    fn arbitrary_with((): ()) -> BoxedStrategy<Game> {
        Shrinking { games: random_games(any::<Rules>()), simpler: shrink::smaller_or_shorter }
            .boxed()
    }
}

/// Positions of any shape, finished or not.
impl Arbitrary for Board {
    type Parameters = ();
    type Strategy = BoxedStrategy<Board>;

    fn arbitrary_with((): ()) -> BoxedStrategy<Board> {
        any::<Game>().prop_map(|game| game.board().clone()).boxed()
    }
}

/// What the side to move has to do.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Need {
    Win,
    Block,
    /// It faces more threats than it can block.
    Luck,
    Neither,
}

impl Need {
    fn on(board: &Board) -> Need {
        let wins = board.winning_moves(board.turn());
        match board.winning_moves(board.turn().opponent()).len() {
            _ if !wins.is_empty() => Need::Win,
            0 => Need::Neither,
            1 => Need::Block,
            _ => Need::Luck,
        }
    }
}

fn ongoing_games(rules: impl Strategy<Value = Rules>) -> impl Strategy<Value = Game> {
    // A game with no threat in it gives neither, whatever is wanted, so that is wanted less often.
    let [win, block, luck, neither] = [Need::Win, Need::Block, Need::Luck, Need::Neither].map(Just);
    let need = prop_oneof![10 => win, 11 => block, 1 => luck, 8 => neither];
    (rules, marks(), any::<u64>(), need, any::<Index>()).prop_map(
        |(rules, first, seed, need, which)| cut(random_game(rules, first, seed, 0), need, which),
    )
}

/// Takes a game back to one of its positions with that need, if it has any.
fn cut(game: Game, need: Need, which: Index) -> Game {
    let mut lengths = Vec::new();
    for (length, board) in game.positions().enumerate() {
        if board.outcome().is_none() && Need::on(&board) == need {
            lengths.push(length);
        }
    }
    if lengths.is_empty() {
        return game;
    }
    let moves = game.moves()[..*which.get(&lengths)].to_vec();
    Game::from_moves(game.board().rules(), game.board().first(), moves).unwrap_or(game)
}

fn marks() -> impl Strategy<Value = Mark> {
    prop_oneof![Just(Mark::X), Just(Mark::O)]
}

fn random_games(rules: impl Strategy<Value = Rules>) -> impl Strategy<Value = Game> {
    let taken_back = prop_oneof![3 => 0..5_usize, 1 => 0..40_usize];
    (rules, marks(), any::<u64>(), taken_back)
        .prop_map(|(rules, first, seed, taken_back)| random_game(rules, first, seed, taken_back))
}

/// Plays at random to the end, and takes some moves back.
fn random_game(rules: Rules, first: Mark, seed: u64, taken_back: usize) -> Game {
    let mut game = Game::new(rules, first);
    let mut dice = Dice::seeded(seed);
    while let Some(square) = dice.pick(game.board().legal_moves()) {
        let played = game.play(square);
        debug_assert_eq!(played, Ok(()));
    }
    for _ in 0..taken_back {
        game.undo();
    }
    game
}

fn last_ongoing(mut game: Game) -> Board {
    if game.board().outcome().is_some() {
        game.undo();
    }
    game.board().clone()
}
