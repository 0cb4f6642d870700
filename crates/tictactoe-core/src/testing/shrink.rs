//! Shrinks a failing game by taking parts out of it.
//!
//! Left to itself, proptest would shrink the seed and the rules. Each step would then give an
//! unrelated game, and the failure would be lost long before the board was small.

use std::iter;

use proptest::strategy::{NewTree, Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use super::random_game;
use crate::game::{Game, Rules, Square};

const CLASSIC_TRIES: usize = 40;
/// In a longer game, there are too many pairs of moves to try each.
const FEW_MOVES: usize = 20;

/// The games one step simpler than this one, the boldest steps first.
type Simpler = fn(&Game) -> Vec<Game>;

pub(super) fn smaller_or_shorter(game: &Game) -> Vec<Game> {
    let (rules, first) = (game.board().rules(), game.board().first());
    if rules == Rules::CLASSIC {
        return fewer_moves(game);
    }
    let classic = (0..CLASSIC_TRIES).map(|i| random_game(Rules::CLASSIC, first, i as u64, i % 5));
    let columns = (0..rules.width()).filter_map(|column| without_column(game, column));
    let rows = (0..rules.height()).filter_map(|row| without_row(game, row));
    classic.chain(fewer_moves(game)).chain(columns).chain(rows).collect()
}

pub(super) fn fewer_moves(game: &Game) -> Vec<Game> {
    let (rules, first, moves) = (game.board().rules(), game.board().first(), game.moves());
    let Some((_, but_last)) = moves.split_last() else { return Vec::new() };
    let mut lists = Vec::new();

    // Moves go in even numbers, so that the others keep their marks.
    let lengths = iter::successors(Some(2), |length| Some(2 * length));
    for length in Vec::from_iter(lengths.take_while(|&n| n <= moves.len())).into_iter().rev() {
        let starts = (0..=moves.len() - length).step_by(length);
        lists.extend(starts.map(|start| [&moves[..start], &moves[start + length..]].concat()));
    }
    if moves.len() <= FEW_MOVES {
        for one in 0..moves.len() {
            for other in (one + 1..moves.len()).step_by(2) {
                let mut list = moves.to_vec();
                list.swap(one + 1, other);
                list.drain(one..one + 2);
                lists.push(list);
            }
        }
    }
    lists.push(but_last.to_vec());

    let games = lists.into_iter().map(|list| Game::from_moves(rules, first, list));
    let but_first = Game::from_moves(rules, first.opponent(), moves[1..].iter().copied());
    games.chain([but_first]).flatten().collect()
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
    (place != gone).then(|| place - usize::from(place > gone))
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
    /// The games simpler than `failing` that are left, each with its place among them, last first.
    untried: Option<Vec<(usize, Game)>>,
    /// The place of the latest try. The next round starts there, and not with the bold steps that
    /// were of no use before, because proptest allows only so many tries.
    step: usize,
}

impl Tries {
    fn try_next(&mut self) -> bool {
        let untried = self.untried.get_or_insert_with(|| {
            let mut games = Vec::from_iter((self.simpler)(&self.failing).into_iter().enumerate());
            games.sort_by_key(|&(step, _)| (step < self.step, step));
            games.into_iter().rev().collect()
        });
        self.trying = untried.pop().map(|(step, game)| {
            self.step = step;
            game
        });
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
            (self.failing, self.untried) = (game, None);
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
