//! The solver's pruning, table and threads, on positions as deep as a plain search can check.
//!
//! After a change to any of them, make the long run too:
//! `cargo test --release -p tictactoe-core long_run -- --ignored`

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::mpsc;

use crate::common::{after, empty};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tictactoe_core::{Board, Budget, Dice, Mark, Outcome, Solver, Square, SquareSet, Value};

/// Minimax with a memo, which knows only to win at once, to block, and to stop at a move that does.
struct Plain {
    /// A set of these squares is a number, with a bit for each.
    squares: Vec<Square>,
    /// What each line needs that is still open: for X, and for O.
    lines: [Vec<u32>; 2],
    memo: HashMap<([u32; 2], Value), bool>,
}

impl Plain {
    fn of(board: &Board) -> Plain {
        let mut plain = Plain {
            squares: board.legal_moves().iter().collect(),
            lines: Default::default(),
            memo: HashMap::new(),
        };
        plain.lines = [Mark::O, Mark::X].map(|other| {
            let is_open = |line: &SquareSet| line.iter().all(|s| board.get(s) != Some(other));
            board.rules().lines().filter(is_open).map(|line| plain.bits(line)).collect()
        });
        plain
    }

    fn bits(&self, set: SquareSet) -> u32 {
        (0..self.squares.len()).filter(|&i| set.contains(self.squares[i])).map(|i| 1 << i).sum()
    }

    /// For the first board, or one that follows from it.
    fn value(&mut self, board: &Board) -> Value {
        if board.outcome().is_some_and(|outcome| outcome != Outcome::Draw) {
            return Value::Loss;
        }
        let held = [Mark::X, Mark::O].map(|mark| self.bits(board.squares_of(mark)));
        let side = usize::from(board.turn() == Mark::O);
        [Value::Win, Value::Draw]
            .into_iter()
            .find(|&aim| self.gets(held, side, aim))
            .unwrap_or(Value::Loss)
    }

    /// Whether `side`, which is to move, gets at least a win or at least a draw.
    fn gets(&mut self, held: [u32; 2], side: usize, aim: Value) -> bool {
        let free = ((1 << self.squares.len()) - 1) & !(held[0] | held[1]);
        let wins = |side: usize| {
            let needs = self.lines[side].iter().map(|line| line & !held[side]);
            needs.filter(|needs| needs.is_power_of_two()).fold(0, |all, needs| all | needs) & free
        };
        if free == 0 || wins(side) != 0 {
            return free != 0 || aim == Value::Draw;
        }
        if let Some(&known) = self.memo.get(&(held, aim)) {
            return known;
        }
        let moves = Some(wins(1 - side)).filter(|&blocks| blocks != 0).unwrap_or(free);
        let their_aim = if aim == Value::Win { Value::Draw } else { Value::Win };
        let gets = (0..self.squares.len()).filter(|i| moves >> i & 1 == 1).any(|i| {
            let mut next = held;
            next[side] |= 1 << i;
            !self.gets(next, 1 - side, their_aim)
        });
        self.memo.insert((held, aim), gets);
        gets
    }
}

/// Plays moves that make no threat until `left` squares are empty, or none is to be had. Every
/// other move of each side mirrors its last if it can, so many of these positions are symmetric.
fn quiet_position(mut board: Board, left: usize, random: &mut impl RngExt) -> Board {
    let mirror = board.rules().symmetries().nth(random.random_range(0..6) % 4).unwrap();
    let mut dice = Dice::seeded(random.random());
    while board.legal_moves().len() > left {
        let is_quiet = |&square: &Square| {
            let next = after(&board, square);
            next.outcome().is_none() && next.winning_moves(board.turn()).is_empty()
        };
        let quiet: SquareSet = board.legal_moves().iter().filter(is_quiet).collect();
        let mirrors = |&square: &Square| board.get(mirror.apply(square)) == Some(board.turn());
        let mirrored: SquareSet = quiet.iter().filter(mirrors).collect();
        let Some(square) = dice.pick(mirrored.or_else(|| quiet)) else { break };
        board = after(&board, square);
    }
    board
}

