//! Shrinks a failing game by taking parts out of it.
//!
//! Left to itself, proptest would shrink the seed and the rules. Each step would then give an
//! unrelated game, and the failure would be lost long before the board was small.

use std::cmp::Ordering;
use std::collections::VecDeque;

use proptest::strategy::{NewTree, Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use super::random_game;
use crate::game::{Game, Rules, Square};

/// How many classic games are tried in the place of a larger one. proptest allows only about a
/// thousand tries in all, too few for every classic position.
const CLASSIC_TRIES: usize = 40;
/// In a longer game, there are too many pairs of moves to try each.
const FEW_MOVES: usize = 20;

/// The games one step simpler than this one, the boldest steps first.
type Simpler = fn(&Game) -> Vec<Game>;

pub(super) fn smaller_or_shorter(game: &Game) -> Vec<Game> {
    let rules = game.board().rules();
    if rules == Rules::CLASSIC {
        return fewer_moves(game);
    }
    let mut games = Vec::new();
    for seed in 0..CLASSIC_TRIES {
        let taken_back = seed % 5;
        games.push(random_game(Rules::CLASSIC, game.board().first(), seed as u64, taken_back));
    }
    games.extend(fewer_moves(game));
    games.extend((0..rules.width()).filter_map(|column| without_column(game, column)));
    games.extend((0..rules.height()).filter_map(|row| without_row(game, row)));
    games
}

pub(super) fn fewer_moves(game: &Game) -> Vec<Game> {
    let moves = game.moves();
    if moves.is_empty() {
        return Vec::new();
    }
    let mut lists = without_a_stretch(moves);
    if moves.len() <= FEW_MOVES {
        lists.extend(without_one_of_each_mark(moves));
    }
    lists.push(moves[..moves.len() - 1].to_vec());

    // A list in which a line now comes too early is no game, and is left out.
    let (rules, first) = (game.board().rules(), game.board().first());
    let mut games = Vec::new();
    for list in lists {
        games.extend(Game::from_moves(rules, first, list).ok());
    }
    // Without the first move, the other mark starts.
    games.extend(Game::from_moves(rules, first.opponent(), moves[1..].iter().copied()).ok());
    games
}

/// Leaves out …, 8, 4 or 2 moves in a row. The number is even, so the others keep their marks.
fn without_a_stretch(moves: &[Square]) -> Vec<Vec<Square>> {
    let mut lists = Vec::new();
    let mut length = 1 << moves.len().ilog2();
    while length >= 2 {
        for start in (0..=moves.len() - length).step_by(length) {
            lists.push([&moves[..start], &moves[start + length..]].concat());
        }
        length /= 2;
    }
    lists
}

fn without_one_of_each_mark(moves: &[Square]) -> Vec<Vec<Square>> {
    let mut lists = Vec::new();
    for one in 0..moves.len() {
        for other in (one + 1..moves.len()).step_by(2) {
            // `other` changes places with the move after `one`, which has the same mark. The two are
            // then neighbours, and taking them out leaves every other move its mark.
            let mut list = moves.to_vec();
            list.swap(one + 1, other);
            list.drain(one..one + 2);
            lists.push(list);
        }
    }
    lists
}

fn without_column(game: &Game, column: usize) -> Option<Game> {
    let rules = game.board().rules();
    let rules = Rules::new(rules.width() - 1, rules.height(), rules.line()).ok()?;
    moved(game, rules, |square| Square::new(close_up(square.column(), column)?, square.row()))
}

fn without_row(game: &Game, row: usize) -> Option<Game> {
    let rules = game.board().rules();
    let rules = Rules::new(rules.width(), rules.height() - 1, rules.line()).ok()?;
    moved(game, rules, |square| Square::new(square.column(), close_up(square.row(), row)?))
}

/// Where a row or column comes to lie when `gone` is taken out.
fn close_up(place: usize, gone: usize) -> Option<usize> {
    match place.cmp(&gone) {
        Ordering::Less => Some(place),
        Ordering::Equal => None,
        Ordering::Greater => Some(place - 1),
    }
}

fn moved(game: &Game, rules: Rules, to: impl Fn(Square) -> Option<Square>) -> Option<Game> {
    let moves: Vec<Square> =
        game.moves().iter().map(|&square| to(square)).collect::<Option<_>>()?;
    Game::from_moves(rules, game.board().first(), moves).ok()
}

/// Generates as `games` does, and shrinks by `simpler`.
#[derive(Debug)]
pub(super) struct Shrinking<S> {
    pub games: S,
    pub simpler: Simpler,
}

impl<S: Strategy<Value = Game>> Strategy for Shrinking<S> {
    type Tree = Tries;
    type Value = Game;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let failing = self.games.new_tree(runner)?.current();
        Ok(Tries { simpler: self.simpler, failing, trying: None, untried: None, step: 0 })
    }
}

/// Goes round the simpler games, and moves on to each that still fails, until none does.
pub(super) struct Tries {
    simpler: Simpler,
    failing: Game,
    trying: Option<Game>,
    /// The games simpler than `failing` that are left, each with its place among them.
    untried: Option<VecDeque<(usize, Game)>>,
    /// The place of the latest try. The next round starts there, and not with the bold steps that
    /// were of no use before, because proptest allows only so many tries.
    step: usize,
}

impl Tries {
    /// Takes the next game to try, and tells whether there was one.
    fn try_next(&mut self) -> bool {
        let untried = self.untried.get_or_insert_with(|| {
            let simpler = (self.simpler)(&self.failing);
            let mut games = VecDeque::from_iter(simpler.into_iter().enumerate());
            games.rotate_left(self.step.min(games.len()));
            games
        });
        self.trying = None;
        if let Some((step, game)) = untried.pop_front() {
            self.step = step;
            self.trying = Some(game);
        }
        self.trying.is_some()
    }
}

impl ValueTree for Tries {
    type Value = Game;

    fn current(&self) -> Game {
        self.trying.as_ref().unwrap_or(&self.failing).clone()
    }

    /// The current game failed the test.
    fn simplify(&mut self) -> bool {
        if let Some(game) = self.trying.take() {
            self.failing = game;
            self.untried = None;
        }
        self.try_next()
    }

    /// The current game passed. When no other is left to try, it goes back to the one that failed.
    fn complicate(&mut self) -> bool {
        let was_trying = self.trying.is_some();
        if was_trying {
            self.try_next();
        }
        was_trying
    }
}
