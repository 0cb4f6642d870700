//! A plain model of the game to judge the library by, and helpers for the tests.

pub mod minimax;

use std::cell::Cell;
use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
pub use tictactoe_core::testing::{games_on, rules_up_to};
use tictactoe_core::{Board, Dice, Game, Mark, Outcome, Rules, Square, SquareSet};

pub fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(3);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub fn board(text: &str) -> Board {
    text.parse().unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

pub fn squares(text: &str) -> SquareSet {
    text.split_whitespace().map(|name| name.parse::<Square>().unwrap()).collect()
}

pub fn empty(width: usize, height: usize, line: usize) -> Board {
    Board::with_rules(Rules::new(width, height, line).unwrap(), Mark::X)
}

pub fn after(board: &Board, square: Square) -> Board {
    board.after(square).unwrap()
}

/// The rows of a fixture, without its header.
pub fn rows(table: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

/// Random play down to so many empty squares, which leaves no line to complete while it can.
pub fn quiet_position(mut board: Board, empty_squares: usize, dice: &mut Dice) -> Board {
    while board.legal_moves().len() > empty_squares {
        let is_quiet = |&square: &Square| {
            let next = after(&board, square);
            next.outcome().is_none() && next.winning_moves(next.turn()).is_empty()
        };
        let quiet: SquareSet = board.legal_moves().iter().filter(is_quiet).collect();
        board.play(dice.pick(quiet.or_else(|| board.legal_moves())).unwrap()).unwrap();
    }
    board
}

pub fn status(board: &Board) -> &'static str {
    match board.outcome() {
        None => "ongoing",
        Some(Outcome::Win(Mark::X)) => "x_wins",
        Some(Outcome::Win(Mark::O)) => "o_wins",
        Some(Outcome::Draw) => "draw",
    }
}

/// Every position that play reaches from `start`.
pub fn all_positions(start: Board) -> HashSet<Board> {
    let mut seen = HashSet::new();
    let mut pending = vec![start];
    while let Some(board) = pending.pop() {
        if seen.insert(board.clone()) {
            pending.extend(board.legal_moves().iter().map(|square| after(&board, square)));
        }
    }
    seen
}

/// A grid of marks, judged by walking along it a square at a time.
pub struct Scanner {
    grid: Vec<Vec<Option<Mark>>>,
    line: usize,
}

impl Scanner {
    /// Lays out the game's moves without asking its board about any of them.
    pub fn of(game: &Game) -> Scanner {
        let rules = game.board().rules();
        let mut grid = vec![vec![None; rules.width()]; rules.height()];
        let mut mark = game.board().first();
        for square in game.moves() {
            grid[square.row()][square.column()] = Some(mark);
            mark = mark.opponent();
        }
        Scanner { grid, line: rules.line() }
    }

    pub fn of_board(board: &Board) -> Scanner {
        let rules = board.rules();
        let row = |r| (0..rules.width()).map(|c| board.get(Square::new(c, r).unwrap())).collect();
        Scanner { grid: (0..rules.height()).map(row).collect(), line: rules.line() }
    }

    fn at(&self, column: isize, row: isize) -> Option<Mark> {
        *self.grid.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?)?
    }

    pub fn holding(&self, mark: Option<Mark>) -> Vec<Square> {
        let places =
            (0..self.grid.len()).flat_map(|r| (0..self.grid[0].len()).map(move |c| (c, r)));
        let places = places.filter(|&(c, r)| self.grid[r][c] == mark);
        places.map(|(c, r)| Square::new(c, r).unwrap()).collect()
    }

    /// Whether `mark` on `square` is, or would be, part of a line.
    fn makes_line(&self, square: Square, mark: Mark) -> bool {
        let (c, r) = (square.column() as isize, square.row() as isize);
        let run = |dc: isize, dr: isize| {
            (1_isize..).take_while(|i| self.at(c + dc * i, r + dr * i) == Some(mark)).count()
        };
        let directions = [(1, 0), (0, 1), (1, 1), (1, -1)];
        directions.into_iter().any(|(dc, dr)| 1 + run(dc, dr) + run(-dc, -dr) >= self.line)
    }

    pub fn in_lines(&self, mark: Mark) -> SquareSet {
        self.holding(Some(mark)).into_iter().filter(|&s| self.makes_line(s, mark)).collect()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let winner = [Mark::X, Mark::O].into_iter().find(|&mark| !self.in_lines(mark).is_empty());
        winner.map(Outcome::Win).or(self.holding(None).is_empty().then_some(Outcome::Draw))
    }

    pub fn legal(&self) -> SquareSet {
        self.outcome()
            .map_or_else(|| self.holding(None).into_iter().collect(), |_| SquareSet::new())
    }

    pub fn wins(&self, mark: Mark) -> SquareSet {
        self.legal().iter().filter(|&square| self.makes_line(square, mark)).collect()
    }
}

/// Games on boards of any shape, stopped anywhere from the start to the end.
pub fn games() -> impl Strategy<Value = Game> {
    any::<Game>()
}

/// Runs a property that tells whether each case put it to the test, and counts those that did.
pub fn count_cases<S: Strategy>(cases: u32, of: S, property: impl Fn(S::Value) -> bool) -> u32 {
    let count = Cell::new(0);
    let outcome = TestRunner::new(config(cases)).run(&of, |case| {
        count.set(count.get() + u32::from(property(case)));
        Ok(())
    });
    outcome.unwrap();
    count.get()
}