/// One to four threads, and a table that is often far too small.
fn any_solver(random: &mut impl RngExt) -> Solver {
    let memory = [0, 50_000, 1 << 30][random.random_range(0..3)];
    Solver::new().with_memory(memory).with_threads(random.random_range(1..=4))
}

/// Checks every move's value in positions with up to `most_empty` squares.
fn agrees_with_minimax(seeds: Range<u64>, most_empty: usize) {
    let (mut values, mut shapes) = (HashMap::new(), HashSet::new());
    for seed in seeds.clone() {
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let (width, height) = (random.random_range(4..=9), random.random_range(2..=6));
        let line = [3, 4, 4, 4, 4, 5][random.random_range(0..6)].min(width);
        let left = random.random_range(most_empty - 6..=most_empty);
        let board = quiet_position(empty(width, height, line), left, random);
        if board.legal_moves().len() > most_empty {
            continue;
        }

        let (solution, mut plain) =
            (any_solver(random).solve_each(&board).unwrap(), Plain::of(&board));
        assert_eq!(solution.value, plain.value(&board), "seed {seed}: {board}");
        let each =
            board.legal_moves().iter().map(|s| (s, plain.value(&after(&board, s)).opposite()));
        assert_eq!(solution.each, each.collect(), "seed {seed}: {board}");
        assert_eq!(solution.each[&solution.best.unwrap()], solution.value, "seed {seed}: {board}");
        *values.entry(solution.value).or_insert(0) += 1;
        shapes.insert(board.rules());
    }
    println!("{values:?} on {} shapes", shapes.len());
    assert!(values[&Value::Win].min(values[&Value::Draw]) > seeds.count() / 8, "{values:?}");
}

/// Threads start only after some thousands of nodes, which few positions take that minimax can
/// check. So these are larger, and one thread is the judge.
fn threads_agree_with_one(seeds: Range<u64>) {
    let mut long = 0;
    for seed in seeds.clone() {
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let (width, height, line) =
            [(7, 4, 4), (8, 4, 4), (5, 5, 4), (6, 5, 4), (7, 7, 5)][seed as usize % 5];
        let left = width * height - random.random_range(1..=4);
        let board = quiet_position(empty(width, height, line), left, random);

        let (sender, reports) = mpsc::channel();
        let alone = Solver::new().with_budget(Budget::Nodes(300_000));
        let mut alone = alone.with_progress(move |progress| _ = sender.send(progress));
        let Ok(expected) = alone.solve_each(&board) else { continue };
        if expected.each.len() < board.legal_moves().len() {
            continue;
        }
        let memory = [300_000, 1 << 30][random.random_range(0..2)];
        let mut team = Solver::new().with_memory(memory).with_threads(random.random_range(2..=4));
        let found = team.solve_each(&board).unwrap();
        assert_eq!(
            (found.value, found.each),
            (expected.value, expected.each),
            "seed {seed}: {board}"
        );
        long += usize::from(reports.try_iter().count() > 2);
    }
    println!("{long} long searches");
    assert!(long > seeds.count() / 8, "{long}");
}

#[test]
fn every_move_has_its_minimax_value() {
    agrees_with_minimax(0..100, 14);
}

#[test]
fn values_do_not_depend_on_the_threads() {
    threads_agree_with_one(0..15);
}

#[test]
#[ignore = "takes minutes"]
fn every_move_has_its_minimax_value_in_a_long_run() {
    agrees_with_minimax(0..3000, 14);
    agrees_with_minimax(3000..3100, 18);
}

#[test]
#[ignore = "takes minutes"]
fn values_do_not_depend_on_the_threads_in_a_long_run() {
    threads_agree_with_one(0..100);
}
